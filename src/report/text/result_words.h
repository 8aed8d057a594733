// The phrases for results, proved or estimated. The caller frees each with g_free().
#pragma once

#include "src/sum/outlook.h"

// The result, to the end of a sentence; and the estimate, unless the margin is exact.
char *amz_words_standing(const amz_verdict *verdict, const amz_outlook *outlook);

// "Black wins by 2", or "Black by about 3" and whatever is proved.
char *amz_words_lead(cgt_side mover, amz_range proved, double estimate);

// "Black by about 3" or "Black just ahead".
char *amz_words_estimate(cgt_side mover, double lead);

// Short enough for a square of the board: "B+2" if it is exact, "B≥1" if the winner is proved, and
// otherwise "B~2.4".
char *amz_words_badge(cgt_side mover, amz_range proved, double estimate);

// As amz_words_lead(), in tenths, which tell close moves apart.
char *amz_words_candidate_lead(cgt_side mover, const amz_candidate *candidate);

// "d1-d7/g7: White by about 2.4; then perhaps j7-h5/e2 a4-c6/c9."
char *amz_words_candidate(amz_mixed_sum sum, cgt_side mover, const amz_candidate *candidate);

// "3" or "3 to 5".
char *amz_words_range(amz_range range);

// "Black wins by 2", "White wins by 0 to 3", or "between White by 2 and Black by 1".
char *amz_words_result(cgt_side mover, amz_range lead);
