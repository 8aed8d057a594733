// Legal moves as a list, for tests that pick from them.
#pragma once

#include "regions/board/legal_moves.h"
#include "tests/support/testing.h"

// A GArray of amz_move, which the caller frees.
static inline GArray *board_moves(const amz_board *board, cgt_side side)
{
    GArray *moves = g_array_new(false, false, sizeof(amz_move));
    for (amz_move_walk walk = amz_walk_moves((amz_sum){board, 1}, side);
         amz_next_legal_move(&walk);)
        g_array_append_val(moves, walk.move.move);
    return moves;
}

static inline amz_board board_after(const amz_board *board, cgt_side side, GArray *moves,
                                    guint index)
{
    amz_board after = *board;
    assert_true(amz_board_play(&after, side, g_array_index(moves, amz_move, index), NULL));
    return after;
}
