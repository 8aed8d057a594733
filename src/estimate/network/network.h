// Runs the network of weights.h on a graph.
#pragma once

#include "src/estimate/network/layer.h"

// Channels and outputs are fixed-point numbers, in which this stands for 1.
#define AMZ_UNIT 256

// The weights, in the form that is quickest to run. Threads may share it.
typedef struct {
    amz_integer_layer layers[AMZ_LAYERS + 1];
    int16_t embeddings[AMZ_INPUT_CLASSES][AMZ_CHANNELS];
    int step_logits[AMZ_LENGTHS], shot_logits[AMZ_LENGTHS];
    amz_lead_head lead;
    amz_network lookahead;
    amz_instructions instructions;
} amz_model;

// The caller frees the result with g_free().
float *amz_unpack_weights(const int16_t *parts, size_t count);

void amz_model_init(amz_model *model, const amz_weights *weights);
void amz_model_init_trained(amz_model *model);

typedef struct {
    int16_t of[AMZ_CHANNELS];
} amz_channels;

// One thread's working space. The arrays are indexed by vertex.
typedef struct {
    amz_channels *channels, *outputs, *seen;
    void *block;
    amz_channels cue;         // added to every square's inputs; it starts at 0
    float pooled[AMZ_POOLED]; // of the latest run
} amz_activations;

void amz_activations_init(amz_activations *activations, int cells);
void amz_activations_clear(amz_activations *activations);

// The mover's lead in the rooms that the graph shows. The squares' outputs are left out unless
// they are wanted.
float amz_run_model(const amz_model *model, const amz_graph *graph, bool wants_outputs,
                    amz_activations *activations);

// `cue` is added to the hidden layer, and may be NULL.
float amz_run_head(const amz_lead_head *head, const float *pooled, const float *cue);

static inline int amz_paired_logit(const int16_t *a, const int16_t *b)
{
    int sum = 0;
    for (int i = 0; i < AMZ_PAIRED; i++)
        sum += a[i] * b[i];
    return sum / AMZ_UNIT;
}

// The two parts of a move's logit, from its squares' outputs.
static inline int amz_step_logit(const int16_t *from, const int16_t *to)
{
    return from[AMZ_AS_END] + to[AMZ_AS_END] + amz_paired_logit(from + AMZ_STEP, to + AMZ_STEP);
}

static inline int amz_arrow_logit(const int16_t *to, const int16_t *arrow)
{
    return arrow[AMZ_AS_ARROW] + amz_paired_logit(to + AMZ_SHOOTER, arrow + AMZ_TARGET);
}
