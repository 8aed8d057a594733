// The orthodox moves in sentences, for the text report and the page.
#pragma once

#include "src/report/text/words.h"

// The moves of one side, the stop that they guarantee, and how they fare by margin. NULL if there
// are none; otherwise the caller frees it with g_free().
char *amz_words_orthodox(const amz_analysis *analysis, size_t side, cgt_store *store);
