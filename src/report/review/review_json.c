#include "src/report/review/review_json.h"

#include "src/report/json/analysis_json.h"
#include "src/report/review/review_words.h"

static json_t *ply_if_reached(const amz_review *review, size_t ply)
{
    return ply <= review->length ? json_integer((json_int_t)ply) : json_null();
}

static json_t *comparison_json(size_t ply, cgt_side side, amz_move played, amz_move better)
{
    return json_pack("{sI ss ss ss}", "ply", (json_int_t)ply, "side", amz_side_key(side), "move",
                     amz_move_name(played).text, "better", amz_move_name(better).text);
}

// `mistake` may be NULL.
static json_t *put_cost(json_t *object, const amz_mistake *mistake)
{
    json_t *least = mistake ? json_integer(mistake->cost.min) : json_null();
    json_t *most = mistake ? json_integer(mistake->cost.max) : json_null();
    json_object_update_new(object, json_pack("{sO so so}", "cost",
                                             json_equal(least, most) ? least : json_null(),
                                             "cost_min", least, "cost_max", most));
    return object;
}

static json_t *mistake_json(const amz_mistake *mistake)
{
    json_t *object = put_cost(
        comparison_json(mistake->ply, mistake->side, mistake->played, mistake->better), mistake);
    json_object_set_new(object, "changed_winner", json_boolean(mistake->changed_winner));
    return object;
}

static json_t *reason_json(const amz_key_move *key)
{
    static const char *const kinds[] = {
        [AMZ_WASTES] = "wastes",
        [AMZ_LEAVES_FIGHT] = "leaves-fight",
        [AMZ_OPENS_DOOR] = "opens-door",
        [AMZ_LETS_SHUT] = "lets-shut",
        [AMZ_FAILS_TO_SHUT] = "fails-to-shut",
        [AMZ_YIELDS_GROUND] = "yields-ground",
    };
    g_autofree char *words = amz_words_reason(key);
    return words ? json_pack("{ss ss ss}", "kind", kinds[key->reason.kind], "room",
                             key->reason.room.text, "text", words)
                 : json_null();
}

static json_t *key_move_json(const amz_review *review, const amz_key_move *key, bool is_proved)
{
    const amz_comparison *moves = &key->moves;
    json_t *object = comparison_json(key->ply, moves->side, moves->played, moves->better),
           *repeats = json_array();
    for (guint i = 0; i < key->repeats->len; i++)
        json_array_append_new(repeats,
                              json_integer((json_int_t)g_array_index(key->repeats, size_t, i)));
    amz_name reply = amz_move_name(moves->reply);
    json_object_update_new(object, json_pack("{sb ss? so so so}", "proved", is_proved, "reply",
                                             moves->has_reply ? reply.text : NULL, "reason",
                                             reason_json(key), "repeated_at", repeats,
                                             "estimated_cost", amz_estimate_json(key->cost)));
    return put_cost(object, amz_review_mistake(review, key->ply));
}

json_t *amz_review_json(const amz_review *review, const amz_game *record)
{
    json_t *mistakes = json_array(), *key_moves = json_array(), *positions = json_array();
    for (guint i = 0; i < review->mistakes->len; i++)
        json_array_append_new(mistakes,
                              mistake_json(&g_array_index(review->mistakes, amz_mistake, i)));
    for (guint i = 0; i < review->key_moves->len; i++) {
        const amz_key_move *key = &g_array_index(review->key_moves, amz_key_move, i);
        json_array_append_new(key_moves,
                              key_move_json(review, key, amz_review_mistake(review, key->ply)));
    }
    for (size_t ply = review->first_searched; ply <= review->length; ply++) {
        json_t *position = json_pack("{sI}", "ply", (json_int_t)ply);
        json_object_update_new(
            position, amz_verdict_json(amz_boards_alone((amz_sum){&review->boards[ply], 1}),
                                       &review->verdicts[ply], &review->outlooks[ply]));
        json_array_append_new(positions, position);
    }
    const amz_key_move *turn = amz_review_key_move(review, review->turning_point);
    return json_pack(
        "{sI ss? ss? so so so so so so so so}", "plies", (json_int_t)review->length, "black",
        record->players[AMZ_BLACK], "white", record->players[AMZ_WHITE], "turning_point",
        turn ? key_move_json(review, turn, amz_turning_point_is_proved(review)) : json_null(),
        "lost_by_ply", ply_if_reached(review, review->lost_by), "key_moves", key_moves,
        "proved_from_ply", ply_if_reached(review, review->margins_from), "winner_proved_from_ply",
        ply_if_reached(review, review->winners_from), "mistakes", mistakes, "verdicts", positions,
        "stopped_by", amz_stop_json(review->stop));
}
