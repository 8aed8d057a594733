#include "src/sum/strategies/trial.h"

#include "cgt/core/number.h"
#include "regions/board/moves.h"

// Where a component is, so that its moves can be named.
typedef struct {
    size_t index;  // of its board, or of its game
    cgt_game game; // or CGT_NONE for a room
    amz_room room;
    amz_anchor anchor;
} place;

typedef struct {
    amz_analyser *analyser;
    amz_referee *referee;
    amz_mixed_sum sum;
    GArray *places;     // of place
    GArray *components; // of amz_remainder, one for each place
} table;

static amz_remainder remainder_at(const table *laid, const place *at)
{
    amz_fights *fights = amz_referee_fights(laid->referee);
    return at->game == CGT_NONE ? amz_room_remainder(fights, &at->room)
                                : amz_game_remainder(fights, at->game);
}

static bool list_places(table *laid, GError **error)
{
    bool fits = true;
    for (size_t board = 0; board < laid->sum.boards.count; board++) {
        amz_cut cut;
        amz_cut_init(&cut, &laid->sum.boards.boards[board]);
        for (guint i = 0; i < cut.regions->len; i++) {
            const amz_region *region = amz_cut_region(&cut, i);
            if (!amz_region_has_amazon(region))
                continue;
            fits &= region->fits;
            place room = {board, CGT_NONE, region->room, region->anchor};
            g_array_append_val(laid->places, room);
        }
        amz_cut_clear(&cut);
    }
    for (size_t i = 0; i < laid->sum.game_count; i++) {
        place game = {.index = i, .game = laid->sum.games[i]};
        g_array_append_val(laid->places, game);
    }
    if (!fits)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "a room is too large to value");
    return fits;
}

static bool find_components(table *laid, bool canonical)
{
    amz_analyser *analyser = laid->analyser;
    for (guint i = 0; i < laid->places->len; i++) {
        const place *at = &g_array_index(laid->places, place, i);
        // This is the one step that threads can share.
        cgt_game value = at->game == CGT_NONE
                             ? amz_room_value(analyser->evaluator, &at->room, analyser->threads)
                             : at->game;
        if (value == CGT_NONE)
            return false;
        amz_remainder component = canonical
                                      ? amz_game_remainder(amz_referee_fights(laid->referee), value)
                                      : remainder_at(laid, at);
        if (component.settled == CGT_NONE)
            return false;
        g_array_append_val(laid->components, component);
    }
    return true;
}

// ---- Lines

// One move of a line.
typedef struct {
    const table *laid;
    const amz_contest *contest;
    const GArray *principal; // of amz_contest_move
    amz_contest_move played;
    amz_sum_move named;
} step;

// Moves from `at` to `after`, if that is one of the principal moves.
static bool try_move(step *next, place *at, const place *after, amz_sum_move name)
{
    amz_remainder from = remainder_at(next->laid, at), to = remainder_at(next->laid, after);
    if (from.settled == CGT_NONE || to.settled == CGT_NONE)
        return false;
    to.settled = cgt_number_add(next->laid->analyser->store, to.settled, cgt_negate(from.settled));
    for (guint i = 0; i < next->principal->len; i++) {
        next->played = g_array_index(next->principal, amz_contest_move, i);
        if (next->contest->fights[next->played.index] == from.fight &&
            amz_same_remainder(next->played.option, to)) {
            next->named = name;
            *at = *after;
            return true;
        }
    }
    return false;
}

static bool try_place(step *next, place *at)
{
    amz_mixed_sum sum = next->laid->sum;
    cgt_side mover = next->contest->mover;
    place after = *at;
    if (at->game != CGT_NONE) {
        g_autoptr(GArray) options = amz_sorted_options(sum.store, at->game, mover);
        for (guint i = 0; i < options->len; i++) {
            after.game = g_array_index(options, cgt_game, i);
            if (try_move(next, at, &after, amz_game_move(sum, at->index, after.game)))
                return true;
        }
        return false;
    }
    amz_move_generator moves = amz_generate_moves(&at->room, mover);
    for (amz_room_move move; amz_next_move(&moves, &move);) {
        after.room = amz_room_after(&at->room, mover, move);
        amz_sum_move name = {at->index, amz_anchor_move(at->anchor, at->room.stride, move)};
        if (try_move(next, at, &after, name))
            return true;
    }
    return false;
}

