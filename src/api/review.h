// What the command needs of a review beyond the public interface.
#pragma once

#include "src/api/objects.h"
#include "src/sum/review/puzzles.h"

// As amz_review_positions(). The analyses hold the store's handles, so they last only until the
// context's next call.
GPtrArray *amz_context_review_positions(amazons_context *context, amazons_review *review,
                                        bool every_ply);

// As amz_find_puzzles().
GArray *amz_context_find_puzzles(amazons_context *context, const amazons_review *review);
