// Counts a territory's moves: a greedy fill, and a search where that leaves squares over.
// Inside this file the amazons are always Black's.
#include "regions/territory/territory.h"

#include "regions/board/moves.h"
#include "regions/board/topology.h"

#include <string.h>

#define FIRST_CAPACITY ((size_t)1 << 8)
#define LAST_CAPACITY ((size_t)1 << 21)
#define FIRST_EFFORT 64
#define POLL_INTERVAL 64

// A connected territory, shifted down to bit 0. A free slot has no amazons.
typedef struct {
    amz_bits empty, amazons;
    uint8_t stride, min, max;
} entry;

struct amz_territory_solver {
    cgt_budget *budget;
    entry *entries;
    size_t capacity, used;
    uint64_t effort; // positions that the search may still visit
    uint64_t random; // varies the order of moves from one attempt to the next
};

typedef enum { NO, YES, UNKNOWN } answer;

amz_territory_solver *amz_territory_solver_new(cgt_budget *budget)
{
    amz_territory_solver *solver = g_new0(amz_territory_solver, 1);
    solver->budget = budget;
    return solver;
}

void amz_territory_solver_free(amz_territory_solver *solver)
{
    if (solver && solver->entries)
        cgt_budget_release(solver->budget, solver->entries, solver->capacity * sizeof(entry));
    g_free(solver);
}

static entry key_of(const amz_room *part)
{
    int shift = amz_lowest(amz_room_squares(part));
    return (entry){part->empty >> shift, part->amazons[AMZ_BLACK] >> shift, (uint8_t)part->stride,
                   0, 0};
}

static entry *slot_of(const amz_territory_solver *solver, const entry *key)
{
    for (size_t at = amz_mix_bits(amz_mix_bits(key->stride, key->empty), key->amazons);; at++) {
        entry *slot = &solver->entries[at & (solver->capacity - 1)];
        if (!slot->amazons || (slot->empty == key->empty && slot->amazons == key->amazons &&
                               slot->stride == key->stride))
            return slot;
    }
}

// Doubles the table, or empties it when it may not grow.
static void make_space(amz_territory_solver *solver)
{
    entry *old = solver->entries;
    size_t count = solver->capacity, bytes = MAX(2 * count, FIRST_CAPACITY) * sizeof(entry);
    entry *grown = NULL;
    if (!old)
        grown = cgt_budget_alloc(solver->budget, bytes);
    else if (count < LAST_CAPACITY && bytes < cgt_budget_memory_left(solver->budget) / 4)
        grown = cgt_budget_try_alloc(solver->budget, bytes);
    if (old && !grown) {
        memset(old, 0, count * sizeof(entry));
        solver->used = 0;
        return;
    }
    solver->entries = grown;
    solver->capacity = bytes / sizeof(entry);
    if (!old)
        return;
    for (size_t i = 0; i < count; i++)
        if (old[i].amazons)
            *slot_of(solver, &old[i]) = old[i];
    cgt_budget_release(solver->budget, old, count * sizeof(entry));
}

static void remember(amz_territory_solver *solver, const amz_room *part, amz_range range)
{
    if (2 * solver->used >= solver->capacity)
        make_space(solver);
    entry key = key_of(part);
    key.min = (uint8_t)range.min;
    key.max = (uint8_t)range.max;
    entry *slot = slot_of(solver, &key);
    solver->used += !slot->amazons;
    *slot = key;
}

static amz_room as_black(const amz_room *room)
{
    return (amz_room){room->empty, {room->amazons[0] | room->amazons[1], 0}, room->stride};
}

static amz_room_move move_of(amz_bits from, amz_bits to, amz_bits arrow)
{
    return (amz_room_move){(uint8_t)amz_lowest(from), (uint8_t)amz_lowest(to),
                           (uint8_t)amz_lowest(arrow)};
}

// Burns the loosest square that splits nothing, from the best joined square that sees it.
static bool peel(const amz_room *room, amz_room_move *move)
{
    amz_topology topology = amz_topology_of(amz_room_squares(room), room->stride);
    amz_bits best = 0, mover = 0, steps = 0;
    for (amz_bits rest = room->amazons[AMZ_BLACK]; rest; rest &= rest - 1) {
        amz_bits from = amz_lowest_bit(rest),
                 reach = amz_queen_reach(from, room->empty, room->stride);
        amz_bits targets = amz_queen_reach(reach, room->empty | from, room->stride);
        amz_bits loosest = amz_least_joined(&topology, (targets & topology.harmless) | best);
        if (loosest && !(loosest & best)) {
            best = amz_lowest_bit(loosest);
            mover = from;
            steps = reach;
        }
    }
    if (!best)
        return false;
    steps &= amz_queen_reach(best, room->empty | mover, room->stride);
    *move = move_of(mover, amz_most_joined(&topology, steps), best);
    return true;
}

