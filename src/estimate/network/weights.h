// The network's parameters, as train/ learns them.
//
// Each square has a vector of channels, which starts as the sum of its inputs' embeddings. A layer
// adds to it a linear map of four vectors, and rectifies the result: the square's own, the sums of
// its orthogonal and of its diagonal neighbours', and a quarter of the sum along its lines of
// sight. A last such map gives each square's outputs. The lead comes from pooling all the squares.
#pragma once

#include "src/estimate/cost_model.h"
#include "src/estimate/network/graph.h"

#define AMZ_CHANNELS 32
#define AMZ_LAYERS 4
#define AMZ_GATHERED (4 * AMZ_CHANNELS)
#define AMZ_POOLED (2 * AMZ_CHANNELS)

// With these limits, no sum of the integer network overflows.
#define AMZ_MOST_ACTIVATION 8
#define AMZ_MOST_LAYER_WEIGHT 2

// The sum over the squares is scaled by this, to be about as large as their maximum.
#define AMZ_SUM_SCALE (1.0f / 16)

// A move's logit adds the two outputs AS_END of her step's ends, the AS_ARROW of her arrow's
// square, and two dot products: of the STEP outputs of the ends, and of SHOOTER with TARGET.
enum {
    AMZ_OWNER, // from 1 for the mover's to -1 for her opponent's
    AMZ_AS_END,
    AMZ_AS_ARROW,
    AMZ_PAIRED = 8, // the length of the rest
    AMZ_STEP = AMZ_PAIRED,
    AMZ_SHOOTER = 2 * AMZ_PAIRED,
    AMZ_TARGET = 3 * AMZ_PAIRED,
};

// Longer steps and shots share the last logit.
#define AMZ_LENGTHS 8

typedef struct {
    float weights[AMZ_GATHERED][AMZ_CHANNELS], biases[AMZ_CHANNELS];
} amz_network_layer;

// One rectified layer over each channel's sum and maximum.
typedef struct {
    float weights[AMZ_POOLED][AMZ_CHANNELS], biases[AMZ_CHANNELS];
    float outputs[AMZ_CHANNELS], direct[AMZ_POOLED], bias;
} amz_lead_head;

typedef struct {
    float embeddings[AMZ_INPUT_CLASSES][AMZ_CHANNELS];
    amz_network_layer layers[AMZ_LAYERS + 1];
    amz_lead_head lead;
    float step_logits[AMZ_LENGTHS], shot_logits[AMZ_LENGTHS];
    amz_network lookahead; // weighs a move by the counts of features.h after it
} amz_weights;

#define AMZ_WEIGHT_COUNT (sizeof(amz_weights) / sizeof(float))

// The trained weights in order, as multiples of one part in this many. Written by train/rebuild.
#define AMZ_WEIGHT_PARTS 1024
extern const int16_t amz_trained_weights[AMZ_WEIGHT_COUNT];
