// A guess at who is ahead, from who reaches each square first. It proves nothing.
#pragma once

#include "regions/board/position.h"

// The mover's lead, as src/proof/verdict.h defines it.
double amz_estimate_lead(amz_sum sum, cgt_side to_move);
