#include "src/sum/orthodox.h"

#include "cgt/core/number.h"
#include "src/sum/methods.h"

typedef struct {
    size_t room;
    amz_sum_move move;
    cgt_game value; // that it leaves the room
} option;

cgt_game amz_total_mean(const amz_survey *survey, cgt_store *store)
{
    cgt_game total = CGT_ZERO;
    for (size_t i = 0; i < amz_component_count(survey); i++)
        total = cgt_number_add(store, total, amz_known_mean(amz_component_facts(survey, i)));
    return total;
}

cgt_game amz_ambient_temperature(const amz_survey *survey, cgt_store *store)
{
    cgt_game ambient = cgt_integer(store, -1);
    for (size_t i = 0; i < amz_component_count(survey); i++)
        ambient =
            cgt_number_max(store, ambient, amz_known_temperature(amz_component_facts(survey, i)));
    return ambient;
}

// A new array of a component's options, or NULL if the budget runs out.
static GArray *options_in(amz_analyser *analyser, const amz_survey *survey, size_t index,
                          cgt_side side)
{
    g_autoptr(GArray) options = g_array_new(false, false, sizeof(option));
    if (index >= survey->room_count) {
        size_t game = index - survey->room_count;
        g_autoptr(GArray) values = amz_sorted_options(analyser->store, survey->games[game], side);
        for (guint i = 0; i < values->len; i++) {
            cgt_game value = g_array_index(values, cgt_game, i);
            option next = {index, amz_game_move(amz_survey_mixed(survey), game, value), value};
            g_array_append_val(options, next);
        }
        return g_steal_pointer(&options);
    }
    const amz_survey_room *room = &survey->rooms[index];
    g_autoptr(GArray) followers =
        amz_followers(amz_best_valuer(analyser), &room->region->room, side);
    for (guint i = 0; followers && i < followers->len; i++) {
        amz_follower follower = g_array_index(followers, amz_follower, i);
        option next = {index, amz_region_move(room->region, room->board, follower.move),
                       follower.value};
        g_array_append_val(options, next);
    }
    return followers ? g_steal_pointer(&options) : NULL;
}

// Keeps in `best` the moves whose far wall, at the temperature, is furthest past their room's mean.
static bool rank_moves(amz_analyser *analyser, const amz_survey *survey, size_t index,
                       cgt_side side, GArray *best, cgt_game *best_gain)
{
    cgt_store *store = analyser->store;
    const amz_room_facts *facts = amz_component_facts(survey, index);
    g_autoptr(GArray) options = options_in(analyser, survey, index, side);
    if (!options)
        return false;
    for (guint i = 0; i < options->len; i++) {
        option next = g_array_index(options, option, i);
        cgt_game wall = cgt_wall_at(analyser->thermometer, next.value, cgt_opponent(side),
                                    cgt_number_max(store, amz_known_temperature(facts), CGT_ZERO));
        if (wall == CGT_NONE)
            return false;
        cgt_game gain =
            cgt_for_side(cgt_number_add(store, wall, cgt_negate(amz_known_mean(facts))), side);
        int order = best->len ? cgt_number_compare(store, gain, *best_gain) : 1;
        if (order > 0)
            g_array_set_size(best, 0);
        if (order >= 0) {
            g_array_append_val(best, next);
            *best_gain = gain;
        }
    }
    return true;
}

// Cooling by t moves a stop by at most t, and the right stop of a sum is at least the sum of the
// right stops. So the right stop is at least the sum of the right walls at t, less t.
static cgt_game stop_bound_at(amz_analyser *analyser, const GArray *terms, cgt_game temperature)
{
    cgt_game bound = cgt_negate(temperature);
    for (guint i = 0; i < terms->len; i++)
        bound = cgt_add(analyser->store, bound,
                        cgt_wall_at(analyser->thermometer, g_array_index(terms, cgt_game, i),
                                    CGT_RIGHT, temperature));
    return bound;
}

// The bound is linear between the walls' bends, so it is greatest at one of them, or at 0.
static cgt_game best_stop_bound(amz_analyser *analyser, const GArray *terms)
{
    cgt_store *store = analyser->store;
    cgt_game best = stop_bound_at(analyser, terms, CGT_ZERO);
    for (guint i = 0; best != CGT_NONE && i < terms->len; i++) {
        g_autoptr(cgt_thermograph) graph =
            cgt_thermograph_new(analyser->thermometer, g_array_index(terms, cgt_game, i));
        if (!graph || !cgt_budget_spend(analyser->budget, terms->len))
            return CGT_NONE;
        const GArray *wall = graph->walls[CGT_RIGHT];
        for (guint k = 0; best != CGT_NONE && k < wall->len; k++) {
            cgt_game bend = g_array_index(wall, cgt_point, k).temperature;
            cgt_game bound = stop_bound_at(analyser, terms, cgt_number_max(store, bend, CGT_ZERO));
            best = bound == CGT_NONE ? CGT_NONE : cgt_number_max(store, best, bound);
        }
    }
    return best;
}

