// A guess at who is ahead, from who reaches each square first. It proves nothing.
#pragma once

#include "regions/board/cut.h"

// Black's advantage in one room of a cut: her guarded squares and those that she reaches first, less
// White's.
int amz_estimate_advantage(const amz_board *board, const amz_cut *cut, size_t index);

// The mover's lead, as src/proof/verdict.h defines it.
double amz_estimate_lead(amz_sum sum, cgt_side to_move);
