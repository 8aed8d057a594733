#include "src/estimate/network/layer.h"

static void map_portably(const amz_integer_layer *restrict layer, amz_tile *restrict tile)
{
    for (int square = 0; square < AMZ_TILE; square++) {
        int32_t *sums = tile->sums[square];
        memcpy(sums, layer->biases, sizeof layer->biases);
        for (int pair = 0; pair < AMZ_GATHERED / 2; pair++) {
            int16_t first = tile->inputs[square][2 * pair];
            int16_t second = tile->inputs[square][2 * pair + 1];
            for (int i = 0; i < AMZ_CHANNELS; i++)
                sums[i] += first * layer->weights[pair][i][0] + second * layer->weights[pair][i][1];
        }
    }
}

#ifdef __x86_64__
#include <immintrin.h>

// Sums of the intrinsics' own type would be copied from register to register at each step by gcc.
typedef int32_t eight_sums __attribute__((vector_size(32), may_alias));
typedef int32_t sixteen_sums __attribute__((vector_size(64), may_alias));

static inline int32_t pair_at(const amz_tile *tile, int square, int pair)
{
    int32_t both;
    memcpy(&both, &tile->inputs[square][2 * pair], sizeof both);
    return both;
}

// Eight channels of all the squares at a time, which fills the registers.
AMZ_FOR_AVX2 static void map_with_avx2(const amz_integer_layer *layer, amz_tile *tile)
{
    for (int first = 0; first < AMZ_CHANNELS; first += 8) {
        eight_sums sums[AMZ_TILE];
#pragma GCC unroll 8
        for (int square = 0; square < AMZ_TILE; square++)
            sums[square] = *(const eight_sums *)&layer->biases[first];
        for (int pair = 0; pair < AMZ_GATHERED / 2; pair++) {
            __m256i weights = _mm256_load_si256((const __m256i *)layer->weights[pair][first]);
#pragma GCC unroll 8
            for (int square = 0; square < AMZ_TILE; square++) {
                __m256i inputs = _mm256_set1_epi32(pair_at(tile, square, pair));
                sums[square] += (eight_sums)_mm256_madd_epi16(inputs, weights);
            }
        }
#pragma GCC unroll 8
        for (int square = 0; square < AMZ_TILE; square++)
            *(eight_sums *)&tile->sums[square][first] = sums[square];
    }
}

AMZ_FOR_AVX512 static void map_with_avx512(const amz_integer_layer *layer, amz_tile *tile)
{
    sixteen_sums low[AMZ_TILE], high[AMZ_TILE];
#pragma GCC unroll 8
    for (int square = 0; square < AMZ_TILE; square++) {
        low[square] = *(const sixteen_sums *)layer->biases;
        high[square] = *(const sixteen_sums *)&layer->biases[16];
    }
    for (int pair = 0; pair < AMZ_GATHERED / 2; pair++) {
        __m512i low_weights = _mm512_load_si512(layer->weights[pair][0]);
        __m512i high_weights = _mm512_load_si512(layer->weights[pair][16]);
#pragma GCC unroll 8
        for (int square = 0; square < AMZ_TILE; square++) {
            __m512i inputs = _mm512_set1_epi32(pair_at(tile, square, pair));
            low[square] =
                (sixteen_sums)_mm512_dpwssd_epi32((__m512i)low[square], inputs, low_weights);
            high[square] =
                (sixteen_sums)_mm512_dpwssd_epi32((__m512i)high[square], inputs, high_weights);
        }
    }
#pragma GCC unroll 8
    for (int square = 0; square < AMZ_TILE; square++) {
        *(sixteen_sums *)tile->sums[square] = low[square];
        *(sixteen_sums *)&tile->sums[square][16] = high[square];
    }
}
#endif

amz_instructions amz_best_instructions(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni"))
        return AMZ_AVX512;
    if (__builtin_cpu_supports("avx2"))
        return AMZ_AVX2;
#endif
    return AMZ_PORTABLE;
}

void amz_map_tile(amz_instructions instructions, const amz_integer_layer *layer, amz_tile *tile)
{
    switch (instructions) {
#ifdef __x86_64__
    case AMZ_AVX512:
        map_with_avx512(layer, tile);
        break;
    case AMZ_AVX2:
        map_with_avx2(layer, tile);
        break;
#endif
    default:
        map_portably(layer, tile);
    }
}
