// What `amazons strategies` prints. The caller frees each with g_free().
#pragma once

#include "src/sum/strategies/strip_trials.h"
#include "src/sum/strategies/trial.h"

// The trials are of the one sum, with different first players.
char *amz_trials_text(cgt_store *store, amz_mixed_sum sum, const amz_trial *trials, size_t count);

char *amz_strip_trials_text(cgt_store *store, const amz_strip_trials *trials);

// "for" or "against".
const char *amz_ties_name(amz_ties ties);
