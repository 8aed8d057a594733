#include "regions/territory/bounds.h"

#include "regions/board/topology.h"

#include <string.h>

#define CACHE_SIZE ((size_t)1 << 13)
#define FILLS_TRIED 4
#define PLANS_TRIED 32
#define DOOR_CHOICES 9
#define LAST_ROUND (1 << 20)
#define EFFORT_PER_ROUND 64

typedef struct {
    amz_range moves; // `max` allows for every way of moving only where there is no door
    amz_bits idle;   // doors that `min` leaves where they are
} yield;

typedef struct {
    amz_bits empty, amazons, doors;
    uint8_t stride, min, max;
    uint64_t idle; // a bit for each door, the lowest first
} cached_yield;

struct amz_counter {
    cgt_budget *budget;
    amz_territory_solver *territory_solver;
    uint64_t effort, doubts;
    cached_yield *cache; // may be NULL
};

amz_counter *amz_counter_new(cgt_budget *budget)
{
    amz_counter *counter = g_new(amz_counter, 1);
    *counter = (amz_counter){budget, amz_territory_solver_new(budget), 0, 0,
                             cgt_budget_try_alloc(budget, CACHE_SIZE * sizeof(cached_yield))};
    return counter;
}

void amz_counter_free(amz_counter *counter)
{
    if (!counter)
        return;
    if (counter->cache)
        cgt_budget_release(counter->budget, counter->cache, CACHE_SIZE * sizeof(cached_yield));
    amz_territory_solver_free(counter->territory_solver);
    g_free(counter);
}

void amz_counter_set_effort(amz_counter *counter, uint64_t effort)
{
    if (counter->effort == effort)
        return;
    if (counter->cache && counter->doubts)
        memset(counter->cache, 0, CACHE_SIZE * sizeof(cached_yield));
    counter->effort = effort;
    counter->doubts = 0;
}

uint64_t amz_counter_doubts(const amz_counter *counter)
{
    return counter->doubts;
}

// The search for what each door should do: stay, or step in and shoot back.
typedef struct {
    amz_territory_solver *territory_solver;
    yield best;
    int fills_left, plans_left;
    uint64_t effort; // for each fill
    GArray *steps;   // NULL, or those of the best plan, as amz_room_move
} planner;

typedef struct plan {
    amz_room room;
    amz_bits idle;
    int made; // moves so far
    int most; // that it could come to
    const struct plan *before;
} plan;

static plan plan_step(const plan *before, amz_bits door, amz_bits to)
{
    plan next = *before;
    next.before = before;
    amz_room *room = &next.room;
    room->amazons[AMZ_BLACK] ^= door | to;
    room->empty ^= to;
    room->empty &= amz_flood(room->amazons[AMZ_BLACK], amz_room_squares(room), room->stride);
    next.idle |= to ? 0 : door;
    next.made += to != 0;
    next.most = next.made + amz_count(room->empty);
    return next;
}

static void list_steps(const plan *done, GArray *steps)
{
    g_array_set_size(steps, 0);
    for (; done->before; done = done->before) {
        amz_bits was = done->before->room.amazons[AMZ_BLACK], is = done->room.amazons[AMZ_BLACK];
        uint8_t door = (uint8_t)amz_lowest(was & ~is);
        if (is & ~was)
            g_array_prepend_vals(steps,
                                 &(amz_room_move){door, (uint8_t)amz_lowest(is & ~was), door}, 1);
    }
}

static void finish_plan(planner *search, const plan *done)
{
    int moves =
        done->made + amz_territory_range(search->territory_solver, &done->room, search->effort).min;
    if (moves > search->best.moves.min) {
        search->best.moves.min = moves;
        search->best.idle = done->idle;
        if (search->steps)
            list_steps(done, search->steps);
    }
    search->fills_left--;
}

static void plan_doors(planner *search, const plan *before, amz_bits doors)
{
    if (!doors) {
        finish_plan(search, before);
        return;
    }
    amz_bits door = amz_lowest_bit(doors);
    plan choices[DOOR_CHOICES] = {plan_step(before, door, 0)};
    int count = 1;
    for (amz_bits to = amz_around(door, before->room.stride) & before->room.empty; to; to &= to - 1)
        choices[count++] = plan_step(before, door, amz_lowest_bit(to));
    while (search->fills_left > 0 && search->plans_left > 0) {
        plan *widest = choices;
        for (int i = 1; i < count; i++)
            if (choices[i].most > widest->most)
                widest = &choices[i];
        if (widest->most <= search->best.moves.min)
            return;
        plan_doors(search, widest, doors ^ door);
        widest->most = 0;
        search->plans_left--;
    }
}

