// Analyses, verdicts and reviews as JSON (docs/json.md). The caller owns the reference.
#pragma once

#include "src/report/text/words.h"

#include <jansson.h>

json_t *amz_analysis_json(const amz_analysis *analysis, const amz_report_context *context);
json_t *amz_winners_json(amz_mixed_sum sum, const amz_winners *winners);
json_t *amz_review_json(const amz_review *review);

// The value of a `stopped_by` field.
json_t *amz_stop_json(cgt_stop stop);
