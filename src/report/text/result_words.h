// The phrases for results, proved or estimated. The caller frees each with g_free().
#pragma once

#include "src/sum/outlook.h"

// The result, to the end of a sentence; and the estimate, unless the margin is exact.
char *amz_words_standing(const amz_verdict *verdict, const amz_outlook *outlook);

// "Black wins by 2", or "Black by about 3" and whatever is proved.
char *amz_words_lead(cgt_side mover, amz_range proved, double estimate);

// "d1-d7/g7: White by about 2.4; then perhaps j7-h5/e2 a4-c6/c9."
char *amz_words_candidate(amz_mixed_sum sum, cgt_side mover, const amz_candidate *candidate);

// "3" or "3 to 5".
char *amz_words_range(amz_range range);

// "Black wins by 2", "White wins by 0 to 3", or "between White by 2 and Black by 1".
char *amz_words_result(cgt_side mover, amz_range lead);
