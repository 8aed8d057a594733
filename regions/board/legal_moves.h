// The legal moves on boards of any size, one at a time. A sum can have millions, so no list is
// kept.
#pragma once

#include "regions/board/position.h"

// The squares that a queen can reach from one square, and the next of them to use.
typedef struct {
    amz_square squares[4 * AMZ_MAX_SIDE];
    size_t count, next;
} amz_targets;

typedef struct {
    amz_sum sum;
    cgt_side side;
    amz_sum_move move; // the latest
    int next_square;   // of its board, to look for an amazon on
    amz_targets steps, arrows;
} amz_move_walk;

// The boards must not change during the walk.
amz_move_walk amz_walk_moves(amz_sum sum, cgt_side side);

// Puts the next move in `walk->move`. False if there are no more.
bool amz_next_legal_move(amz_move_walk *walk);

bool amz_can_move(amz_sum sum, cgt_side side);
size_t amz_count_moves(amz_sum sum, cgt_side side);
