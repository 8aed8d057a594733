#include "cgt/thermo/thermograph.h"

#include "cgt/core/store.h"
#include "cgt/support/memo.h"
#include "cgt/thermo/wall.h"

// One game's thermograph. Its walls are runs of a table's corners.
typedef struct {
    cgt_game temperature;
    uint32_t start[2], count[2];
} reading;

// Thermographs from one temperature up.
typedef struct {
    cgt_store *store;
    cgt_game floor;
    cgt_memo numbers; // from a game or its negative to its place in `readings`, counted from 1
    GArray *readings, *corners;
    GPtrArray *workspaces; // one for each depth of recursion
    size_t charged;
} table;

typedef struct {
    GArray *scaffolds[2], *walls[2]; // of cgt_corner
    GArray *waiting[2];              // of candidate
} workspace;

// An option, and the most that it can add to a scaffold from temperature 0 up.
typedef struct {
    cgt_game option;
    cgt_corner reach;
} candidate;

// Means and temperatures need only the walls from 0 up, where most options can be skipped.
struct cgt_thermometer {
    table warm, whole;
};

static cgt_game key_of(cgt_game game)
{
    return MIN(game, cgt_negate(game));
}

static void free_workspace(void *data)
{
    workspace *space = data;
    for (int side = 0; side < 2; side++) {
        g_array_unref(space->scaffolds[side]);
        g_array_unref(space->walls[side]);
        g_array_unref(space->waiting[side]);
    }
    g_free(space);
}

static workspace *empty_workspace(table *known, size_t depth)
{
    if (depth == known->workspaces->len) {
        workspace *space = g_new(workspace, 1);
        for (int side = 0; side < 2; side++) {
            space->scaffolds[side] = g_array_new(false, false, sizeof(cgt_corner));
            space->walls[side] = g_array_new(false, false, sizeof(cgt_corner));
            space->waiting[side] = g_array_new(false, false, sizeof(candidate));
        }
        g_ptr_array_add(known->workspaces, space);
    }
    workspace *space = known->workspaces->pdata[depth];
    for (int side = 0; side < 2; side++) {
        g_array_set_size(space->scaffolds[side], 0);
        g_array_set_size(space->waiting[side], 0);
    }
    return space;
}

static void table_init(table *known, cgt_store *store, cgt_game floor)
{
    *known = (table){.store = store,
                     .floor = floor,
                     .numbers = {.budget = cgt_store_budget(store)},
                     .readings = g_array_new(false, false, sizeof(reading)),
                     .corners = g_array_new(false, false, sizeof(cgt_corner)),
                     .workspaces = g_ptr_array_new_with_free_func(free_workspace)};
}

static void table_clear(table *known)
{
    cgt_budget_refund(known->numbers.budget, known->charged);
    cgt_memo_clear(&known->numbers);
    g_array_unref(known->readings);
    g_array_unref(known->corners);
    g_ptr_array_unref(known->workspaces);
}

static const reading *record(table *known, cgt_game game, cgt_game temperature,
                             const cgt_line walls[2])
{
    reading entry = {.temperature = temperature};
    for (int side = 0; side < 2; side++) {
        entry.start[side] = known->corners->len;
        entry.count[side] = (uint32_t)walls[side].count;
        g_array_append_vals(known->corners, walls[side].corners, entry.count[side]);
    }
    g_array_append_val(known->readings, entry);
    cgt_memo_set(&known->numbers, game, known->readings->len);

    size_t bytes = 2 * (sizeof entry + (walls[0].count + walls[1].count) * sizeof(cgt_corner));
    cgt_budget_charge(known->numbers.budget, bytes);
    known->charged += bytes;
    return &g_array_index(known->readings, reading, known->readings->len - 1);
}

static const reading *record_mast(table *known, cgt_game game, cgt_game mean)
{
    cgt_corner masts[] = {{CGT_NONE, mean}, {CGT_NONE, cgt_negate(mean)}};
    return record(known, game, known->floor, (cgt_line[]){{&masts[0], 1}, {&masts[1], 1}});
}

// Good until the table next grows.
static cgt_line wall_of(const table *known, const reading *entry, cgt_game game, cgt_side side)
{
    cgt_side stored = game == key_of(game) ? side : cgt_opponent(side);
    return (cgt_line){&g_array_index(known->corners, cgt_corner, entry->start[stored]),
                      entry->count[stored]};
}

static cgt_game mean_of(const table *known, const reading *entry, cgt_game game)
{
    cgt_line wall = wall_of(known, entry, game, CGT_LEFT);
    return wall.corners[wall.count - 1].level;
}

static const reading *measure(table *known, cgt_game game, size_t depth);