static yield yield_of(amz_counter *counter, const amz_estate *land);

static yield work_out_yield(amz_counter *counter, const amz_estate *land)
{
    yield total = {{0, 0}, 0};
    amz_room rest = land->room, part;
    if (!amz_take_room(&rest, &part))
        return total;
    if (amz_room_squares(&rest)) {
        do {
            yield some =
                yield_of(counter, &(amz_estate){part, land->doors & part.amazons[AMZ_BLACK], 0});
            total.moves.min += some.moves.min;
            total.moves.max += some.moves.max;
            total.idle |= some.idle;
        } while (amz_take_room(&rest, &part));
        return total;
    }
    if (!land->doors) {
        amz_range moves = amz_territory_range(counter->territory_solver, &part, counter->effort);
        counter->doubts += moves.min < moves.max;
        return (yield){moves, 0};
    }
    int size = amz_count(part.empty);
    planner search = {
        counter->territory_solver, {{0, size}, land->doors}, FILLS_TRIED, PLANS_TRIED, .effort = 0};
    plan_doors(&search, &(plan){part, .most = size}, land->doors);
    return search.best;
}

static uint64_t pack(amz_bits some, amz_bits all)
{
    uint64_t packed = 0;
    for (uint64_t bit = 1; all; all &= all - 1, bit <<= 1)
        packed |= some & amz_lowest_bit(all) ? bit : 0;
    return packed;
}

static amz_bits unpack(uint64_t packed, amz_bits all)
{
    amz_bits some = 0;
    for (; packed; all &= all - 1, packed >>= 1)
        some |= packed & 1 ? amz_lowest_bit(all) : 0;
    return some;
}

static yield yield_of(amz_counter *counter, const amz_estate *land)
{
    amz_bits empty = land->room.empty, amazons = land->room.amazons[AMZ_BLACK], doors = land->doors;
    if (!amazons)
        return (yield){{0, 0}, 0};
    if (!counter->cache)
        return work_out_yield(counter, land);
    uint8_t stride = (uint8_t)land->room.stride;
    uint64_t hash = amz_mix_bits(amz_mix_bits(0, empty), amazons ^ doors << 1);
    cached_yield *slot = &counter->cache[hash % CACHE_SIZE];
    if (slot->empty == empty && slot->amazons == amazons && slot->doors == doors &&
        slot->stride == stride)
        return (yield){{slot->min, slot->max}, unpack(slot->idle, doors)};
    yield found = work_out_yield(counter, land);
    *slot = (cached_yield){empty,
                           amazons,
                           doors,
                           stride,
                           (uint8_t)found.moves.min,
                           (uint8_t)found.moves.max,
                           pack(found.idle, doors)};
    return found;
}

amz_range amz_counter_territory(amz_counter *counter, const amz_room *room)
{
    amz_estate land = {{room->empty, {room->amazons[0] | room->amazons[1], 0}, room->stride},
                       .doors = 0};
    return yield_of(counter, &land).moves;
}

int amz_counter_exact_territory(amz_counter *counter, const amz_room *room)
{
    amz_range moves = amz_counter_territory(counter, room);
    return moves.min == moves.max ? moves.min
                                  : amz_territory_moves(counter->territory_solver, room);
}

// The opponent's amazons, and the squares that she can reach while those of `side` stand still.
static amz_bits exposed_squares(const amz_room *room, cgt_side side)
{
    amz_bits theirs = room->amazons[cgt_opponent(side)];
    return amz_flood(theirs, room->empty | theirs, room->stride);
}

amz_bits amz_guarded_squares(const amz_room *room, cgt_side side)
{
    amz_bits hidden = room->empty & ~exposed_squares(room, side);
    return hidden & amz_flood(room->amazons[side], hidden | room->amazons[side], room->stride);
}

amz_bits amz_contested_squares(const amz_room *room)
{
    return room->empty & exposed_squares(room, AMZ_BLACK) & exposed_squares(room, AMZ_WHITE);
}

amz_bits amz_blockers(const amz_room *room, cgt_side side)
{
    return room->amazons[side] & amz_around(exposed_squares(room, side), room->stride) &
           amz_around(amz_guarded_squares(room, side), room->stride);
}

