// The part of a sum that the search for the best move plays on: as many of its boards as a grid
// holds, which is nearly always all. The other boards, and any abstract games, count as a number.
#pragma once

#include "src/estimate/network/grid.h"
#include "src/sum/mixed_sum.h"

typedef struct {
    amz_sum boards;  // copies
    size_t *indices; // of each, in the whole sum
    double rest;     // what the rest is estimated to add to the mover's lead
    amz_grid grid;
} amz_selection;

void amz_selection_init(amz_selection *selection, amz_mixed_sum sum, cgt_side to_move);
void amz_selection_clear(amz_selection *selection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_selection, amz_selection_clear)

// False for a move in the rest.
bool amz_move_to_grid(const amz_selection *selection, amz_sum_move move, amz_grid_move *found);
amz_sum_move amz_move_from_grid(const amz_selection *selection, amz_grid_move move);

// What an abstract game counts as for a side: the middle of its stops.
double amz_game_worth(cgt_store *store, cgt_game game, cgt_side side);