// Steps and shoots back, keeping as many squares as possible.
static bool step_aside(const amz_room *room, amz_room_move *move)
{
    amz_bits amazons = room->amazons[AMZ_BLACK];
    int most = 0;
    for (amz_bits rest = amazons; rest; rest &= rest - 1) {
        amz_bits from = amz_lowest_bit(rest), squares = amz_room_squares(room) ^ from;
        for (amz_bits to = amz_around(from, room->stride) & room->empty; to; to &= to - 1) {
            int kept =
                amz_count(amz_flood(amazons ^ from ^ amz_lowest_bit(to), squares, room->stride));
            if (kept > most) {
                most = kept;
                *move = move_of(from, to, from);
            }
        }
    }
    return most > 0;
}

// `moves` may be NULL.
static int fill_greedily(amz_room room, GArray *moves)
{
    int count = 0;
    for (amz_room_move move; peel(&room, &move) || step_aside(&room, &move); count++) {
        room = amz_room_after(&room, AMZ_BLACK, move);
        if (moves)
            g_array_append_val(moves, move);
    }
    return count;
}

// What is known of a connected territory without search.
static amz_range known_range(const amz_territory_solver *solver, const amz_room *part)
{
    int size = amz_count(part->empty);
    if (size == 0)
        return (amz_range){0, 0};
    if (solver->used) {
        entry key = key_of(part);
        const entry *slot = slot_of(solver, &key);
        if (slot->amazons)
            return (amz_range){slot->min, slot->max};
    }
    return (amz_range){fill_greedily(*part, NULL), size};
}

static bool spend_effort(amz_territory_solver *solver)
{
    if (solver->effort % POLL_INTERVAL == 0 && !cgt_budget_spend(solver->budget, POLL_INTERVAL))
        solver->effort = 0;
    if (!solver->effort)
        return false;
    solver->effort--;
    return true;
}

static amz_bits pick(amz_territory_solver *solver, amz_bits squares)
{
    solver->random = solver->random * 6364136223846793005 + 1442695040888963407;
    amz_bits high = squares & -amz_bit((int)(solver->random >> 57));
    return amz_lowest_bit(high ? high : squares);
}

static answer room_lasts(amz_territory_solver *solver, amz_room room, int need);

// Whether some move that burns `arrow` starts a sequence of `need`.
static answer arrow_lasts(amz_territory_solver *solver, const amz_room *part, amz_bits arrow,
                          int need)
{
    for (amz_bits rest = part->amazons[AMZ_BLACK]; rest; rest &= rest - 1) {
        amz_bits from = amz_lowest_bit(rest);
        if (!(arrow & (part->empty | from)))
            continue;
        amz_bits steps = amz_queen_reach(from, part->empty, part->stride) &
                         amz_queen_reach(arrow, part->empty | from, part->stride);
        for (amz_bits to; steps; steps ^= to) {
            to = pick(solver, steps);
            amz_room next = amz_room_after(part, AMZ_BLACK, move_of(from, to, arrow));
            answer found = room_lasts(solver, next, need - 1);
            if (found != NO)
                return found;
        }
    }
    return NO;
}

static answer some_move_lasts(amz_territory_solver *solver, const amz_room *part, int need)
{
    amz_bits arrows = amz_room_squares(part);
    amz_topology topology = amz_topology_of(arrows, part->stride);
    for (amz_bits arrow; arrows; arrows ^= arrow) {
        amz_bits harmless = arrows & topology.harmless;
        arrow = pick(solver, amz_least_joined(&topology, harmless ? harmless : arrows));
        answer found = arrow_lasts(solver, part, arrow, need);
        if (found != NO)
            return found;
    }
    return NO;
}

// Whether a connected territory holds `need` moves. Narrows its known range to match.
static answer part_lasts(amz_territory_solver *solver, const amz_room *part, amz_range *range,
                         int need)
{
    if (need <= range->min || need > range->max)
        return need <= range->min ? YES : NO;
    answer found = spend_effort(solver) ? some_move_lasts(solver, part, need) : UNKNOWN;
    if (found == YES)
        range->min = need;
    if (found == NO)
        range->max = need - 1;
    if (found != UNKNOWN)
        remember(solver, part, *range);
    return found;
}

// Narrows the range for as long as the effort lasts.
static void narrow(amz_territory_solver *solver, const amz_room *part, amz_range *range)
{
    while (range->min < range->max && part_lasts(solver, part, range, range->max) != UNKNOWN)
        continue;
}

