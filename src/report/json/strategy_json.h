// The trials of strategies as JSON (papers/strategies.md). The caller owns the reference.
#pragma once

#include "src/report/text/strategy_text.h"

#include <jansson.h>

json_t *amz_trials_json(cgt_store *store, amz_mixed_sum sum, const amz_trial *trials, size_t count);
json_t *amz_strip_trials_json(cgt_store *store, const amz_strip_trials *trials);
