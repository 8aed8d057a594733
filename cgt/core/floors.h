// A small, exact summary of a game that settles most comparisons without looking at its options.
//
// The grid is the multiples of 1/128 within a fixed range. The *floor* of G is the greatest x on
// the grid with x <= G, or one step below the grid if there is none. Each of eight lanes holds the
// floor of G + T for its own test game T, which is its own negative: 0, * or a sum of switches.
// So if G <= H then no floor of G is above that of H; and if some x + T lies between them, G <= H.
//
// Floors follow from the options' floors by minimax, whether or not the form is canonical.
#pragma once

#include "cgt/core/game.h"

#define CGT_LANES 8
#define CGT_GRID_BITS 7
#define CGT_GRID_END (240 << CGT_GRID_BITS)

typedef int16_t cgt_lanes __attribute__((vector_size(CGT_LANES * sizeof(int16_t))));

// Of a game as each side sees it: of G for Left, and of -G for Right.
typedef struct {
    cgt_lanes of[2];
} cgt_floors;

static inline bool cgt_lanes_any(cgt_lanes truths)
{
    typedef uint64_t halves __attribute__((vector_size(sizeof(cgt_lanes))));
    return (((halves)truths)[0] | ((halves)truths)[1]) != 0;
}

static inline cgt_lanes cgt_lanes_max(cgt_lanes a, cgt_lanes b)
{
    cgt_lanes larger = a;
    for (int i = 0; i < CGT_LANES; i++)
        larger[i] = MAX(a[i], b[i]);
    return larger;
}

// The best floors of a side with no options.
static inline cgt_lanes cgt_lanes_lowest(void)
{
    return (cgt_lanes){0} + (int16_t)(-CGT_GRID_END - 1);
}

static inline cgt_floors cgt_floors_negate(cgt_floors floors)
{
    return (cgt_floors){{floors.of[1], floors.of[0]}};
}

// Whether the floors prove that a <= b is false.
static inline bool cgt_floors_refute(cgt_floors a, cgt_floors b)
{
    return cgt_lanes_any((a.of[0] > b.of[0]) | (b.of[1] > a.of[1]));
}

// Whether the floors prove that a <= b.
static inline bool cgt_floors_prove(cgt_floors a, cgt_floors b)
{
    return cgt_lanes_any(b.of[0] >= -a.of[1]);
}

// Whether the game is a number on the grid: of[0][0] steps.
static inline bool cgt_floors_on_grid(cgt_floors floors)
{
    return floors.of[0][0] + floors.of[1][0] == 0;
}

// False only if the game is no number.
static inline bool cgt_floors_allow_number(cgt_floors floors)
{
    return floors.of[0][0] + floors.of[1][0] >= -1;
}

// From the highest floors among each side's options, as that side sees them.
cgt_floors cgt_floors_of_form(cgt_lanes left_best, cgt_lanes right_best);

// Of x + ups + *nimber, given the floor and ceiling of x in steps, which may be beyond the grid.
cgt_floors cgt_floors_of_nus(int floor, int ceiling, int32_t ups, uint32_t nimber);
