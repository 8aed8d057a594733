// Which move to play, in any position: by proof where the limits allow one, and otherwise by a
// search with the trained network. Estimates keep within what is proved.
//
// Threads: a call uses the context, and all its threads.
#pragma once

#include <amazons-cgt/position.h>

G_BEGIN_DECLS

#define AMAZONS_MOST_CANDIDATES 100
#define AMAZONS_LINE_LENGTH 6

// Leads are the mover's if she plays the move, as amazons_verdict_lead_min() defines them.
typedef struct {
    int lead_min, lead_max; // proved
    double estimated_lead;  // not proved, unless those two meet
    // The move itself, and then the play that is expected, not proved.
    amazons_move line[AMAZONS_LINE_LENGTH];
    size_t line_length;
} amazons_candidate;

// Writes the best moves first, up to `capacity` and AMAZONS_MOST_CANDIDATES, and returns how many.
// There is one whenever the side can move, however short the limits. If she is proved to win, the
// first keeps the win. With no limit it waits for the exact margin. It returns -1 where
// amazons_solve() would fail.
int amazons_rank_moves(amazons_context *context, const amazons_position *position,
                       amazons_side to_move, amazons_candidate *candidates, size_t capacity,
                       GError **error);

G_END_DECLS
