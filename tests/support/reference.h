// Who wins, worked out from the canonical form of the whole sum, to check analyses against.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/mixed_sum.h"
#include "tests/support/testing.h"

// One thread, and a budget and store of its own.
amz_analyser *reference_new(int exact_limit);
void reference_free(amz_analyser *analyser);

amz_board reference_board(const char *position);

// Each side gets one amazon or two, and exactly `empty` squares are left empty.
amz_board reference_random_board(GRand *random, int width, int height, int empty);

cgt_game reference_value(amz_analyser *analyser, amz_sum sum);
cgt_game reference_mixed_value(amz_analyser *analyser, amz_mixed_sum sum);
int reference_lead(amz_analyser *analyser, amz_sum sum, cgt_side mover);

// The lead that the mover keeps by a move, which must be legal.
int reference_kept(amz_analyser *analyser, amz_sum sum, cgt_side mover, amz_sum_move move);

// The most that any move keeps, or INT_MIN if there is none. `winning`, which may be NULL, gets
// the number of moves that win.
int reference_most_kept(amz_analyser *analyser, amz_sum sum, cgt_side mover, size_t *winning);

// Whether another legal move leaves the mover a strictly better sum.
bool reference_is_dominated(amz_analyser *analyser, amz_sum sum, cgt_side mover, amz_sum_move move);

// Fails unless the true lead is in the verdict's range, and its move keeps the lower end.
void reference_check_verdict(amz_analyser *analyser, amz_sum sum, const amz_verdict *verdict);
