#include "src/sum/strategies/strategy.h"

#include "cgt/core/number.h"

const char *amz_strategy_name(amz_strategy strategy)
{
    static const char *const names[] = {"hotstrat", "thermostrat", "sentestrat"};
    return names[strategy];
}

// ---- Contests

// There must be space for one more.
static void add_fight(amz_contest *contest, const amz_fight *fight)
{
    if (!fight)
        return;
    size_t at = contest->count++;
    for (; at && contest->fights[at - 1]->id > fight->id; at--)
        contest->fights[at] = contest->fights[at - 1];
    contest->fights[at] = fight;
}

// No fight is colder than 0.
static cgt_game highest_temperature(const cgt_store *store, const amz_contest *contest)
{
    cgt_game highest = CGT_ZERO;
    for (size_t i = 0; i < contest->count; i++)
        if (cgt_number_compare(store, contest->fights[i]->temperature, highest) > 0)
            highest = contest->fights[i]->temperature;
    return highest;
}

amz_contest amz_contest_of(const cgt_store *store, const amz_remainder *components, size_t count,
                           cgt_side first)
{
    amz_contest contest = {.fights = g_new(const amz_fight *, count), .mover = first};
    for (size_t i = 0; i < count; i++)
        add_fight(&contest, components[i].fight);
    contest.ambient = highest_temperature(store, &contest);
    return contest;
}

amz_contest amz_contest_after(const cgt_store *store, const amz_contest *contest,
                              amz_contest_move move)
{
    const amz_fight *left = move.option.fight;
    amz_contest next = {.fights = g_new(const amz_fight *, contest->count),
                        .mover = cgt_opponent(contest->mover)};
    for (size_t i = 0; i < contest->count; i++)
        add_fight(&next, i == move.index ? left : contest->fights[i]);
    next.ambient = highest_temperature(store, &next);
    if (cgt_number_compare(store, contest->ambient, next.ambient) < 0)
        next.ambient = contest->ambient;
    if (left && cgt_number_compare(store, left->temperature, next.ambient) > 0)
        next.threat = left;
    return next;
}

void amz_contest_clear(amz_contest *contest)
{
    g_free(contest->fights);
}

static bool is_repeat(const amz_contest *contest, size_t index)
{
    return index && contest->fights[index] == contest->fights[index - 1];
}

GArray *amz_contest_moves(const amz_contest *contest)
{
    GArray *moves = g_array_new(false, false, sizeof(amz_contest_move));
    for (size_t i = 0; i < contest->count; i++) {
        const GArray *options = contest->fights[i]->options[contest->mover];
        for (guint k = 0; !is_repeat(contest, i) && k < options->len; k++) {
            amz_contest_move move = {i, g_array_index(options, amz_remainder, k)};
            g_array_append_val(moves, move);
        }
    }
    return moves;
}

// ---- Walls, as the mover sees them

typedef struct {
    cgt_store *store;
    cgt_thermometer *thermometer;
    const amz_contest *contest;
    bool stopped; // the walls are then meaningless
} view;

static cgt_game wall_of(view *seen, const amz_fight *fight, cgt_side side, cgt_game temperature)
{
    cgt_game wall = cgt_number_compare(seen->store, temperature, fight->temperature) >= 0
                        ? fight->mean
                        : cgt_wall_at(seen->thermometer, fight->value, side, temperature);
    seen->stopped |= wall == CGT_NONE;
    return wall == CGT_NONE ? CGT_ZERO : cgt_for_side(wall, seen->contest->mover);
}

// Where the fight stops, cooled, if the opponent starts.
static cgt_game far_wall(view *seen, const amz_fight *fight, cgt_game temperature)
{
    return fight ? wall_of(seen, fight, cgt_opponent(seen->contest->mover), temperature) : CGT_ZERO;
}

static cgt_game width_of(view *seen, const amz_fight *fight, cgt_game temperature)
{
    return cgt_number_add(seen->store, wall_of(seen, fight, seen->contest->mover, temperature),
                          cgt_negate(far_wall(seen, fight, temperature)));
}

