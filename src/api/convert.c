#include "src/api/convert.h"

#include "src/formats/text/move.h"

size_t amz_moves_out(const GArray *moves, size_t board, amazons_move *out, size_t capacity)
{
    size_t count = moves ? moves->len : 0;
    for (size_t i = 0; i < MIN(count, capacity); i++)
        out[i] = amz_move_out(board, g_array_index(moves, amz_move, i));
    return count;
}

size_t amz_sum_moves_out(const GArray *moves, amazons_move *out, size_t capacity)
{
    size_t count = moves ? moves->len : 0;
    for (size_t i = 0; i < MIN(count, capacity); i++) {
        amz_sum_move move = g_array_index(moves, amz_sum_move, i);
        out[i] = amz_move_out(move.board, move.move);
    }
    return count;
}

bool amz_require(bool holds, const char *message, GError **error)
{
    if (!holds)
        g_set_error_literal(error, CGT_ERROR, CGT_ERROR_INPUT, message);
    return holds;
}

bool amz_read_move(const char *text, amz_sum sum, amz_sum_move *move, GError **error)
{
    amz_text rest = amz_text_trim((amz_text){text, text + strlen(text), 1});
    return amz_take_sum_move(&rest, sum, move, error) &&
           amz_require(rest.at == rest.end, "a move is three squares, as in d1-d7/g7", error);
}

bool amz_check_side(amazons_side side, GError **error)
{
    return amz_require(side == AMAZONS_BLACK || side == AMAZONS_WHITE,
                       "the side must be Black or White", error);
}

amazons_verdict *amz_verdict_out(amz_sum sum, const amz_verdict *verdict, amz_goal goal,
                                 cgt_stop stop)
{
    amazons_verdict *out = g_new(amazons_verdict, 1);
    *out =
        (amazons_verdict){*verdict, .stop = amz_verdict_meets(verdict, goal) ? CGT_RUNNING : stop};
    if (verdict->has_move && amz_verdict_meets(verdict, AMZ_GOAL_WINNER))
        out->move = amz_sum_move_name(sum, verdict->move);
    return out;
}

const amazons_value *amz_value_out(amazons_context *context, cgt_game game)
{
    if (game == CGT_NONE)
        return NULL;
    amazons_value *value = g_hash_table_lookup(context->values, GUINT_TO_POINTER(game));
    if (!value) {
        value = g_memdup2(&(amazons_value){context, game, 0}, sizeof *value);
        g_hash_table_insert(context->values, GUINT_TO_POINTER(game), value);
    }
    value->references++;
    return value;
}

amazons_point *amz_wall_out(amazons_context *context, const cgt_thermograph *graph, cgt_side side,
                            size_t *count)
{
    *count = graph ? graph->walls[side]->len : 0;
    amazons_point *points = g_new(amazons_point, *count);
    for (size_t i = 0; i < *count; i++) {
        cgt_point point = g_array_index(graph->walls[side], cgt_point, i);
        points[i] = (amazons_point){amz_value_out(context, point.temperature),
                                    amz_value_out(context, point.value)};
    }
    return points;
}
