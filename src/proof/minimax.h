// Decides a claim on a field with only a few empty squares by plain minimax. There, weighing the
// moves would take longer than trying them.
#pragma once

#include "src/proof/claim.h"

bool amz_suits_minimax(const amz_worker *worker, const amz_claim *claim);

// Whether the claim is true.
bool amz_minimax(amz_worker *worker, const amz_claim *claim, cgt_side mover);
