// A guess at who is ahead, from who reaches each square first. It proves nothing.
#pragma once

#include "regions/board/cut.h"

// For a room that fits no bitboard: the squares nearer to Black, less those nearer to White.
int amz_advantage_by_king_steps(const amz_board *board, const amz_cut *cut, size_t index);

// Black's advantage on a board, in the squares that she guards or reaches first.
int amz_count_advantage(const amz_board *board);

// The mover's lead by that count, as src/proof/verdict.h defines a lead.
double amz_estimate_lead(amz_sum sum, cgt_side to_move);

// The most empty squares that any one room with amazons of both colours has to fight over.
int amz_largest_fight(amz_sum sum);

// Four in five of the search's estimates are off by no more than this, as bench/estimates measures.
double amz_estimate_error(int contested_squares);
