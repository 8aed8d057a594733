// What one side is proved to get from a position at every temperature from -1 up.
//
// Everything is a lower bound, seen from that side; the opponent's lower bounds are her upper ones.
// docs/proofs.md says why each rule is sound.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// A number of moves, or a temperature, in units of 2^-20. A half unit is rounded down, which is
// sound for a lower bound.
typedef int32_t amz_fixed;

#define AMZ_FIXED_BITS 20
#define AMZ_ONE (1 << AMZ_FIXED_BITS)

// Beyond every room's numbers, and small enough to add to another.
#define AMZ_ENDLESS (768 * AMZ_ONE)

static inline amz_fixed amz_round_up(amz_fixed x)
{
    return (x + AMZ_ONE - 1) & -AMZ_ONE;
}

// At temperature t, a falling corner is at min(intercept - t, level), and a rising one at
// min(intercept + t, level). Either number may be AMZ_ENDLESS.
typedef struct {
    amz_fixed intercept, level;
} amz_corner;

static inline amz_fixed amz_falling_at(amz_corner corner, amz_fixed temperature)
{
    return MIN(corner.intercept - temperature, corner.level);
}

static inline amz_fixed amz_rising_at(amz_corner corner, amz_fixed temperature)
{
    return MIN(corner.intercept + temperature, corner.level);
}

// A wall that is taxed for one move: a rising corner becomes a falling one, and the reverse.
static inline amz_corner amz_taxed(amz_corner corner)
{
    return (amz_corner){corner.level, corner.intercept};
}

static inline bool amz_corner_covers(amz_corner a, amz_corner b)
{
    return a.intercept >= b.intercept && a.level >= b.level;
}

amz_corner amz_shift_corner(amz_corner corner, amz_fixed moves);

// The bound on the mean from a falling corner under her wall and a rising one under the opponent's
// scaffold: the height at which they cross.
amz_fixed amz_corners_meet(amz_corner falling, amz_corner rising);

// For a sum, from a corner of one term and a rising corner under the other's wall. The first is
// for moving second in both terms, and the other for moving first in one.
amz_corner amz_add_rising(amz_corner a, amz_corner rising);
amz_corner amz_add_falling(amz_corner a, amz_corner rising);

// A position seldom needs more. The oldest gives way.
#define AMZ_CORNERS 3

// Her wall when she moves first is at least the mean and each of `first`. Her wall when she moves
// second is the lesser of the mean and the opponent's scaffold, which is at least each of `second`.
typedef struct {
    amz_fixed mean;
    amz_corner first[AMZ_CORNERS];  // falling
    amz_corner second[AMZ_CORNERS]; // rising
} amz_wall_bounds;

amz_wall_bounds amz_no_wall_bounds(void);

// Each of these also raises the mean as far as follows.
void amz_bound_first(amz_wall_bounds *bounds, amz_corner falling);
void amz_bound_scaffold(amz_wall_bounds *bounds, amz_corner rising);
void amz_bound_second(amz_wall_bounds *bounds, amz_corner rising); // under the wall itself
void amz_merge_wall_bounds(amz_wall_bounds *bounds, const amz_wall_bounds *more);

// Her *bid*: the highest temperature at which she is proved to get `target` by moving first, with
// the corner that proves it. AMZ_ENDLESS if the mean is enough; -AMZ_ENDLESS if there is none.
amz_fixed amz_highest_bid(const amz_wall_bounds *bounds, amz_fixed target, amz_corner *proof);

// The lowest temperature at which every move of the opponent's is proved to leave her `target`.
// AMZ_ENDLESS if there is none.
amz_fixed amz_lowest_hold(const amz_wall_bounds *bounds, amz_fixed target, amz_corner *proof);
