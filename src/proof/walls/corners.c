#include "src/proof/walls/corners.h"

#include <string.h>

static const amz_corner NO_CORNER = {-AMZ_ENDLESS, -AMZ_ENDLESS};

static amz_fixed shifted(amz_fixed x, amz_fixed moves)
{
    return x == AMZ_ENDLESS || moves == AMZ_ENDLESS ? AMZ_ENDLESS : x + moves;
}

amz_corner amz_shift_corner(amz_corner corner, amz_fixed moves)
{
    return (amz_corner){shifted(corner.intercept, moves), shifted(corner.level, moves)};
}

amz_fixed amz_corners_meet(amz_corner falling, amz_corner rising)
{
    amz_fixed sum = falling.intercept + rising.intercept, crossing = (sum - (sum & 1)) / 2;
    return MIN(MIN(amz_falling_at(falling, -AMZ_ONE), rising.level), crossing);
}

// The temperature at which a rising corner turns level.
static amz_fixed bend_of(amz_corner rising)
{
    return MAX(rising.level - rising.intercept, -AMZ_ONE);
}

// A wall never slopes by more than 1, though the two corners together would.
amz_corner amz_add_rising(amz_corner a, amz_corner rising)
{
    amz_fixed level = a.level + rising.level;
    return (amz_corner){level - MAX(bend_of(a), bend_of(rising)), level};
}

// A wall that she starts never rises, so the best level at any temperature holds for all below.
amz_corner amz_add_falling(amz_corner a, amz_corner rising)
{
    amz_corner sum = amz_shift_corner(a, rising.level);
    sum.level = MIN(sum.level, shifted(a.intercept, rising.intercept));
    return sum;
}

amz_wall_bounds amz_no_wall_bounds(void)
{
    amz_wall_bounds bounds = {.mean = -AMZ_ENDLESS};
    for (int i = 0; i < AMZ_CORNERS; i++)
        bounds.first[i] = bounds.second[i] = NO_CORNER;
    return bounds;
}

// Puts the corner first, in place of those that it covers. False if it adds nothing.
static bool insert(amz_corner *line, amz_corner corner)
{
    amz_corner kept[AMZ_CORNERS + 1] = {corner};
    int count = 1;
    for (int i = 0; i < AMZ_CORNERS; i++) {
        if (amz_corner_covers(line[i], corner))
            return false;
        if (!amz_corner_covers(corner, line[i]))
            kept[count++] = line[i];
    }
    while (count < AMZ_CORNERS)
        kept[count++] = NO_CORNER;
    memcpy(line, kept, AMZ_CORNERS * sizeof *line);
    return true;
}

static void raise_mean(amz_wall_bounds *bounds, amz_fixed mean)
{
    bounds->mean = MAX(bounds->mean, mean);
}

void amz_bound_first(amz_wall_bounds *bounds, amz_corner falling)
{
    if (falling.intercept == AMZ_ENDLESS)
        raise_mean(bounds, falling.level);
    else if (insert(bounds->first, falling))
        for (int i = 0; i < AMZ_CORNERS; i++)
            raise_mean(bounds, amz_corners_meet(falling, bounds->second[i]));
}

void amz_bound_scaffold(amz_wall_bounds *bounds, amz_corner rising)
{
    if (!insert(bounds->second, rising))
        return;
    for (int i = 0; i < AMZ_CORNERS; i++)
        raise_mean(bounds, amz_corners_meet(bounds->first[i], rising));
    // An integer of at most 0 has no option for the opponent, so she needs no move to match it.
    raise_mean(bounds, MIN(0, amz_round_up(amz_rising_at(rising, -AMZ_ONE))));
}

void amz_bound_second(amz_wall_bounds *bounds, amz_corner rising)
{
    raise_mean(bounds, rising.level);
    amz_bound_scaffold(bounds, rising);
}

void amz_merge_wall_bounds(amz_wall_bounds *bounds, const amz_wall_bounds *more)
{
    raise_mean(bounds, more->mean);
    for (int i = AMZ_CORNERS - 1; i >= 0; i--) {
        amz_bound_first(bounds, more->first[i]);
        amz_bound_scaffold(bounds, more->second[i]);
    }
}

amz_fixed amz_highest_bid(const amz_wall_bounds *bounds, amz_fixed target, amz_corner *proof)
{
    if (bounds->mean >= target) {
        *proof = (amz_corner){AMZ_ENDLESS, bounds->mean};
        return AMZ_ENDLESS;
    }
    amz_fixed highest = -AMZ_ENDLESS;
    for (const amz_corner *corner = bounds->first; corner < bounds->first + AMZ_CORNERS; corner++)
        if (amz_falling_at(*corner, -AMZ_ONE) >= target && corner->intercept - target > highest) {
            highest = corner->intercept - target;
            *proof = *corner;
        }
    return highest;
}

amz_fixed amz_lowest_hold(const amz_wall_bounds *bounds, amz_fixed target, amz_corner *proof)
{
    amz_fixed lowest = AMZ_ENDLESS;
    for (const amz_corner *corner = bounds->second; corner < bounds->second + AMZ_CORNERS; corner++)
        if (corner->level >= target && target - corner->intercept < lowest) {
            lowest = target - corner->intercept;
            *proof = *corner;
        }
    return lowest;
}
