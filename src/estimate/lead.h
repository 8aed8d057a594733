// A guess at who is ahead, from who reaches each square first. It proves nothing.
#pragma once

#include "regions/board/cut.h"

// For a room that fits no bitboard: the squares nearer to Black, less those nearer to White.
int amz_advantage_by_king_steps(const amz_board *board, const amz_cut *cut, size_t index);

// The mover's lead, as src/proof/verdict.h defines it.
double amz_estimate_lead(amz_sum sum, cgt_side to_move);
