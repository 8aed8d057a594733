// All that is proved about the walls of one room: where they are still open, and what they come to.
#pragma once

#include "cgt/thermo/span.h"
#include "src/proof/walls/auction.h"

// As amz_wall_bounds for each side, but no corner is ever dropped.
typedef struct {
    amz_fixed means[2];
    GArray *first[2], *second[2]; // of amz_corner
} amz_envelope;

void amz_envelope_init(amz_envelope *envelope, const amz_wall_bounds bounds[2]);
void amz_envelope_clear(amz_envelope *envelope);

// Takes in the decision on a claim of `side`'s.
void amz_envelope_add(amz_envelope *envelope, cgt_side side, amz_decision decision,
                      amz_corner proof);

// The claim that should come next. False if the walls are exact from `floor` up.
bool amz_envelope_next_claim(const amz_envelope *envelope, amz_fixed floor, amz_wall_claim *claim);

cgt_spans amz_envelope_spans(const amz_envelope *envelope, cgt_store *store);

// The walls must be exact from `floor` up.
cgt_thermograph *amz_envelope_graph(const amz_envelope *envelope, cgt_store *store,
                                    amz_fixed floor);
