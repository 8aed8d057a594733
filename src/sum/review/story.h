// Picks out of a review's verdicts and outlooks what is worth telling: the turning point, and the
// moves that cost most.
#pragma once

#include "src/sum/review/findings.h"

// Sets the fields from `loser` on. It can be told again after a better move has changed.
void amz_tell_story(amz_analyser *analyser, cgt_limit limit, amz_review *review);
