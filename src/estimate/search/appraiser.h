// Judges one position without search: by exact counts where they apply, and by the network within
// the bounds that they leave.
#pragma once

#include "regions/territory/bounds.h"
#include "src/estimate/heat_guess.h"
#include "src/estimate/search/policy.h"

// For one thread at a time. The graph, the outputs and the lists are those of its latest call.
typedef struct {
    const amz_model *model;
    amz_counter *counter;
    int cells; // the most that it has room for
    amz_room rooms;
    amz_graph graph;
    amz_activations activations;
    amz_move_list list;
    amz_shortlist shortlist;
} amz_appraiser;

// The budget and the model must outlive it.
amz_appraiser *amz_appraiser_new(cgt_budget *budget, const amz_model *model);
void amz_appraiser_free(amz_appraiser *appraiser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_appraiser, amz_appraiser_free)

typedef struct {
    float lead;    // the mover's, as src/proof/verdict.h defines it
    bool is_final; // nothing is left to fight over, or the bounds meet
} amz_appraisal;

// Shows the graph the rooms that hold both colours. Returns what the others add to the mover's
// lead.
float amz_show_contested(amz_appraiser *appraiser, const amz_grid *grid);

amz_appraisal amz_appraise(amz_appraiser *appraiser, const amz_grid *grid);

// From the leads with each side to move, which are taken for the room's stops.
amz_heat_guess amz_appraise_heat(amz_appraiser *appraiser, const amz_room *room);

typedef struct {
    amz_grid_move move;
    float prior; // those of one ranking add up to 1
} amz_ranked_move;

typedef enum { AMZ_CONTESTED_ROOMS, AMZ_ALL_ROOMS } amz_rooms_shown;

// Runs the network as far as the squares' outputs.
void amz_find_outputs(amz_appraiser *appraiser, const amz_grid *grid, amz_rooms_shown shown);

// Writes up to `most` moves, the likeliest first, and returns how many.
int amz_rank_moves(amz_appraiser *appraiser, const amz_grid *grid, amz_rooms_shown shown, int most,
                   amz_ranked_move *moves);
