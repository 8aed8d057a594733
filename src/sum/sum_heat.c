#include "src/sum/sum_heat.h"

#include "regions/territory/bounds.h"
#include "src/estimate/value_cost.h"
#include "src/sum/methods.h"

#include <math.h>

#define LONG_PATIENCE_SECONDS 5.0
#define SHORT_PATIENCE_SECONDS 0.5

// The rooms of a sum leave the rest of the limit to the sum itself.
#define ROOMS_SHARE 0.7

typedef struct {
    amz_analyser *analyser;
    cgt_limit limit;
    amz_sum sum;
    amz_sum_heat *heat;
} job;

double amz_usual_patience(amz_sum sum)
{
    g_autoptr(GArray) rooms = amz_sum_rooms(sum, NULL);
    int reach = amz_largest_room_for(LONG_PATIENCE_SECONDS);
    for (guint i = 0; rooms && i < rooms->len; i++) {
        const amz_room *room = &g_array_index(rooms, amz_room, i);
        if (amz_room_is_contested(room) && amz_count(room->empty) > reach)
            return SHORT_PATIENCE_SECONDS;
    }
    return LONG_PATIENCE_SECONDS;
}

static amz_room_facts count_room(amz_analyser *analyser, const amz_room *room)
{
    return amz_first_facts(analyser->store, amz_room_bounds(analyser->territory_solver, room),
                           amz_count(room->empty));
}

static cgt_stop seek_walls(const job *work, cgt_limit limit, const amz_room *room,
                           amz_room_facts *facts)
{
    cgt_scope scope = cgt_enter(limit);
    amz_seek_walls(work->analyser, room, facts);
    return cgt_leave(scope);
}

static cgt_stop seek_value(const job *work, cgt_limit limit)
{
    amz_analyser *analyser = work->analyser;
    cgt_scope scope = cgt_enter(limit);
    cgt_game value = amz_sum_value(analyser->store, amz_best_valuer(analyser), work->sum, NULL);
    if (value != CGT_NONE)
        amz_learn_value(&work->heat->facts, analyser->thermometer, value);
    return cgt_leave(scope);
}

static int smallest_first(gconstpointer first, gconstpointer second)
{
    const amz_room *a = first, *b = second;
    return amz_count(a->empty) - amz_count(b->empty);
}

// Sets the facts to what follows from the rooms' own.
static void add_rooms(const job *work, GArray *rooms)
{
    cgt_store *store = work->analyser->store;
    cgt_limit limit = cgt_limit_share(work->limit, ROOMS_SHARE);
    amz_room_facts *total = &work->heat->facts;
    *total = amz_first_facts(store, (amz_range){0, 0}, -1);
    g_array_sort(rooms, smallest_first);
    for (guint i = 0; i < rooms->len; i++) {
        const amz_room *room = &g_array_index(rooms, amz_room, i);
        amz_room_facts facts = count_room(work->analyser, room);
        if (!cgt_limit_is_spent(limit))
            seek_walls(work,
                       amz_is_quick_to_value(room) ? limit
                                                   : cgt_limit_share(limit, 1.0 / (rooms->len - i)),
                       room, &facts);
        amz_heat_guess guess = amz_guess_of(&facts, store);
        total->bounds.min += facts.bounds.min;
        total->bounds.max += facts.bounds.max;
        total->spans = cgt_spans_add(store, &total->spans, &facts.spans);
        total->guess.mean += guess.mean;
        total->guess.temperature = fmax(total->guess.temperature, guess.temperature);
        amz_room_facts_clear(&facts);
    }
}

static bool has_walls(const job *work)
{
    return work->heat->facts.thermograph;
}

static cgt_stop measure_room(const job *work, const amz_room *room, double patience)
{
    amz_room_facts *facts = &work->heat->facts;
    *facts = count_room(work->analyser, room);
    cgt_stop stop = seek_walls(work, work->limit, room, facts);
    if (has_walls(work) && facts->value == CGT_NONE && patience > 0)
        seek_value(work, cgt_limit_within(work->limit, patience));
    return stop;
}

// The walls of a sum do not follow from its rooms' walls. They come from its value, or from a
// search of all the rooms at once.
static cgt_stop measure_sum(const job *work, GArray *rooms, double patience)
{
    add_rooms(work, rooms);
    amz_room whole = {0};
    amz_anchor anchor;
    if (work->sum.count > 1 || !amz_board_to_room(work->sum.boards, &whole, &anchor))
        return seek_value(work, work->limit);
    seek_value(work, cgt_limit_within(cgt_limit_share(work->limit, 0.5), patience));
    if (has_walls(work))
        return CGT_RUNNING;
    amz_heat_guess by_rooms = work->heat->facts.guess;
    cgt_stop stop = seek_walls(work, work->limit, &whole, &work->heat->facts);
    work->heat->facts.guess = by_rooms;
    return stop;
}

bool amz_find_sum_heat(amz_analyser *analyser, cgt_limit limit, amz_sum sum, double patience,
                       amz_sum_heat *heat, GError **error)
{
    *heat = (amz_sum_heat){0};
    g_autoptr(GArray) rooms = amz_sum_rooms(sum, error);
    if (!rooms)
        return false;
    job work = {analyser, limit, sum, heat};
    analyser->stage = AMZ_STAGE_VALUES;
    cgt_stop stop = rooms->len == 1 ? measure_room(&work, (const void *)rooms->data, patience)
                                    : measure_sum(&work, rooms, patience);
    // Work that gives up with no poll having failed was refused a table.
    heat->stop = has_walls(&work) ? CGT_RUNNING : stop == CGT_RUNNING ? CGT_OUT_OF_MEMORY : stop;
    return true;
}