// It takes the first move on the boards that will do, so the line is the same on every run.
static GArray *line_of(const table *laid, const amz_policy *policy, cgt_side first)
{
    cgt_store *store = laid->analyser->store;
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(amz_sum_move));
    g_autoptr(GArray) places = g_array_copy(laid->places);
    g_auto(amz_contest) contest =
        amz_contest_of(store, (void *)laid->components->data, laid->components->len, first);
    while (contest.count) {
        g_autoptr(GArray) principal = amz_principal_moves(laid->referee, policy, &contest);
        step next = {.laid = laid, .contest = &contest, .principal = principal};
        bool found = false;
        for (guint i = 0; principal && !found && i < places->len; i++)
            found = try_place(&next, &g_array_index(places, place, i));
        if (!found)
            return NULL;
        g_array_append_val(line, next.named);
        amz_contest after = amz_contest_after(store, &contest, next.played);
        amz_contest_clear(&contest);
        contest = after;
    }
    return g_steal_pointer(&line);
}

// ---- Results

cgt_game amz_loss(cgt_store *store, cgt_side player, cgt_game best, cgt_game stop)
{
    return cgt_for_side(cgt_number_add(store, best, cgt_negate(stop)), player);
}

static cgt_game stop_under(const table *laid, const amz_policy *policy, cgt_side first)
{
    return amz_play_out(laid->referee, policy, (void *)laid->components->data,
                        laid->components->len, first);
}

static void add_up_components(const table *laid, amz_trial *trial)
{
    cgt_store *store = laid->analyser->store;
    trial->mean = trial->ambient = CGT_ZERO;
    for (guint i = 0; i < laid->components->len; i++) {
        amz_remainder component = g_array_index(laid->components, amz_remainder, i);
        trial->mean = cgt_number_add(store, trial->mean, component.settled);
        if (!component.fight)
            continue;
        trial->mean = cgt_number_add(store, trial->mean, component.fight->mean);
        if (cgt_number_compare(store, component.fight->temperature, trial->ambient) > 0)
            trial->ambient = component.fight->temperature;
    }
}

static bool try_strategy(const table *laid, amz_policy policy, bool with_line, amz_trial *trial)
{
    amz_strategy_result *result = &trial->results[policy.player][policy.strategy];
    for (policy.ties = 0; policy.ties < AMZ_TIES_COUNT; policy.ties++) {
        cgt_game stop = stop_under(laid, &policy, trial->first);
        if (stop == CGT_NONE)
            return false;
        result->stops[policy.ties] = stop;
        result->losses[policy.ties] =
            amz_loss(laid->analyser->store, policy.player, trial->best_stop, stop);
    }
    policy.ties = AMZ_TIES_AGAINST;
    result->line = with_line ? line_of(laid, &policy, trial->first) : NULL;
    return result->line || !with_line;
}

bool amz_try_strategies(amz_analyser *analyser, amz_referee *referee, amz_mixed_sum sum,
                        cgt_side first, amz_trial_mode mode, amz_trial *trial, GError **error)
{
    *trial = (amz_trial){.first = first};
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(place));
    g_autoptr(GArray) components = g_array_new(false, false, sizeof(amz_remainder));
    table laid = {analyser, referee, sum, places, components};
    if (!list_places(&laid, error))
        return false;
    bool ok = find_components(&laid, mode == AMZ_PLAY_CANONICAL);
    if (ok) {
        add_up_components(&laid, trial);
        trial->best_stop = stop_under(&laid, NULL, first);
        ok = trial->best_stop != CGT_NONE;
    }
    for (cgt_side player = AMZ_BLACK; player <= AMZ_WHITE; player++)
        for (amz_strategy strategy = 0; ok && strategy < AMZ_STRATEGY_COUNT; strategy++)
            ok = try_strategy(&laid, (amz_policy){.player = player, .strategy = strategy},
                              mode == AMZ_PLAY_WITH_LINES, trial);
    if (!ok)
        cgt_budget_set_error(analyser->budget, error);
    return ok;
}

void amz_trial_clear(amz_trial *trial)
{
    for (cgt_side player = AMZ_BLACK; player <= AMZ_WHITE; player++)
        for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++)
            g_clear_pointer(&trial->results[player][strategy].line, g_array_unref);
}
