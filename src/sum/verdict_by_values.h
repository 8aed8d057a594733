// Verdicts from the rooms' canonical values, without ever adding them up: the canonical form of a
// sum of hot games can be as large as the product of its terms.
#pragma once

#include "src/sum/analyser.h"

// The closest integers with min <= value <= max. False if the budget runs out.
bool amz_value_bounds(amz_analyser *analyser, cgt_game value, amz_range *bounds);

// `known` made exact, or unchanged if the budget runs out or a room fits no bitboard.
amz_verdict amz_verdict_by_values(amz_analyser *analyser, amz_sum sum, const amz_verdict *known);

// Whether Left wins the sum of the games whoever starts. False too if the budget runs out.
bool amz_sum_is_positive(amz_analyser *analyser, const cgt_game *games, size_t count);
