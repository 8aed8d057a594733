// The linear map of one layer, which is nearly all of the network's work. It is in integers, so
// every processor gives the same result.
#pragma once

#include "src/estimate/network/weights.h"

// Squares are mapped this many at a time.
#define AMZ_TILE 8

// The weights of two inputs lie side by side, as the processors' multiply-and-add takes them.
typedef struct {
    _Alignas(64) int16_t weights[AMZ_GATHERED / 2][AMZ_CHANNELS][2];
    int32_t biases[AMZ_CHANNELS];
} amz_integer_layer;

typedef struct {
    _Alignas(64) int16_t inputs[AMZ_TILE][AMZ_GATHERED];
    int32_t sums[AMZ_TILE][AMZ_CHANNELS];
} amz_tile;

// From the slowest to the fastest.
typedef enum { AMZ_PORTABLE, AMZ_AVX2, AMZ_AVX512 } amz_instructions;

#define AMZ_FOR_AVX2 __attribute__((target("avx2")))
#define AMZ_FOR_AVX512 __attribute__((target("avx512bw,avx512vnni")))

amz_instructions amz_best_instructions(void);

// Sets the tile's sums from its inputs.
void amz_map_tile(amz_instructions instructions, const amz_integer_layer *layer, amz_tile *tile);
