#include "src/sum/explain/explain_sum.h"

#include "cgt/core/number.h"
#include "src/sum/explain/explain_heat.h"
#include "src/sum/explain/explain_roles.h"

// For one side's incentives in one room.
#define NODES_FOR_INCENTIVES 200000

static bool exceeds(const cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_number_compare(store, a, b) > 0;
}

// ---- Costs

static bool set_costs(cgt_thermometer *thermometer, amz_explained_room *room, cgt_side side,
                      cgt_game tax)
{
    cgt_game wall = cgt_for_side(cgt_wall_at(thermometer, room->value, side, tax), side);
    const GPtrArray *groups = room->sides[side].groups;
    for (guint i = 0; i < groups->len; i++) {
        amz_move_group *group = amz_group_at(groups, i);
        group->cost = cgt_subtract(cgt_thermometer_store(thermometer), wall,
                                   amz_taxed_wall(thermometer, group->value, side, tax));
        if (group->cost == CGT_NONE)
            return false;
    }
    return true;
}

bool amz_find_costs(cgt_thermometer *thermometer, amz_explanation *explanation)
{
    cgt_store *store = explanation->store;
    size_t count = explanation->survey.room_count;
    explanation->mean = CGT_ZERO;
    explanation->ambient = cgt_integer(store, -1);
    for (size_t i = 0; i < count; i++) {
        const cgt_thermograph *graph = explanation->rooms[i].graph;
        explanation->mean = cgt_number_add(store, explanation->mean, graph->mean);
        if (exceeds(store, graph->temperature, explanation->ambient))
            explanation->ambient = graph->temperature;
    }
    cgt_game tax = exceeds(store, explanation->ambient, CGT_ZERO) ? explanation->ambient : CGT_ZERO;
    for (size_t i = 0; i < count; i++)
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
            if (!set_costs(thermometer, &explanation->rooms[i], side, tax))
                return false;
    return true;
}

// ---- The orthodox line

// A room in the course of a line. It stays one game, even if arrows divide it.
typedef struct {
    const amz_survey_room *place;
    amz_room position;
    cgt_game mean, temperature;
} component;

// Plays the first undominated move that makes the scaffold at the temperature.
static bool play_best(amz_analyser *analyser, component *room, cgt_side side, cgt_game temperature,
                      GArray *line)
{
    g_autoptr(GPtrArray) groups = amz_group_moves(analyser, room->place, &room->position, side);
    const amz_move_group *best = NULL;
    cgt_game best_wall = CGT_NONE;
    for (guint i = 0; groups && i < groups->len; i++) {
        const amz_move_group *group = amz_group_at(groups, i);
        if (group->dominator)
            continue;
        cgt_game wall = amz_taxed_wall(analyser->thermometer, group->value, side, temperature);
        if (wall == CGT_NONE)
            return false;
        if (!best || exceeds(analyser->store, wall, best_wall)) {
            best = group;
            best_wall = wall;
        }
    }
    if (!best)
        return false;
    amz_line_step step = amz_group_step(best, side);
    step.temperature = temperature;
    g_array_append_val(line, step);
    *room = (component){room->place, best->after, cgt_mean(analyser->thermometer, best->value),
                        cgt_temperature(analyser->thermometer, best->value)};
    return room->mean != CGT_NONE && room->temperature != CGT_NONE;
}

// The first of the hottest, or NULL if none is hot.
static component *hottest_of(const cgt_store *store, component *rooms, size_t count)
{
    component *hottest = NULL;
    for (size_t i = 0; i < count; i++)
        if (exceeds(store, rooms[i].temperature, hottest ? hottest->temperature : CGT_ZERO))
            hottest = &rooms[i];
    return hottest;
}

// This is Berlekamp's sentestrat. The ambient temperature never rises, so a room that a move has
// made hotter than that is answered, with the move that is best at the ambient temperature.
bool amz_add_outlook(amz_analyser *analyser, amz_explanation *explanation, cgt_side to_move)
{
    cgt_store *store = analyser->store;
    size_t count = explanation->survey.room_count;
    g_autofree component *rooms = g_new(component, count);
    for (size_t i = 0; i < count; i++) {
        const amz_explained_room *room = &explanation->rooms[i];
        rooms[i] = (component){room->place, room->place->region->room, room->graph->mean,
                               room->graph->temperature};
    }
    amz_explained_side *outlook = &explanation->outlooks[explanation->outlook_count++];
    *outlook = (amz_explained_side){to_move, g_array_new(false, false, sizeof(amz_line_step)),
                                    CGT_ZERO, .all_compared = true};
    cgt_game ambient = explanation->ambient;
    cgt_side side = to_move;
    for (component *room; (room = hottest_of(store, rooms, count)); side = cgt_opponent(side)) {
        if (exceeds(store, ambient, room->temperature))
            ambient = room->temperature;
        if (!play_best(analyser, room, side, ambient, outlook->line))
            return false;
    }
    for (size_t i = 0; i < count; i++)
        outlook->line_stop = cgt_number_add(store, outlook->line_stop, rooms[i].mean);
    return true;
}

// ---- Incentives

// Adds to `known` the undominated groups whose incentives it finds. False if that is not all.
static bool find_incentives(cgt_store *store, const amz_explained_room *room, cgt_side side,
                            GPtrArray *known)
{
    const GPtrArray *groups = room->sides[side].groups;
    for (guint i = 0; i < groups->len; i++) {
        amz_move_group *group = amz_group_at(groups, i);
        if (group->dominator)
            continue;
        group->incentive = cgt_for_side(cgt_subtract(store, group->value, room->value), side);
        if (group->incentive == CGT_NONE)
            return false;
        g_ptr_array_add(known, group);
    }
    return true;
}

// Gives the group the first rival that has none of its own so far. False, and no change, if the
// budget runs out.
static bool find_rival(cgt_store *store, const GPtrArray *known, amz_move_group *group)
{
    const amz_move_group *rival = NULL;
    for (guint i = 0; !rival && i < known->len; i++) {
        const amz_move_group *other = amz_group_at(known, i);
        if (other->place != group->place && !other->rival && other->incentive != group->incentive &&
            cgt_leq(store, group->incentive, other->incentive))
            rival = other;
    }
    if (!cgt_budget_ok(cgt_store_budget(store)))
        return false;
    group->rival = rival;
    return true;
}

bool amz_compare_incentives(cgt_limit limit, amz_explanation *explanation, cgt_side side)
{
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    bool all_known = true, ok = true;
    for (size_t i = 0; i < explanation->survey.room_count; i++) {
        cgt_scope scope = cgt_enter(cgt_limit_nodes(limit, NODES_FOR_INCENTIVES));
        all_known &= find_incentives(explanation->store, &explanation->rooms[i], side, known);
        cgt_leave(scope);
    }
    // The second pass replaces each rival that turned out to have one of its own.
    cgt_scope scope = cgt_enter(limit);
    for (int pass = 0; pass < 2; pass++)
        for (guint i = 0; ok && i < known->len; i++) {
            amz_move_group *group = amz_group_at(known, i);
            if (pass == 0 || (group->rival && group->rival->rival))
                ok = find_rival(explanation->store, known, group);
        }
    cgt_leave(scope);
    return all_known && ok;
}
