#include "cgt/core/floors.h"

#define ONE (1 << CGT_GRID_BITS)
#define STAR_LANE 1

// The test game of a lane is +-(coupon steps) plus that of the lane `rest`. Lane 0's is 0.
typedef struct {
    int16_t coupon;
    uint8_t rest;
    int16_t end; // the lane's grid runs from -end to end
} test_game;

// A coupon is larger than those in the rest of its test game, so it is the only one worth taking.
// A lane's grid ends at an integer, at least a coupon short of its rest's.
static const test_game TESTS[CGT_LANES] = {
    {0, 0, CGT_GRID_END},
    {0, 0, CGT_GRID_END},
    {ONE / 2, 0, CGT_GRID_END - ONE},
    {ONE, 0, CGT_GRID_END - ONE},
    {2 * ONE, 0, CGT_GRID_END - 2 * ONE},
    {3 * ONE, 0, CGT_GRID_END - 3 * ONE},
    {2 * ONE, 3, CGT_GRID_END - 3 * ONE},
    {4 * ONE, 4, CGT_GRID_END - 6 * ONE},
};

static int clamp_to_grid(int floor, int lane)
{
    return CLAMP(floor, -TESTS[lane].end - 1, TESTS[lane].end);
}

// Both ends are included.
static int simplest_step(int low, int high)
{
    if (low <= 0 && high >= 0)
        return 0;
    int sign = low > 0 ? 1 : -1, near = low > 0 ? low : -high, far = low > 0 ? high : -low;
    int integer = (near + ONE - 1) / ONE * ONE;
    if (integer <= far)
        return sign * integer;
    int finest = 31 - __builtin_clz((unsigned)((near - 1) ^ far));
    return sign * (far >> finest << finest);
}

// x <= G unless Right has a move to at most x, by the number avoidance theorem. If that leaves
// some x between the two sides' options, G is the simplest such x.
static inline void settle_lane(int floors[2][CGT_LANES], int lane, int left_best, int right_best)
{
    if (lane) {
        test_game test = TESTS[lane];
        left_best = MAX(left_best, floors[0][test.rest] + test.coupon);
        right_best = MAX(right_best, floors[1][test.rest] + test.coupon);
    }
    int low = clamp_to_grid(left_best, lane) + 1, high = -clamp_to_grid(right_best, lane) - 1;
    if (low <= high)
        low = high = simplest_step(low, high);
    floors[0][lane] = high;
    floors[1][lane] = -low;
}

static cgt_floors pack(int floors[2][CGT_LANES])
{
    cgt_floors packed = {0};
    for (int side = 0; side < 2; side++)
        for (int lane = 0; lane < CGT_LANES; lane++)
            packed.of[side][lane] = (int16_t)floors[side][lane];
    return packed;
}

cgt_floors cgt_floors_of_form(cgt_lanes left_best, cgt_lanes right_best)
{
    int floors[2][CGT_LANES];
#pragma GCC unroll 8
    for (int lane = 0; lane < CGT_LANES; lane++)
        settle_lane(floors, lane, left_best[lane], right_best[lane]);
    return pack(floors);
}

static int floor_of_nus(int floor, bool on_grid, int32_t ups, uint32_t nimber)
{
    bool at_least_number = ups > (nimber == 1) || (ups == 0 && nimber == 0);
    return clamp_to_grid(floor - (on_grid && !at_least_number), 0);
}

cgt_floors cgt_floors_of_nus(int floor, int ceiling, int32_t ups, uint32_t nimber)
{
    int floors[2][CGT_LANES];
    for (int lane = 0; lane <= STAR_LANE; lane++) {
        floors[0][lane] = floor_of_nus(floor, floor == ceiling, ups, nimber ^ (uint32_t)lane);
        floors[1][lane] = floor_of_nus(-ceiling, floor == ceiling, -ups, nimber ^ (uint32_t)lane);
    }
    // Beside a switch, a move in a number or an infinitesimal is never the best.
    for (int lane = STAR_LANE + 1; lane < CGT_LANES; lane++)
        settle_lane(floors, lane, -CGT_GRID_END - 1, -CGT_GRID_END - 1);
    return pack(floors);
}
