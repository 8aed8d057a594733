// What the command's pictures of a review need beyond the public interface.
#pragma once

#include "src/api/objects.h"

// As amz_review_positions(). The analyses hold the store's handles, so they last only until the
// context's next call.
GPtrArray *amz_context_review_positions(amazons_context *context, amazons_review *review,
                                        bool every_ply);