// Each move of the opponent's takes at most two squares, so the step that is made after k of them
// needs 2k + 1 squares to choose from. Amazons join forces until they have that many.
static void count_steps(const amz_room *room, amz_tally *tally)
{
    amz_bits pools[2] = {0, 0};
    for (amz_bits idle = tally->idle; idle; idle &= idle - 1) {
        amz_bits near = amz_around(amz_lowest_bit(idle), room->stride) & tally->exposed;
        for (int late = 0; late < 2; late++) {
            pools[late] |= near & ~tally->stepped[late];
            if (amz_count(pools[late]) <= 2 * (tally->steps[late] + late))
                continue;
            tally->steps[late]++;
            tally->stepped[late] |= pools[late];
            pools[late] = 0;
        }
    }
}

static amz_estate estate_of(const amz_room *room, cgt_side side, amz_bits guarded, amz_bits facing)
{
    amz_bits workers = room->amazons[side] & amz_around(guarded, room->stride);
    return (amz_estate){{guarded, {workers, 0}, room->stride}, workers & facing, 0};
}

amz_estate amz_guarded_estate(const amz_room *room, cgt_side side)
{
    amz_bits exposed = exposed_squares(room, side);
    return estate_of(room, side, room->empty & ~exposed, amz_around(exposed, room->stride));
}

bool amz_counter_take_estate(amz_counter *counter, amz_estate *rest, amz_estate *part)
{
    if (!amz_take_room(&rest->room, &part->room))
        return false;
    part->doors = rest->doors & part->room.amazons[AMZ_BLACK];
    yield sure = yield_of(counter, part);
    *part = (amz_estate){amz_room_within(&part->room, ~sure.idle), part->doors & ~sure.idle,
                         sure.moves.min};
    return true;
}

// The count may have drawn on searches that are forgotten, so this tries harder until it matches.
bool amz_counter_fill(amz_counter *counter, const amz_estate *part, GArray *moves)
{
    int size = amz_count(part->room.empty);
    planner search = {counter->territory_solver, .steps = moves};
    for (int round = 1; part->doors && search.best.moves.min < part->moves; round *= 2) {
        if (round > LAST_ROUND || (round > 1 && !cgt_budget_ok(counter->budget)))
            return false;
        search.fills_left = FILLS_TRIED * round;
        search.plans_left = PLANS_TRIED * round;
        search.effort = (uint64_t)(round - 1) * EFFORT_PER_ROUND;
        plan_doors(&search, &(plan){part->room, .most = size}, part->doors);
    }
    amz_room rest = amz_room_within(&part->room, ~search.best.idle);
    for (guint i = 0; i < moves->len; i++)
        rest = amz_room_after(&rest, AMZ_BLACK, g_array_index(moves, amz_room_move, i));
    return amz_territory_fill_to(counter->territory_solver, &rest, part->moves - (int)moves->len,
                                 moves);
}

amz_tally amz_counter_tally(amz_counter *counter, const amz_room *room, cgt_side side, int wanted)
{
    amz_bits exposed = exposed_squares(room, side), guarded = room->empty & ~exposed;
    amz_bits facing = room->amazons[side] & amz_around(exposed, room->stride);
    amz_tally tally = {.plain = AMZ_NO_TALLY, .exposed = exposed & room->empty};
    int theirs = amz_count(tally.exposed);
    if (amz_count(guarded) - theirs + 2 * amz_count(facing) < wanted)
        return tally;
    amz_estate land = estate_of(room, side, guarded, facing);
    yield sure = yield_of(counter, &land);
    tally.plain = sure.moves.min - theirs;
    tally.idle = (facing & ~land.doors) | sure.idle;
    count_steps(room, &tally);
    return tally;
}

int amz_counter_defect(amz_counter *counter, const amz_room *room, cgt_side side)
{
    amz_room theirs = amz_room_within(room, exposed_squares(room, side));
    return amz_count(theirs.empty) - amz_counter_territory(counter, &theirs).max;
}

static int sure_lead(amz_counter *counter, const amz_room *room, cgt_side side)
{
    amz_tally tally = amz_counter_tally(counter, room, side, AMZ_NO_TALLY);
    return amz_tally_lead(&tally, false, amz_counter_defect(counter, room, side));
}

amz_range amz_room_bounds(amz_territory_solver *territory_solver, const amz_room *room)
{
    amz_counter counter = {.territory_solver = territory_solver};
    amz_range total = {0, 0};
    for (amz_room rest = *room, part; amz_take_room(&rest, &part);) {
        total.min += sure_lead(&counter, &part, AMZ_BLACK);
        total.max -= sure_lead(&counter, &part, AMZ_WHITE);
    }
    return total;
}