// The smaller parts are counted exactly, which leaves one question for the largest.
static answer room_lasts(amz_territory_solver *solver, amz_room room, int need)
{
    if (need <= 0)
        return YES;
    amz_bits squares = amz_flood(room.amazons[AMZ_BLACK], amz_room_squares(&room), room.stride);
    if (amz_count(squares & room.empty) < need)
        return NO;
    amz_room largest = {0}, part;
    amz_take_room(&room, &largest);
    while (amz_take_room(&room, &part)) {
        if (amz_count(part.empty) > amz_count(largest.empty)) {
            amz_room smaller = largest;
            largest = part;
            part = smaller;
        }
        amz_range range = known_range(solver, &part);
        narrow(solver, &part, &range);
        if (range.min < range.max)
            return UNKNOWN;
        need -= range.min;
    }
    amz_range range = known_range(solver, &largest);
    return part_lasts(solver, &largest, &range, need);
}

// A fill that exists is found sooner by fresh attempts than by one long search, so the search
// restarts with more effort each time, working on both ends of the range.
static amz_range part_range(amz_territory_solver *solver, const amz_room *part, uint64_t effort)
{
    amz_range range = known_range(solver, part);
    for (uint64_t attempt = FIRST_EFFORT; range.min < range.max; attempt += attempt / 4) {
        if (!effort || !cgt_budget_ok(solver->budget))
            break;
        uint64_t share = MIN(attempt, effort);
        effort -= share;
        solver->effort = share - share / 2;
        while (part_lasts(solver, part, &range, range.min + 1) == YES)
            continue;
        solver->effort += share / 2;
        narrow(solver, part, &range);
    }
    return range;
}

amz_range amz_territory_range(amz_territory_solver *solver, const amz_room *room, uint64_t effort)
{
    amz_range total = {0, 0};
    for (amz_room rest = as_black(room), part; amz_take_room(&rest, &part);) {
        amz_range range = part_range(solver, &part, effort);
        total.min += range.min;
        total.max += range.max;
    }
    return total;
}

int amz_territory_moves(amz_territory_solver *solver, const amz_room *room)
{
    amz_range range = amz_territory_range(solver, room, UINT64_MAX);
    return range.min == range.max ? range.min : -1;
}

// Finds a move that starts a sequence of `need`, given that there is one.
static bool find_lasting_move(amz_territory_solver *solver, const amz_room *part, int need,
                              amz_room_move *move)
{
    for (uint64_t effort = 0;; effort = 2 * effort + 1) {
        bool open = false;
        amz_move_generator moves = amz_generate_moves(part, AMZ_BLACK);
        while (amz_next_move(&moves, move)) {
            solver->effort = effort;
            answer found = room_lasts(solver, amz_room_after(part, AMZ_BLACK, *move), need - 1);
            if (found == YES)
                return true;
            open |= found == UNKNOWN;
        }
        if (!open || !cgt_budget_ok(solver->budget))
            return false;
    }
}

bool amz_territory_first_move(amz_territory_solver *solver, const amz_room *room, int count,
                              amz_room_move *move)
{
    amz_room part = as_black(room);
    if (fill_greedily(part, NULL) >= count)
        return peel(&part, move) || step_aside(&part, move);
    return find_lasting_move(solver, &part, count, move);
}

bool amz_territory_fill_to(amz_territory_solver *solver, const amz_room *room, int count,
                           GArray *moves)
{
    amz_room rest = as_black(room);
    for (amz_room_move move; fill_greedily(rest, NULL) < count; count--) {
        if (!find_lasting_move(solver, &rest, count, &move))
            return false;
        g_array_append_val(moves, move);
        rest = amz_room_after(&rest, AMZ_BLACK, move);
    }
    fill_greedily(rest, moves);
    return true;
}

static bool fill_part(amz_territory_solver *solver, const amz_room *part, GArray *moves)
{
    amz_range range = part_range(solver, part, UINT64_MAX);
    bool greedy_is_best = fill_greedily(*part, NULL) == range.max;
    amz_room_move move;
    if (greedy_is_best || range.min < range.max ||
        !find_lasting_move(solver, part, range.min, &move)) {
        fill_greedily(*part, moves);
        return greedy_is_best;
    }
    g_array_append_val(moves, move);
    amz_room next = amz_room_after(part, AMZ_BLACK, move);
    return amz_territory_fill(solver, &next, moves);
}

bool amz_territory_fill(amz_territory_solver *solver, const amz_room *room, GArray *moves)
{
    bool longest = true;
    for (amz_room rest = as_black(room), part; amz_take_room(&rest, &part);)
        longest &= fill_part(solver, &part, moves);
    return longest;
}
