// The network that guides a proof. It looks at the board, and guesses what a claim will cost and
// which moves make it cheap or dear. No proof rests on its guesses.
//
// It is the network of weights.h, trained further on the costs of searches. It is also told the
// claim, by cues that are added to every square's channels.
#pragma once

#include "src/estimate/network/network.h"

#define AMZ_CUES 15

// The head's output is multiplied by this, so that its weights are of a size with the others.
#define AMZ_POWER_SCALE 4

typedef float amz_cue_weights[AMZ_CUES][AMZ_CHANNELS];

// The arrays of two are indexed by the side to move. The prover is Black.
typedef struct {
    amz_weights trunk;
    amz_cue_weights square_cues[2], head_cues[2];
    amz_lead_head cost;
    amz_cost_model counts; // for positions that are not worth a look at the board
    float trust[2];        // in the counts, where the board is looked at too
} amz_guide_weights;

#define AMZ_GUIDE_WEIGHT_COUNT (sizeof(amz_guide_weights) / sizeof(float))

// In parts, as amz_trained_weights is.
extern const int16_t amz_trained_guide_weights[AMZ_GUIDE_WEIGHT_COUNT];

// Threads may share it.
typedef struct {
    amz_model model;
    amz_guide_weights weights;
} amz_guide;

void amz_guide_init(amz_guide *guide, const amz_guide_weights *weights);
const amz_guide *amz_trained_guide(void);

// A claim, as the guide is shown it.
typedef struct {
    amz_room field; // the prover is Black
    cgt_side mover;
    float need;    // the lead to prove
    float deficit; // how far the count falls short of it
} amz_guide_question;

// The cues for a question, if the mover's lead were `lead`.
void amz_make_cues(const amz_guide_question *asked, float lead, float cues[AMZ_CUES]);
void amz_weigh_cues(const amz_cue_weights weights, const float cues[AMZ_CUES],
                    float channels[AMZ_CHANNELS]);

// One thread's working space.
typedef struct {
    amz_grid grid;
    amz_graph graph;
    amz_activations activations;
} amz_scout;

amz_scout *amz_scout_new(void);
void amz_scout_free(amz_scout *scout);

typedef struct {
    float power; // the cost is 2 to this
    float slack; // how far the prover's lead exceeds the need
} amz_guide_answer;

amz_guide_answer amz_ask_guide(const amz_guide *guide, amz_scout *scout,
                               const amz_guide_question *asked, bool wants_moves);

// How much the mover likes a step, and then an arrow after it, in doublings of the cost times
// AMZ_UNIT. They hold for the scout's latest question, which must have wanted the moves.
static inline int amz_step_liking(const amz_scout *scout, int from, int to)
{
    const amz_channels *outputs = scout->activations.outputs;
    return amz_step_logit(outputs[scout->graph.vertex_at[from]].of,
                          outputs[scout->graph.vertex_at[to]].of);
}

static inline int amz_arrow_liking(const amz_scout *scout, int to, int arrow)
{
    const amz_channels *outputs = scout->activations.outputs;
    return amz_arrow_logit(outputs[scout->graph.vertex_at[to]].of,
                           outputs[scout->graph.vertex_at[arrow]].of);
}
