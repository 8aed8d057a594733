// Rooms that cancel: one is the other, turned or reflected, with the colours swapped.
#pragma once

#include "regions/board/cut.h"

// One room of a board's cut.
typedef struct {
    const amz_board *board;
    const amz_cut *cut;
    size_t index;
} amz_place;

bool amz_are_inverses(amz_place a, amz_place b);