static bool add_option(table *known, GArray *scaffold, cgt_game option, cgt_side side, size_t depth)
{
    const reading *entry = measure(known, option, depth + 1);
    if (entry)
        cgt_scaffold_add(known->store, scaffold, wall_of(known, entry, option, cgt_opponent(side)),
                         known->floor);
    return entry != NULL;
}

// Sets the walls from the scaffolds, and returns the temperature.
static cgt_game raise_walls(const table *known, workspace *space)
{
    cgt_store *store = known->store;
    cgt_line scaffolds[] = {cgt_line_of(space->scaffolds[0]), cgt_line_of(space->scaffolds[1])};
    cgt_game temperature = cgt_scaffolds_meet(store, scaffolds, known->floor);
    cgt_game mean = cgt_line_at(store, scaffolds[CGT_LEFT], temperature);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        cgt_wall_set(store, space->walls[side], scaffolds[side], cgt_seen_by(mean, side),
                     known->floor);
    return temperature;
}

static cgt_game build_from_all(table *known, workspace *space, cgt_game game, size_t depth)
{
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        for (size_t i = cgt_option_count(known->store, game, side); i-- > 0;)
            if (!add_option(known, space->scaffolds[side], cgt_option(known->store, game, side, i),
                            side, depth))
                return CGT_NONE;
    return raise_walls(known, space);
}

static void list_candidates(cgt_store *store, GArray *waiting, cgt_game game, cgt_side side)
{
    g_array_set_size(waiting, (guint)cgt_option_count(store, game, side));
    for (guint i = 0; i < waiting->len; i++) {
        cgt_game option = cgt_option(store, game, side, i);
        g_array_index(waiting, candidate, i) =
            (candidate){option,
                        {cgt_seen_by(cgt_stop_of(store, option, side), side),
                         cgt_seen_by(cgt_stop_of(store, option, cgt_opponent(side)), side)}};
    }
}

// Takes out the option with the best stop among those that could rise above the wall.
static cgt_game take_candidate(const cgt_store *store, GArray *waiting, cgt_line wall)
{
    const candidate *all = (const void *)waiting->data, *best = NULL;
    for (guint i = 0; i < waiting->len; i++)
        if ((!best || cgt_number_compare(store, all[i].reach.level, best->reach.level) > 0) &&
            !cgt_line_covers(store, wall, all[i].reach))
            best = &all[i];
    if (!best)
        return CGT_NONE;
    cgt_game option = best->option;
    g_array_remove_index_fast(waiting, (guint)(best - all));
    return option;
}

// An option that stays under the final wall leaves the scaffold as it is up to the mast, so its
// subgames need no visit. The first two options give the stops, so the scaffolds always meet.
static cgt_game build_from_few(table *known, workspace *space, cgt_game game, size_t depth)
{
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        list_candidates(known->store, space->waiting[side], game, side);
        g_array_set_size(space->walls[side], 0);
    }
    for (cgt_game temperature = CGT_NONE;; temperature = raise_walls(known, space)) {
        bool settled = true;
        for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
            cgt_game option =
                take_candidate(known->store, space->waiting[side], cgt_line_of(space->walls[side]));
            if (option == CGT_NONE)
                continue;
            settled = false;
            if (!add_option(known, space->scaffolds[side], option, side, depth))
                return CGT_NONE;
        }
        if (settled)
            return temperature;
    }
}

// More than two ups, or a nimber past *2, changes no wall and no scaffold.
static cgt_game with_few_options(cgt_store *store, cgt_game game)
{
    cgt_nus parts;
    if (!cgt_as_nus(store, game, &parts))
        return game;
    parts.ups = CLAMP(parts.ups, -2, 2);
    parts.nimber = MIN(parts.nimber, 2);
    return cgt_from_nus(store, parts);
}

static const reading *measure(table *known, cgt_game game, size_t depth)
{
    if (game == CGT_NONE)
        return NULL;
    game = key_of(game);
    uint32_t number = cgt_memo_get(&known->numbers, game);
    if (number)
        return &g_array_index(known->readings, reading, number - 1);

    cgt_store *store = known->store;
    bool warm = known->floor == CGT_ZERO;
    cgt_game stop = cgt_stop_of(store, game, CGT_LEFT);
    if (warm ? stop == cgt_stop_of(store, game, CGT_RIGHT) : cgt_is_integer(store, game))
        return record_mast(known, game, stop);
    if (!cgt_budget_ok_at(known->numbers.budget, depth))
        return NULL;

    workspace *space = empty_workspace(known, depth);
    cgt_game temperature = warm
                               ? build_from_few(known, space, game, depth)
                               : build_from_all(known, space, with_few_options(store, game), depth);
    if (temperature == CGT_NONE)
        return NULL;
    return record(known, game, temperature,
                  (cgt_line[]){cgt_line_of(space->walls[0]), cgt_line_of(space->walls[1])});
}