static cgt_game greatest_width(view *seen, cgt_game temperature)
{
    cgt_game greatest = CGT_ZERO;
    for (size_t i = 0; i < seen->contest->count; i++) {
        cgt_game width = width_of(seen, seen->contest->fights[i], temperature);
        if (cgt_number_compare(seen->store, width, greatest) > 0)
            greatest = width;
    }
    return greatest;
}

// The mover's wall of the compound thermograph: all the far walls, and the greatest width.
static cgt_game compound_wall(view *seen, cgt_game temperature)
{
    cgt_game wall = greatest_width(seen, temperature);
    for (size_t i = 0; i < seen->contest->count; i++)
        wall = cgt_number_add(seen->store, wall,
                              far_wall(seen, seen->contest->fights[i], temperature));
    return wall;
}

// The least temperature at which the compound wall is furthest out. That wall is convex between the
// fights' bends, so only those and 0 need be tried.
static cgt_game thermostat_setting(view *seen)
{
    cgt_game setting = CGT_ZERO, furthest = compound_wall(seen, CGT_ZERO);
    for (size_t i = 0; i < seen->contest->count; i++) {
        const GArray *bends = seen->contest->fights[i]->bends;
        for (guint k = 0; k < bends->len; k++) {
            cgt_game bend = g_array_index(bends, cgt_game, k), wall = compound_wall(seen, bend);
            int order = cgt_number_compare(seen->store, wall, furthest);
            if (order > 0 || (order == 0 && cgt_number_compare(seen->store, bend, setting) < 0)) {
                setting = bend;
                furthest = wall;
            }
        }
    }
    return setting;
}

// ---- The strategies

// Adds the moves in one fight that leave its far wall furthest out.
static void add_orthodox_moves(view *seen, size_t index, cgt_game temperature, GArray *moves)
{
    cgt_side mover = seen->contest->mover;
    const GArray *options = seen->contest->fights[index]->options[mover];
    guint earlier = moves->len;
    cgt_game furthest = CGT_NONE;
    for (guint i = 0; i < options->len; i++) {
        amz_contest_move move = {index, g_array_index(options, amz_remainder, i)};
        cgt_game wall = cgt_number_add(seen->store, cgt_for_side(move.option.settled, mover),
                                       far_wall(seen, move.option.fight, temperature));
        int order = i ? cgt_number_compare(seen->store, wall, furthest) : 1;
        if (order > 0)
            g_array_set_size(moves, earlier);
        if (order >= 0) {
            g_array_append_val(moves, move);
            furthest = wall;
        }
    }
}

GArray *amz_strategy_moves(amz_analyser *analyser, const amz_contest *contest,
                           amz_strategy strategy)
{
    view seen = {analyser->store, analyser->thermometer, contest, false};
    cgt_game highest = highest_temperature(seen.store, contest);
    cgt_game temperature = strategy == AMZ_HOTSTRAT      ? highest
                           : strategy == AMZ_THERMOSTRAT ? thermostat_setting(&seen)
                                                         : contest->ambient;
    cgt_game widest = strategy == AMZ_THERMOSTRAT ? greatest_width(&seen, temperature) : CGT_NONE;
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(amz_contest_move));
    for (size_t i = 0; i < contest->count; i++) {
        const amz_fight *fight = contest->fights[i];
        bool is_chosen = fight->temperature == highest;
        // Where every width is 0, the fights that have only just frozen count as the widest.
        if (strategy == AMZ_THERMOSTRAT && widest != CGT_ZERO)
            is_chosen = width_of(&seen, fight, temperature) == widest;
        else if (strategy == AMZ_SENTESTRAT && contest->threat)
            is_chosen = fight == contest->threat;
        if (is_chosen && !is_repeat(contest, i))
            add_orthodox_moves(&seen, i, temperature, moves);
    }
    return seen.stopped ? NULL : g_steal_pointer(&moves);
}
