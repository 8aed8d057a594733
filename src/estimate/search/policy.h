// Picks out the moves that are worth a look. The network's outputs for each square make a
// shortlist, which is then weighed again by counting the territory after each move.
#pragma once

#include "src/estimate/network/network.h"

#define AMZ_SHORTLIST AMZ_LANES

typedef struct {
    amz_grid_move move;
    uint8_t step_length, shot_length; // less 1, as indices of the weights' logits
    int logit;                        // in AMZ_UNIT
} amz_listed_move;

// It starts zeroed, and grows as needed.
typedef struct {
    amz_listed_move *moves;
    size_t count, capacity;
} amz_move_list;

// All the mover's moves among the graph's vertices.
void amz_list_moves(const amz_model *model, const amz_grid *grid, const amz_graph *graph,
                    const amz_channels *outputs, amz_move_list *list);

typedef struct {
    int count;
    uint32_t places[AMZ_SHORTLIST]; // in the list
    float priors[AMZ_SHORTLIST];    // not scaled to any total
    amz_feature_batch counts;       // the mover's are given as Black's
    float base[AMZ_FEATURES];       // added to the counts, so that the lookahead sees their changes
} amz_shortlist;

// The moves of the greatest logits. `rooms` is as for amz_graph_show(): without it nothing is
// counted.
void amz_make_shortlist(const amz_model *model, const amz_grid *grid, const amz_room *rooms,
                        const amz_move_list *list, amz_shortlist *shortlist);