cgt_thermometer *cgt_thermometer_new(cgt_store *store)
{
    cgt_thermometer *thermometer = g_new(cgt_thermometer, 1);
    table_init(&thermometer->warm, store, CGT_ZERO);
    table_init(&thermometer->whole, store, cgt_integer(store, -1));
    return thermometer;
}

void cgt_thermometer_free(cgt_thermometer *thermometer)
{
    if (!thermometer)
        return;
    table_clear(&thermometer->warm);
    table_clear(&thermometer->whole);
    g_free(thermometer);
}

cgt_store *cgt_thermometer_store(const cgt_thermometer *thermometer)
{
    return thermometer->warm.store;
}

cgt_game cgt_mean(cgt_thermometer *thermometer, cgt_game game)
{
    const reading *entry = measure(&thermometer->warm, game, 0);
    return entry ? mean_of(&thermometer->warm, entry, game) : CGT_NONE;
}

cgt_game cgt_temperature(cgt_thermometer *thermometer, cgt_game game)
{
    cgt_store *store = thermometer->warm.store;
    if (game != CGT_NONE && cgt_is_number(store, game))
        return cgt_dyadic(store, -1, (unsigned)cgt_number_exponent(store, game));
    const reading *entry = measure(&thermometer->warm, game, 0);
    return entry ? entry->temperature : CGT_NONE;
}

cgt_game cgt_wall_at(cgt_thermometer *thermometer, cgt_game game, cgt_side side,
                     cgt_game temperature)
{
    if (temperature == CGT_NONE)
        return CGT_NONE;
    cgt_store *store = thermometer->warm.store;
    bool subzero = cgt_number_compare(store, temperature, CGT_ZERO) < 0;
    table *known = subzero ? &thermometer->whole : &thermometer->warm;
    const reading *entry = measure(known, game, 0);
    if (!entry)
        return CGT_NONE;
    return cgt_seen_by(cgt_line_at(store, wall_of(known, entry, game, side), temperature), side);
}

static void add_point(cgt_store *store, GArray *points, cgt_line line, cgt_side side,
                      cgt_game temperature)
{
    if (points->len && g_array_index(points, cgt_point, points->len - 1).temperature == temperature)
        return;
    cgt_point point = {temperature, cgt_seen_by(cgt_line_at(store, line, temperature), side)};
    g_array_append_val(points, point);
}

static void trace(const table *known, GArray *points, cgt_line line, cgt_side side, cgt_game end)
{
    g_autoptr(GArray) bends = cgt_line_bends(known->store, line, known->floor);
    add_point(known->store, points, line, side, known->floor);
    for (guint i = 0; i < bends->len; i++)
        add_point(known->store, points, line, side, g_array_index(bends, cgt_game, i));
    add_point(known->store, points, line, side, end);
}

static bool trace_scaffolds(table *known, cgt_thermograph *graph, cgt_game game)
{
    cgt_store *store = known->store;
    workspace *space = empty_workspace(known, 0);
    cgt_game top = build_from_all(known, space, with_few_options(store, game), 0);
    if (top == CGT_NONE)
        return false;
    for (int side = 0; side < 2; side++) {
        g_autoptr(GArray) bends = cgt_line_bends(store, cgt_line_of(space->scaffolds[side]), top);
        if (bends->len)
            top = g_array_index(bends, cgt_game, bends->len - 1);
    }
    top = cgt_number_add(store, top, cgt_integer(store, 1));
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        trace(known, graph->scaffolds[side], cgt_line_of(space->scaffolds[side]), side, top);
    return true;
}

cgt_thermograph *cgt_thermograph_new(cgt_thermometer *thermometer, cgt_game game)
{
    table *known = &thermometer->whole;
    const reading *entry = measure(known, game, 0);
    if (!entry)
        return NULL;
    cgt_thermograph *graph = g_new(cgt_thermograph, 1);
    graph->mean = mean_of(known, entry, game);
    graph->temperature = entry->temperature;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        graph->walls[side] = g_array_new(false, false, sizeof(cgt_point));
        graph->scaffolds[side] = g_array_new(false, false, sizeof(cgt_point));
        trace(known, graph->walls[side], wall_of(known, entry, game, side), side,
              graph->temperature);
    }
    if (!cgt_is_integer(known->store, game) && !trace_scaffolds(known, graph, game))
        g_clear_pointer(&graph, cgt_thermograph_free);
    return graph;
}

void cgt_thermograph_free(cgt_thermograph *graph)
{
    if (!graph)
        return;
    for (int side = 0; side < 2; side++) {
        g_array_unref(graph->walls[side]);
        g_array_unref(graph->scaffolds[side]);
    }
    g_free(graph);
}
