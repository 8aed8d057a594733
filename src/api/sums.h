// Analyses, winners and thermographs of sums that may hold abstract games. The public calls, which
// take only a position, are cases of these.
//
// The games are handles of the context's store, so the caller must be one of its holders. They must
// pass amz_check_games().
#pragma once

#include "src/api/objects.h"
#include "src/sum/sum_heat.h"

// As amazons_analyse(). A move in an abstract game is to be read from the analysis's `facts`.
amazons_analysis *amz_context_analyse(amazons_context *context, amz_sum boards,
                                      const amz_request *request, GError **error);

// As amazons_position_heat(), with the patience given. The caller clears the facts, whose handles
// last until the context forgets.
bool amz_context_heat(amazons_context *context, amz_sum boards, double patience, amz_sum_heat *heat,
                      GError **error);

// One question about who wins: for `count` sides to move, from `first` on.
typedef struct {
    amz_mixed_sum sum;
    amz_goal goal;
    cgt_side first;
    size_t count;

    amz_verdict verdicts[2];
    cgt_stop stop; // what kept a verdict from the goal, or CGT_RUNNING
} amz_question;

// Fills in the answer. It fails only as amazons_solve() does.
bool amz_context_solve(amazons_context *context, amz_question *asked, GError **error);
