// Writes the proof of a true claim into a certificate.
//
// The search keeps no proofs, only what they showed. So the proof is put together afresh, by asking
// the solver about each position in turn. That is quick while its table holds the answers.
#pragma once

#include "src/proof/certificate/draft.h"
#include "src/proof/solver.h"

// That `prover` wins the sum with `to_move` to move, after handing over `lead` free moves. The sum
// must pass amz_check_certifiable(), and lie on the draft's grid. False if the budget stops it, or
// the draft cannot be written.
bool amz_certify(amz_solver *solver, amz_draft *draft, amz_sum sum, cgt_side to_move,
                 cgt_side prover, int lead, GError **error);
