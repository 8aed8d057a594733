// Who is expected to own each contested square when the fighting ends. It is an estimate.
#pragma once

#include "src/sum/analyser.h"

// A square counts as one side's from this share on.
#define AMZ_LIKELY_SHARE 0.25

typedef struct {
    size_t board;
    amz_square square;
    double share; // the chance that it becomes Black's, less the chance that it becomes White's
} amz_owner;

// A new GArray of amz_owner. If either side may be next, the shares are the mean of both cases.
GArray *amz_expect_owners(amz_analyser *analyser, amz_sum sum, const cgt_side *to_move);
