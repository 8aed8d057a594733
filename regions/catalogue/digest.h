// A 64-bit digest that is the same on every machine. Database files hold its results, so it must
// not change. It guards against accidents, not against forgery.
#pragma once

#include <stdint.h>

// The finaliser of SplitMix64.
static inline uint64_t amz_digest(uint64_t state, uint64_t word)
{
    uint64_t x = (state + 1) * 0x9e3779b97f4a7c15 + word;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

// FNV-1a over the bytes, then the finaliser.
static inline uint64_t amz_digest_text(uint64_t state, const char *text)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3;
    return amz_digest(state, hash);
}
