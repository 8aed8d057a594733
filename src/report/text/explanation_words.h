// The phrases that an explanation's text and figure share. The caller frees each with g_free().
#pragma once

#include "cgt/notation/write.h"
#include "src/sum/explain/explanation.h"

// "0 to 1, 3/2 and 2 up", for a group that is best at some temperature.
char *amz_words_best_at(cgt_store *store, const amz_move_group *group, cgt_style style);

// Whether the group is best at every temperature from 0 up.
bool amz_is_always_best(const amz_move_group *group);
