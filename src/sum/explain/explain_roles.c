// Two facts about equal games carry this file. A move that is not reversible is at most some
// canonical option, and every canonical option is at most some move. So an undominated move that is
// not canonical is reversible, and a canonical option that no move leaves lies behind such a move.
#include "src/sum/explain/explain_roles.h"

#include "cgt/core/number.h"
#include "cgt/core/walk.h"
#include "cgt/notation/write.h"
#include "src/sum/methods.h"

// Every value in an explanation comes from here. The room need not be connected.
static cgt_game value_of_room(void *context, const amz_room *room)
{
    amz_analyser *analyser = context;
    if (!cgt_budget_ok(analyser->budget))
        return CGT_NONE;
    amz_valuer valuer = amz_best_valuer(analyser);
    return valuer.value(valuer.context, room);
}

static bool is_as_good(cgt_store *store, cgt_side side, cgt_game game, cgt_game other)
{
    return cgt_leq(store, cgt_for_side(other, side), cgt_for_side(game, side));
}

// ---- Groups

static int by_name(gconstpointer first, gconstpointer second, gpointer region)
{
    const amz_follower *a = first, *b = second;
    return amz_sum_move_compare(amz_region_move(region, 0, a->move),
                                amz_region_move(region, 0, b->move));
}

typedef struct {
    cgt_store *store;
    cgt_side side;
} ranking;

// By the stop when the opponent moves next, and then by the other.
static int by_stops(gconstpointer first, gconstpointer second, gpointer data)
{
    const ranking *view = data;
    cgt_game a = cgt_for_side((*(amz_move_group *const *)first)->value, view->side);
    cgt_game b = cgt_for_side((*(amz_move_group *const *)second)->value, view->side);
    int order = 0;
    for (int next = CGT_RIGHT; !order && next >= CGT_LEFT; next--)
        order = cgt_number_compare(view->store, cgt_stop_of(view->store, b, (cgt_side)next),
                                   cgt_stop_of(view->store, a, (cgt_side)next));
    return order;
}

// The first other group that is as good, and has no dominator so far.
static const amz_move_group *find_dominator(cgt_store *store, cgt_side side,
                                            const GPtrArray *groups, const amz_move_group *group)
{
    for (guint i = 0; i < groups->len; i++) {
        const amz_move_group *other = amz_group_at(groups, i);
        if (other != group && !other->dominator &&
            is_as_good(store, side, other->value, group->value))
            return other;
    }
    return NULL;
}

// The first pass marks the dominated groups, and the second points each at an undominated one.
static void set_dominators(cgt_store *store, cgt_side side, GPtrArray *groups)
{
    for (int pass = 0; pass < 2; pass++)
        for (guint i = 0; i < groups->len; i++) {
            amz_move_group *group = amz_group_at(groups, i);
            if (pass == 0 || (group->dominator && group->dominator->dominator))
                group->dominator = find_dominator(store, side, groups, group);
        }
}

GPtrArray *amz_group_moves(amz_analyser *analyser, const amz_survey_room *place,
                           const amz_room *room, cgt_side side)
{
    g_autoptr(GArray) followers = amz_followers((amz_valuer){value_of_room, analyser}, room, side);
    if (!followers)
        return NULL;
    g_array_sort_with_data(followers, by_name, (void *)place->region);
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)amz_move_group_free);
    g_autoptr(GHashTable) by_value = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < followers->len; i++) {
        amz_follower next = g_array_index(followers, amz_follower, i);
        amz_move_group *group = g_hash_table_lookup(by_value, GUINT_TO_POINTER(next.value));
        if (!group) {
            group = g_new(amz_move_group, 1);
            *group = (amz_move_group){.place = place,
                                      .moves = g_array_new(false, false, sizeof(amz_sum_move)),
                                      .after = amz_room_after(room, side, next.move),
                                      .value = next.value,
                                      .best_at = g_array_new(false, false, sizeof(amz_heat_range))};
            g_hash_table_insert(by_value, GUINT_TO_POINTER(next.value), group);
            g_ptr_array_add(groups, group);
        }
        amz_sum_move move = amz_region_move(place->region, place->board, next.move);
        g_array_append_val(group->moves, move);
    }
    g_ptr_array_sort_with_data(groups, by_stops, &(ranking){analyser->store, side});
    set_dominators(analyser->store, side, groups);
    return groups;
}

