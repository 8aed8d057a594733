// A review as the page shows it, beside the analyses of its positions.
#pragma once

#include "src/sum/analysis.h"
#include "src/sum/review/findings.h"

#include <jansson.h>

// `positions` has an analysis for each ply, whose rooms are given their lasting letters. Finding
// how each key move is expected to go on takes a small share of `each`. The caller owns the
// reference.
json_t *amz_review_view(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                        const amz_review *review, amz_analysis *const *positions);
