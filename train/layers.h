// The layers of weights.h in floating point, forwards and backwards.
#pragma once

#include "src/estimate/network/weights.h"

// Vertex 0, the most that a bitboard has, and whole tiles of them.
#define TRAIN_ROWS (AMZ_ROOM_BITS + 1 + 8)

typedef float train_plane[TRAIN_ROWS][AMZ_CHANNELS];

// What a forward pass leaves for the backward one. The last plane holds the squares' outputs.
typedef struct {
    train_plane planes[AMZ_LAYERS + 2];
    float gathered[AMZ_LAYERS + 1][TRAIN_ROWS][AMZ_GATHERED];
} train_pass;

typedef struct {
    float of[AMZ_LAYERS + 1][AMZ_CHANNELS][AMZ_GATHERED];
} train_transposes;

static inline void train_add_channels(float *restrict sum, const float *restrict term, float factor)
{
    for (int i = 0; i < AMZ_CHANNELS; i++)
        sum[i] += factor * term[i];
}

void train_transpose(const amz_weights *weights, train_transposes *transposes);

// `cue` is added to every square's inputs, and may be NULL.
void train_forward(const amz_weights *weights, const amz_graph *graph, const float *cue,
                   train_pass *pass);

// Adds to the gradient, given the loss's slopes by the outputs and by the last channels. It
// overwrites both, and leaves the slopes by the inputs in the second.
void train_backward(const train_transposes *transposes, const amz_graph *graph,
                    const train_pass *pass, train_plane by_outputs, train_plane by_channels,
                    amz_weights *gradient);
