// The one path to a verdict. It chooses between proof search and the rooms' values by itself.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/mixed_sum.h"

// Improves a verdict until it meets the goal. Returns CGT_RUNNING if it does, and otherwise what
// stopped the work. Even a spent limit is worth passing, since counting may settle it.
cgt_stop amz_judge(amz_analyser *analyser, cgt_limit limit, amz_sum sum, amz_goal goal,
                   amz_verdict *verdict);

// The same for a sum that may hold abstract games. It is exact if the rooms can be valued.
// Otherwise the boards and the games are judged apart, which leaves a range.
cgt_stop amz_judge_mixed(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum, amz_goal goal,
                         amz_verdict *verdict);

// As amz_judge_mixed(), for verdicts that take turns, so that a hard one cannot starve an easy one.
cgt_stop amz_judge_each(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum, amz_goal goal,
                        amz_verdict *verdicts, size_t count);
