// Decides a claim on a field with only a few empty squares by plain minimax. There, weighing the
// moves would take longer than trying them.
#pragma once

#include "src/proof/claim.h"

bool amz_can_play_out(const amz_worker *worker, const amz_claim *claim);

// Whether the claim is true.
bool amz_play_out(amz_worker *worker, const amz_claim *claim, cgt_side mover);
