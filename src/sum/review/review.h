// Works back from the end of a game, and finds the moves that gave something away: by proof as far
// back as that reaches, and by estimate before it.
#pragma once

#include "src/sum/analysis.h"
#include "src/sum/review/findings.h"

// Reviews the moves that led to a position of one board, in which the sides must have alternated.
// Each position gets at most `each`, within `limit`.
amz_review *amz_review_game(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                            const amz_position *end);
void amz_review_free(amz_review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_review, amz_review_free)

// An amz_analysis for each ply, with the review's verdict and the rooms that `each` values. Unless
// `every_ply`, all are NULL but the last and those before key moves. The new values may improve the
// mistakes' better moves.
GPtrArray *amz_review_positions(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                                amz_review *review, bool every_ply);
