// A room, or several, as bitboards.
//
// The square in a given row and column is bit row * stride + column. The last column of each row
// is never used, so no step wraps round. Burned squares are in none of the three sets.
#pragma once

#include "regions/board/board.h"

__extension__ typedef unsigned __int128 amz_bits;

#define AMZ_ROOM_BITS 128

typedef struct {
    amz_bits empty;
    amz_bits amazons[2]; // by side
    int stride;
} amz_room;

// Three bit numbers.
typedef struct {
    uint8_t from, to, arrow;
} amz_room_move;

static inline bool amz_same_room_move(amz_room_move a, amz_room_move b)
{
    return a.from == b.from && a.to == b.to && a.arrow == b.arrow;
}

static inline amz_bits amz_bit(int index)
{
    return (amz_bits)1 << index;
}

static inline int amz_count(amz_bits bits)
{
    uint64_t low = (uint64_t)bits, high = (uint64_t)(bits >> 64);
#if defined(__x86_64__) && !defined(__POPCNT__)
    // The compiler may not assume the instruction, and would call a slow function in its place.
    if (__builtin_expect(__builtin_cpu_supports("popcnt") != 0, 1)) {
        __asm__ volatile("popcnt %0, %0; popcnt %1, %1" : "+r"(low), "+r"(high)::"cc");
        return (int)(low + high);
    }
#endif
    return __builtin_popcountll(low) + __builtin_popcountll(high);
}

// For these two, the set must not be empty.
static inline int amz_lowest(amz_bits bits)
{
    return (uint64_t)bits ? __builtin_ctzll((uint64_t)bits)
                          : 64 + __builtin_ctzll((uint64_t)(bits >> 64));
}

static inline int amz_highest(amz_bits bits)
{
    return bits >> 64 ? 127 - __builtin_clzll((uint64_t)(bits >> 64))
                      : 63 - __builtin_clzll((uint64_t)bits);
}

// The squares themselves, and all within a king's step of them, padding included.
static inline amz_bits amz_around(amz_bits squares, int stride)
{
    // A stride is under 64, and saying so makes the shifts quicker.
    amz_bits column = squares | squares << (stride & 63) | squares >> (stride & 63);
    // One diagonal step reaches the last bit by way of a square that is past the end of the word.
    uint64_t last = (uint64_t)(squares >> 64) << ((stride - 1) & 63) & (uint64_t)1 << 63;
    return column | column << 1 | column >> 1 | (amz_bits)last << 64;
}

// All that king steps inside `within` join to `seeds`, which must lie inside it.
static inline amz_bits amz_flood(amz_bits seeds, amz_bits within, int stride)
{
    for (amz_bits last = 0; last != seeds;) {
        last = seeds;
        seeds = amz_around(seeds, stride) & within;
    }
    return seeds;
}

// The empty squares that one queen move reaches from any square of `from`.
static inline amz_bits amz_queen_reach(amz_bits from, amz_bits empty, int stride)
{
    int back = (stride - 1) & 63, up = stride & 63, on = (stride + 1) & 63;
    amz_bits reach = 0, a = from, b = from, c = from, d = from;
    // Four rays advance together, so that the loop's end is mispredicted once and not four times.
    do {
        a = a << 1 & empty, b = b << back & empty, c = c << up & empty, d = d << on & empty;
        reach |= a | b | c | d;
    } while (a | b | c | d);
    a = b = c = d = from;
    do {
        a = a >> 1 & empty, b = b >> back & empty, c = c >> up & empty, d = d >> on & empty;
        reach |= a | b | c | d;
    } while (a | b | c | d);
    return reach;
}

static inline amz_bits amz_room_squares(const amz_room *room)
{
    return room->empty | room->amazons[AMZ_BLACK] | room->amazons[AMZ_WHITE];
}

static inline bool amz_room_is_contested(const amz_room *room)
{
    return room->amazons[AMZ_BLACK] && room->amazons[AMZ_WHITE];
}

static inline amz_room amz_room_within(const amz_room *room, amz_bits squares)
{
    return (amz_room){room->empty & squares,
                      {room->amazons[0] & squares, room->amazons[1] & squares},
                      room->stride};
}

// Takes the next connected part that holds an amazon out of `rest`. False when none is left.
static inline bool amz_take_room(amz_room *rest, amz_room *part)
{
    amz_bits amazons = rest->amazons[AMZ_BLACK] | rest->amazons[AMZ_WHITE];
    if (!amazons)
        return false;
    amz_bits squares = amz_flood(amazons & -amazons, amz_room_squares(rest), rest->stride);
    *part = amz_room_within(rest, squares);
    *rest = amz_room_within(rest, ~squares);
    return true;
}

// The move must be legal.
static inline amz_room amz_room_after(const amz_room *room, cgt_side side, amz_room_move move)
{
    amz_room next = *room;
    amz_bits step = amz_bit(move.from) | amz_bit(move.to);
    next.amazons[side] ^= step;
    next.empty ^= step ^ amz_bit(move.arrow);
    return next;
}

// The room in its bounding box, a row to a rank.
void amz_room_to_board(const amz_room *room, amz_board *board);
