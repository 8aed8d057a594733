// Bounds for a room that fits no bitboard, and so cannot be searched.
#pragma once

#include "regions/board/cut.h"

typedef struct {
    int lead;      // free moves that the side can hand over and still win, moving second
    bool has_move; // in squares that the opponent cannot reach
    amz_move move; // it leaves a lead that is less by one
    int closer;    // empty squares that she reaches in fewer king steps than the opponent
} amz_walk;

amz_walk amz_walk_region(const amz_board *board, const amz_cut *cut, size_t index, cgt_side side);
