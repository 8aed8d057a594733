// Certificates and shards, as work in a context.
#pragma once

#include "src/api/objects.h"
#include "src/sum/shard_solver.h"

// Writes the claims of some verdicts on a sum, as amz_certify() does, and finishes the draft.
// False with CGT_ERROR_BUDGET at a limit.
bool amz_context_certify(amazons_context *context, amz_draft *draft, amz_sum sum,
                         const amz_verdict *verdicts, size_t count, amz_goal goal, GError **error);

// As amz_solve_shard(). It leaves the draft unfinished.
bool amz_context_solve_shard(amazons_context *context, amz_draft *draft, amz_shard_result *result,
                             GError **error);
