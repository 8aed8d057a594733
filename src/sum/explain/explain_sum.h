// The part of an explanation that weighs rooms against each other. Every room must be explained.
#pragma once

#include "src/sum/explain/explanation.h"

// Sets the total mean, the ambient temperature and each group's cost. False if the budget runs
// out.
bool amz_find_costs(cgt_thermometer *thermometer, amz_explanation *explanation);

// Adds an outlook with its orthodox line, once the costs are found. False if the budget runs out.
bool amz_add_outlook(amz_analyser *analyser, amz_explanation *explanation, cgt_side to_move);

// Sets the incentives and rivals of one side's undominated groups. An incentive can be far larger
// than its room's value, so each gets little work. False if some are left unknown.
bool amz_compare_incentives(cgt_limit limit, amz_explanation *explanation, cgt_side side);