// ---- Reversal

// Plays a move in `room` that leaves the side at least `target`, and describes it in `step`. If
// `exactly` is set, it prefers one that leaves just that; otherwise the move is undominated.
static bool play_at_least(amz_analyser *analyser, amz_room *room, cgt_game target, bool exactly,
                          amz_line_step *step)
{
    g_autoptr(GPtrArray) groups = amz_group_moves(analyser, step->place, room, step->side);
    const amz_move_group *found = NULL;
    for (guint i = 0; groups && i < groups->len; i++) {
        const amz_move_group *group = amz_group_at(groups, i);
        if ((exactly && group->value == target) ||
            (!found && !group->dominator &&
             is_as_good(analyser->store, step->side, group->value, target)))
            found = group;
    }
    if (found) {
        *step = amz_group_step(found, step->side);
        *room = found->after;
    }
    return found != NULL;
}

// After a reply that reverses a move as good as the option, the mover again has such a move. Each
// round burns two squares, so one of them leaves the option itself.
static bool trace_bypass(amz_analyser *analyser, const amz_explained_room *room, cgt_side side,
                         cgt_game option, GArray *line)
{
    amz_room position = room->place->region->room;
    for (bool own = true;; own = !own) {
        amz_line_step step = {room->place, .side = own ? side : cgt_opponent(side)};
        if (!play_at_least(analyser, &position, own ? option : room->value, own, &step))
            return false;
        g_array_append_val(line, step);
        if (own && step.value == option)
            return true;
    }
}

// ---- Roles

// Takes a game out of an array, if it is there.
static bool take_option(GArray *options, cgt_game game)
{
    for (guint i = 0; i < options->len; i++)
        if (g_array_index(options, cgt_game, i) == game) {
            g_array_remove_index(options, i);
            return true;
        }
    return false;
}

static int by_role(gconstpointer first, gconstpointer second)
{
    const amz_move_group *a = *(amz_move_group *const *)first;
    const amz_move_group *b = *(amz_move_group *const *)second;
    return (int)a->role - (int)b->role;
}

static bool find_side_roles(amz_analyser *analyser, amz_explained_room *room, cgt_side side)
{
    amz_room_moves *moves = &room->sides[side];
    moves->groups = amz_group_moves(analyser, room->place, &room->place->region->room, side);
    if (!moves->groups)
        return false;
    g_autoptr(GArray) options = cgt_options(analyser->store, room->value, side);
    for (guint i = 0; i < moves->groups->len; i++) {
        amz_move_group *group = amz_group_at(moves->groups, i);
        group->role = take_option(options, group->value) ? AMZ_ROLE_CANONICAL
                      : group->dominator                 ? AMZ_ROLE_DOMINATED
                                                         : AMZ_ROLE_REVERSIBLE;
        if (group->role != AMZ_ROLE_REVERSIBLE)
            continue;
        amz_room position = group->after;
        group->reply = (amz_line_step){room->place, .side = cgt_opponent(side)};
        if (!play_at_least(analyser, &position, room->value, false, &group->reply))
            return false;
    }
    g_ptr_array_sort(moves->groups, by_role);

    cgt_sort_games(analyser->store, (void *)options->data, options->len);
    moves->bypasses = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < options->len; i++) {
        GArray *line = g_array_new(false, false, sizeof(amz_line_step));
        g_ptr_array_add(moves->bypasses, line);
        if (!trace_bypass(analyser, room, side, g_array_index(options, cgt_game, i), line))
            return false;
    }
    return true;
}

bool amz_find_roles(amz_analyser *analyser, amz_explained_room *room)
{
    room->value = value_of_room(analyser, &room->place->region->room);
    return room->value != CGT_NONE && find_side_roles(analyser, room, AMZ_BLACK) &&
           find_side_roles(analyser, room, AMZ_WHITE);
}
