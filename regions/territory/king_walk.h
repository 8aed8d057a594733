// Bounds for a room that fits no bitboard, and so cannot be searched.
#pragma once

#include "regions/board/cut.h"

#define AMZ_UNREACHED INT16_MAX

// King steps from one side's amazons in a room, while the other side's stand still.
typedef struct {
    int16_t steps[AMZ_MAX_SIDE][AMZ_MAX_SIDE];
    amz_square reached[AMZ_MAX_SIDE * AMZ_MAX_SIDE]; // the amazons first
    int amazons, count;
} amz_distances;

void amz_measure_distances(amz_distances *from, const amz_board *board, const amz_cut *cut,
                           size_t index, cgt_side side);

typedef struct {
    int lead;      // free moves that the side can hand over and still win, moving second
    bool has_move; // in squares that the opponent cannot reach
    amz_move move; // it leaves a lead that is less by one
} amz_walk;

amz_walk amz_walk_region(const amz_board *board, const amz_cut *cut, size_t index, cgt_side side);
