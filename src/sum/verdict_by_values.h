// Verdicts from the rooms' canonical values, without ever adding them up: the canonical form of a
// sum of hot games can be as large as the product of its terms.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/mixed_sum.h"

// As amz_judge(). It does nothing if a room fits no bitboard.
cgt_stop amz_judge_by_values(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                             amz_goal goal, amz_verdict *verdict);

// Whether Left wins the sum of the games whoever starts. False too if the budget runs out.
bool amz_sum_is_positive(amz_analyser *analyser, const cgt_game *games, size_t count);
