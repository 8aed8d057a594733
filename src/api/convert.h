// Between the public interface's plain types and the library's own.
#pragma once

#include "src/api/objects.h"

static inline amz_square amz_square_in(amazons_square square)
{
    return (amz_square){square.file, square.rank};
}

static inline amazons_square amz_square_out(amz_square square)
{
    return (amazons_square){square.file, square.rank};
}

static inline amz_goal amz_goal_in(amazons_goal goal)
{
    return goal == AMAZONS_PROVE_MARGIN ? AMZ_GOAL_MARGIN : AMZ_GOAL_WINNER;
}

static inline amz_sum_move amz_move_in(amazons_move move)
{
    return (amz_sum_move){
        move.board, {amz_square_in(move.from), amz_square_in(move.to), amz_square_in(move.arrow)}};
}

static inline amazons_move amz_move_out(size_t board, amz_move move)
{
    return (amazons_move){amz_square_out(move.from), amz_square_out(move.to),
                          amz_square_out(move.arrow), (uint16_t)board};
}

// These write at most `capacity` of a GArray's moves, and return its length. It may be NULL.
size_t amz_moves_out(const GArray *moves, size_t board, amazons_move *out, size_t capacity);
size_t amz_sum_moves_out(const GArray *moves, amazons_move *out, size_t capacity);

// Returns `holds`, and sets CGT_ERROR_INPUT if it is false.
bool amz_require(bool holds, const char *message, GError **error);

// For a text of exactly one move.
bool amz_read_move(const char *text, amz_sum sum, amz_sum_move *move, GError **error);

// False, with an error, for anything but Black or White.
bool amz_check_side(amazons_side side, GError **error);

// `stop` is kept only if the verdict falls short of the goal.
amazons_verdict *amz_verdict_out(amz_sum sum, const amz_verdict *verdict, amz_goal goal,
                                 cgt_stop stop);

// A new array of a wall's breakpoints, and its length. NULL and 0 if there is no graph.
amazons_point *amz_wall_out(amazons_context *context, const cgt_thermograph *graph, cgt_side side,
                            size_t *count);

// One more reference to the game's value. NULL for CGT_NONE.
const amazons_value *amz_value_out(amazons_context *context, cgt_game game);
