// A field that is its own mirror image, left to right, needs only half of its moves searched.
#pragma once

#include "src/proof/options.h"

// Deeper positions are seldom symmetrical.
#define AMZ_MIRROR_DEPTH 2

// If the claim is its own image, drops each step that is the image of one that is kept, and
// returns true.
bool amz_drop_mirrored_steps(amz_worker *worker, const amz_claim *claim, amz_steps *steps);
