// Writes the proof of a true claim into a certificate.
//
// The search keeps no proofs, only what they showed. So the proof is put together afresh, by asking
// the solver about each position in turn. That is quick while its table holds the answers.
#pragma once

#include "src/proof/certificate/draft.h"
#include "src/proof/solver.h"

// Adds the claim that the verdict's winner, who must be proved, wins; or for AMZ_GOAL_MARGIN a
// claim for each end of its range. The sum must lie on the draft's grid. Returns what stopped it,
// or CGT_RUNNING. If the draft cannot be written, that shows in amz_draft_check().
cgt_stop amz_certify(amz_solver *solver, cgt_limit limit, amz_draft *draft, amz_sum sum,
                     const amz_verdict *verdict, amz_goal goal);
