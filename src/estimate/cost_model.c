#include "src/estimate/cost_model.h"

#define WIDTH 8
#define AT_ONCE 8 // neurons, so that their sums do not wait for each other

typedef float floats __attribute__((vector_size(4 * WIDTH)));
typedef int32_t integers __attribute__((vector_size(4 * WIDTH)));

void amz_add_features(const amz_feature_batch *batch, int lane, float *features)
{
    for (int i = 0; i < AMZ_FEATURES; i++)
        if (i != AMZ_NEED)
            features[i] +=
                (float)amz_feature_count(batch, (amz_feature)(i / 2), (cgt_side)(i % 2), lane);
    features[AMZ_NEED] -= (float)(amz_feature_count(batch, AMZ_GUARDED, AMZ_BLACK, lane) -
                                  amz_feature_count(batch, AMZ_GUARDED, AMZ_WHITE, lane));
}

static inline void read_features(const amz_feature_batch *batch, int lane, const float *base,
                                 floats *features)
{
    for (int i = 0; i < AMZ_FEATURES; i++) {
        const uint8_t *n = &batch->counts[lane / AMZ_GROUP][i / 2][i % 2][lane % AMZ_GROUP];
        integers counts = {n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]};
        features[i] = __builtin_convertvector(counts, floats);
    }
    features[AMZ_NEED] =
        features[2 * AMZ_GUARDED + AMZ_WHITE] - features[2 * AMZ_GUARDED + AMZ_BLACK];
    for (int i = 0; i < AMZ_FEATURES; i++)
        features[i] += base[i];
}

#define RECTIFIED(x) ((floats)((integers)(x) & ((x) > 0)))

static inline void predict_lanes(const amz_network *network, const amz_feature_batch *batch,
                                 const float *base, float *costs)
{
    for (int lane = 0; lane < batch->lanes; lane += WIDTH) {
        floats features[AMZ_FEATURES], power = (floats){0} + network->bias;
        read_features(batch, lane, base, features);
        for (const amz_neuron *some = network->neurons; some < network->neurons + AMZ_NEURONS;
             some += AT_ONCE) {
            floats sums[AT_ONCE];
#pragma GCC unroll 8
            for (int k = 0; k < AT_ONCE; k++)
                sums[k] = (floats){0} + some[k].bias;
            for (int i = 0; i < AMZ_FEATURES; i++) {
#pragma GCC unroll 8
                for (int k = 0; k < AT_ONCE; k++)
                    sums[k] += features[i] * some[k].inputs[i];
            }
#pragma GCC unroll 8
            for (int k = 0; k < AT_ONCE; k++)
                power += RECTIFIED(sums[k]) * some[k].output;
        }
        power = AMZ_MAX_POWER - RECTIFIED(AMZ_MAX_POWER - RECTIFIED(power));
        // As amz_cost_of_power().
        integers bits = __builtin_convertvector((power + 127) * (1 << 23), integers);
        memcpy(costs + lane, &bits, sizeof bits);
    }
}

#ifdef __x86_64__
__attribute__((target("avx2"), flatten)) static void
predict_with_avx2(const amz_network *network, const amz_feature_batch *batch, const float *base,
                  float *costs)
{
    predict_lanes(network, batch, base, costs);
}
#endif

void amz_predict_costs_portably(const amz_network *network, const amz_feature_batch *batch,
                                const float *base, float *costs)
{
    predict_lanes(network, batch, base, costs);
}

void amz_predict_costs(const amz_network *network, const amz_feature_batch *batch,
                       const float *base, float *costs)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        predict_with_avx2(network, batch, base, costs);
        return;
    }
#endif
    amz_predict_costs_portably(network, batch, base, costs);
}
