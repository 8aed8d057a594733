// Guesses what a proof will cost, from a position's measures. The guesses choose where to search,
// and no proof rests on them.
#pragma once

#include "src/estimate/features.h"

#include <string.h>

#define AMZ_FEATURES (2 * AMZ_FEATURE_KINDS)
#define AMZ_NEURONS 32

// Both sides have the same contested squares, so the defender's place holds the *need*: the lead to
// prove, less the prover's advantage in guarded squares.
#define AMZ_NEED (2 * AMZ_CONTESTED + 1)

// Costs are 2 to a power from 0 to this.
#define AMZ_MAX_POWER 60

typedef struct {
    float inputs[AMZ_FEATURES], bias, output;
} amz_neuron;

// One hidden layer of rectified neurons, whose weighted sum is the power.
typedef struct {
    amz_neuron neurons[AMZ_NEURONS];
    float bias;
} amz_network;

typedef struct {
    amz_network networks[2]; // by the side to move
} amz_cost_model;

// The bits of a float are nearly its logarithm.
static inline float amz_cost_of_power(float power)
{
    int32_t bits = (int32_t)((power + 127) * (1 << 23));
    memcpy(&power, &bits, sizeof bits);
    return power;
}

static inline float amz_power_of_cost(float cost)
{
    int32_t bits;
    memcpy(&bits, &cost, sizeof bits);
    return (float)bits / (1 << 23) - 127;
}

// Adds a lane's measures to `features`, indexed by 2 * measure + side.
void amz_add_features(const amz_feature_batch *batch, int lane, float *features);

// Sets a cost for each lane, rounded up to whole groups. `base` holds the features of the rest of
// the sum, with the lead added to its need.
void amz_predict_costs(const amz_network *network, const amz_feature_batch *batch,
                       const float *base, float *costs);

// What amz_predict_costs() does on a processor without AVX2.
void amz_predict_costs_portably(const amz_network *network, const amz_feature_batch *batch,
                                const float *base, float *costs);
