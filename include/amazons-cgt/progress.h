// Reports on a long call while it runs.
#pragma once

#include <amazons-cgt/position.h>

G_BEGIN_DECLS

typedef enum {
    AMAZONS_STAGE_VERDICT, // proving the winner or the margin
    AMAZONS_STAGE_VALUES,  // valuing rooms
    AMAZONS_STAGE_MOVES    // judging moves one by one
} amazons_stage;

// Later versions may add fields at the end.
typedef struct {
    amazons_stage stage;
    int ply; // that a review has reached, or -1

    // The proof search at work, or AMAZONS_NOBODY; the lead that it has proved so far, as
    // amazons_verdict_lead_min() defines it; and the positions that it has visited.
    amazons_side to_move;
    int lead_min, lead_max;
    uint64_t positions;

    uint64_t rooms_valued; // since the context last forgot
    size_t memory_used, memory_limit;
} amazons_progress;

// It may call amazons_context_cancel(), but nothing else on the context.
typedef void (*amazons_progress_callback)(const amazons_progress *progress, void *data);

// Has later calls report about ten times a second, on the caller's thread. NULL ends that.
void amazons_context_set_progress(amazons_context *context, amazons_progress_callback callback,
                                  void *data);

G_END_DECLS
