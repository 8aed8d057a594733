// The one path to a verdict. It chooses between proof search and the rooms' values by itself.
#pragma once

#include "src/sum/analyser.h"

// Improves a verdict until it meets the goal. Returns CGT_RUNNING if it does, and otherwise what
// stopped the work. Even a spent limit is worth passing, since counting may settle it.
cgt_stop amz_judge(amz_analyser *analyser, cgt_limit limit, amz_sum sum, amz_goal goal,
                   amz_verdict *verdict);

// As amz_judge(), for verdicts that take turns, so that a hard one cannot starve an easy one.
cgt_stop amz_judge_each(amz_analyser *analyser, cgt_limit limit, amz_sum sum, amz_goal goal,
                        amz_verdict *verdicts, size_t count);