static cgt_game guarantee_of(amz_analyser *analyser, const amz_survey *survey, cgt_side side,
                             const option *played)
{
    g_autoptr(GArray) terms = g_array_new(false, false, sizeof(cgt_game));
    for (size_t i = 0; i < amz_component_count(survey); i++) {
        cgt_game term = cgt_for_side(
            i == played->room ? played->value : amz_component_facts(survey, i)->value, side);
        g_array_append_val(terms, term);
    }
    return cgt_for_side(best_stop_bound(analyser, terms), side);
}

static int by_move(gconstpointer first, gconstpointer second)
{
    const option *a = first, *b = second;
    return amz_mixed_move_order(a->move, b->move);
}

// Only the thermographs are consulted here. NULL if they name no move.
static GArray *tied_options(amz_analyser *analyser, const amz_survey *survey, cgt_side side)
{
    cgt_game ambient = amz_ambient_temperature(survey, analyser->store);
    if (ambient == cgt_integer(analyser->store, -1))
        return NULL;
    g_autoptr(GArray) options = g_array_new(false, false, sizeof(option));
    cgt_game gain = CGT_NONE;
    for (size_t i = 0; i < amz_component_count(survey); i++)
        if (amz_known_temperature(amz_component_facts(survey, i)) == ambient &&
            !rank_moves(analyser, survey, i, side, options, &gain))
            return NULL;
    g_array_sort(options, by_move);
    return options->len ? g_steal_pointer(&options) : NULL;
}

static void rate_moves(amz_analyser *analyser, cgt_limit limit, const amz_survey *survey,
                       const amz_verdict *verdict, amz_orthodox *orthodox)
{
    g_autoptr(GArray) choices = g_array_new(false, false, sizeof(amz_choice));
    for (size_t i = 0; i < orthodox->count; i++)
        g_array_append_val(choices, orthodox->moves[i].choice);
    amz_judge_moves(analyser, limit, amz_survey_mixed(survey), verdict, choices);

    // The measure is the best legal move, which for a loser may keep less than the verdict's lead.
    amz_choice best = {0};
    amz_best_choice(analyser, limit, amz_survey_mixed(survey), verdict, &best);
    for (size_t i = 0; i < orthodox->count; i++)
        best.lead.min = MAX(best.lead.min, g_array_index(choices, amz_choice, i).lead.min);
    for (size_t i = 0; i < orthodox->count; i++) {
        amz_orthodox_move *tied = &orthodox->moves[i];
        tied->choice = g_array_index(choices, amz_choice, i);
        tied->rating = tied->choice.lead.min >= best.lead.max  ? AMZ_IS_BEST
                       : tied->choice.lead.max < best.lead.min ? AMZ_IS_NOT_BEST
                                                               : AMZ_IS_UNDECIDED;
        orthodox->rated[tied->rating]++;
    }
}

static amz_orthodox *list_moves(amz_analyser *analyser, const amz_survey *survey, cgt_side side)
{
    g_autoptr(GArray) options = tied_options(analyser, survey, side);
    if (!options)
        return NULL;
    g_autofree amz_orthodox_move *moves = g_new(amz_orthodox_move, options->len);
    for (guint i = 0; i < options->len; i++) {
        const option *next = &g_array_index(options, option, i);
        moves[i] = (amz_orthodox_move){
            .choice = {.move = next->move},
            .room = next->room,
            .guarantee = guarantee_of(analyser, survey, side, next),
        };
        if (moves[i].guarantee == CGT_NONE)
            return NULL;
    }
    amz_orthodox *orthodox = g_new(amz_orthodox, 1);
    *orthodox = (amz_orthodox){.moves = g_steal_pointer(&moves), .count = options->len};
    return orthodox;
}

amz_orthodox *amz_find_orthodox(amz_analyser *analyser, cgt_limit limit, const amz_survey *survey,
                                const amz_verdict *verdict)
{
    if (!amz_survey_is_valued(survey))
        return NULL;
    cgt_scope scope = cgt_enter(amz_limit_for_values(limit));
    amz_orthodox *orthodox = list_moves(analyser, survey, verdict->to_move);
    cgt_leave(scope);
    if (orthodox)
        rate_moves(analyser, limit, survey, verdict, orthodox);
    return orthodox;
}

void amz_orthodox_free(amz_orthodox *orthodox)
{
    if (orthodox)
        g_free(orthodox->moves);
    g_free(orthodox);
}
