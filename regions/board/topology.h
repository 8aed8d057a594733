// What each square's eight neighbours say about it, for a whole set of squares at once.
#pragma once

#include "regions/board/room.h"

#define AMZ_DEGREE_BITS 3

typedef struct {
    // Burning one of these cannot split the set: its neighbours are joined without it.
    amz_bits harmless;
    // The binary digits of each square's number of neighbours, the lowest first. Eight reads as 7.
    amz_bits degree[AMZ_DEGREE_BITS];
} amz_topology;

static inline amz_bits amz_majority(amz_bits a, amz_bits b, amz_bits c)
{
    return (a & b) | (c & (a ^ b));
}

static inline amz_topology amz_topology_of(amz_bits squares, int stride)
{
    amz_bits n = squares >> stride, ne = squares >> (stride + 1), nw = squares >> (stride - 1);
    amz_bits s = squares << stride, sw = squares << (stride + 1), se = squares << (stride - 1);
    amz_bits e = squares >> 1, w = squares << 1;

    // Yokoi's connectivity number: each group of neighbours starts after one missing side.
    amz_bits a = ~n & (ne | e), b = ~e & (se | s), c = ~s & (sw | w), d = ~w & (nw | n);
    amz_bits several = (a & b) | (c & d) | ((a | b) & (c | d));

    amz_bits above = nw ^ n ^ ne, below = sw ^ s ^ se, beside = e ^ w;
    amz_bits above2 = amz_majority(nw, n, ne), below2 = amz_majority(sw, s, se), beside2 = e & w;
    amz_bits carry = amz_majority(above, below, beside), twos = above2 ^ below2 ^ beside2;
    amz_bits fours = amz_majority(above2, below2, beside2), eight = fours & twos & carry;
    return (amz_topology){
        squares & ~several,
        {(above ^ below ^ beside) | eight, (twos ^ carry) | eight, fours | (twos & carry)}};
}

// Those of `squares` that have the fewest neighbours.
static inline amz_bits amz_least_joined(const amz_topology *topology, amz_bits squares)
{
    for (int digit = AMZ_DEGREE_BITS - 1; digit >= 0; digit--)
        if (squares & ~topology->degree[digit])
            squares &= ~topology->degree[digit];
    return squares;
}

static inline amz_bits amz_most_joined(const amz_topology *topology, amz_bits squares)
{
    for (int digit = AMZ_DEGREE_BITS - 1; digit >= 0; digit--)
        if (squares & topology->degree[digit])
            squares &= topology->degree[digit];
    return squares;
}

static inline amz_bits amz_lowest_bit(amz_bits squares)
{
    return squares & -squares;
}

static inline uint64_t amz_mix_bits(uint64_t hash, amz_bits bits)
{
    amz_bits product = (amz_bits)((uint64_t)bits ^ hash ^ 0x9e3779b97f4a7c15) *
                       ((uint64_t)(bits >> 64) ^ 0xd6e8feb86659fd93);
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}
