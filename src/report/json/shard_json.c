#include "src/report/json/shard_json.h"

#include "src/report/json/analysis_json.h"

json_t *amz_shard_json(const amz_shard_result *result)
{
    amz_mixed_sum sum = amz_boards_alone(result->sum);
    json_t *moves = json_array();
    for (guint i = 0; i < result->moves->len; i++) {
        const amz_shard_move *tried = &g_array_index(result->moves, amz_shard_move, i);
        cgt_side winner;
        bool is_settled = amz_verdict_winner(&tried->reply, &winner, NULL);
        json_t *move = amz_put_move(json_object(), sum, &tried->move);
        json_object_set_new(move, "winner",
                            is_settled ? json_string(amz_side_key(winner)) : json_null());
        json_array_append_new(moves, move);
    }
    json_t *object = amz_winners_json(sum, &(amz_winners){1, {result->verdict}, result->stop});
    json_object_update_new(object,
                           json_pack("{si si sI sI so}", "shard", result->shard.index, "shards",
                                     result->shard.count, "total_moves", (json_int_t)result->total,
                                     "losing_moves", (json_int_t)result->losing, "moves", moves));
    return object;
}

json_t *amz_joined_json(const amz_position *position, cgt_side winner)
{
    g_autofree char *boards = amz_sum_to_string(amz_position_sum(position));
    return json_pack("{ss ss ss}", "position", boards, "to_move", amz_side_key(position->to_move),
                     "winner", amz_side_key(winner));
}
