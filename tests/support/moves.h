// Legal moves as a list, for tests that pick from them.
#pragma once

#include "regions/board/legal_moves.h"

// A GArray of amz_move, which the caller frees.
static inline GArray *board_moves(const amz_board *board, cgt_side side)
{
    GArray *moves = g_array_new(false, false, sizeof(amz_move));
    for (amz_move_walk walk = amz_walk_moves((amz_sum){board, 1}, side);
         amz_next_legal_move(&walk);)
        g_array_append_val(moves, walk.move.move);
    return moves;
}
