// Analyses and verdicts as JSON (docs/json.md). The caller owns the reference.
#pragma once

#include "src/report/json/json_text.h"
#include "src/report/text/words.h"

json_t *amz_analysis_json(const amz_analysis *analysis, const amz_report_context *context);
json_t *amz_winners_json(amz_mixed_sum sum, const amz_winners *winners);

// Adds the fields that name a move, which may be NULL, and returns the object.
json_t *amz_put_move(json_t *object, amz_mixed_sum sum, const amz_sum_move *move);

// The fields from `to_move` to `estimated_error`.
json_t *amz_verdict_json(amz_mixed_sum sum, const amz_verdict *verdict, const amz_outlook *outlook);

// A number, to two places.
json_t *amz_estimate_json(double estimate);

// The value of a `stopped_by` field.
json_t *amz_stop_json(cgt_stop stop);
