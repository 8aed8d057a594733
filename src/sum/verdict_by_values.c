#include "src/sum/verdict_by_values.h"

#include "cgt/core/number.h"
#include "cgt/notation/describe.h"

// What a remembered position costs beyond its key.
#define ENTRY_BYTES 96

typedef enum { LOSES = 1, WINS, UNKNOWN } result;

typedef struct {
    amz_analyser *analyser;
    GHashTable *known; // a position's GBytes to its result
    size_t charged;
} search;

// A position is an array of games with Left to move: a number, then the terms that are not
// numbers, sorted by handle.
typedef GArray position;

#define TERM(terms, index) g_array_index(terms, cgt_game, index)

static position *position_new(void)
{
    position *terms = g_array_new(false, false, sizeof(cgt_game));
    cgt_game zero = CGT_ZERO;
    return g_array_append_val(terms, zero);
}

static void add_term(cgt_store *store, position *terms, cgt_game game)
{
    if (cgt_is_number(store, game)) {
        TERM(terms, 0) = cgt_number_add(store, TERM(terms, 0), game);
        return;
    }
    guint at = 1;
    for (guint i = 1; i < terms->len; i++) {
        if (TERM(terms, i) == cgt_negate(game)) {
            g_array_remove_index(terms, i);
            return;
        }
        at += TERM(terms, i) < game;
    }
    g_array_insert_val(terms, at, game);
}

static int sign_of(const cgt_store *store, cgt_game number)
{
    return cgt_number_compare(store, number, CGT_ZERO);
}

// The left stop lies between the mean and the mean plus the highest temperature, and between the
// bounds that the terms' own stops give. Left wins moving first if it is positive, and loses if
// it is negative.
static result result_by_stops(search *state, const position *terms)
{
    cgt_store *store = state->analyser->store;
    cgt_game mean = TERM(terms, 0), most = mean, least = mean;
    cgt_game hottest = CGT_ZERO, widest = CGT_ZERO;
    for (guint i = 1; i < terms->len; i++) {
        cgt_game term = TERM(terms, i);
        cgt_game term_mean = cgt_mean(state->analyser->thermometer, term);
        cgt_game temperature = cgt_temperature(state->analyser->thermometer, term);
        if (term_mean == CGT_NONE || temperature == CGT_NONE)
            return UNKNOWN;
        cgt_game left = cgt_stop_of(store, term, CGT_LEFT);
        cgt_game right = cgt_stop_of(store, term, CGT_RIGHT);
        cgt_game width = cgt_number_add(store, left, cgt_negate(right));
        mean = cgt_number_add(store, mean, term_mean);
        most = cgt_number_add(store, most, left);
        least = cgt_number_add(store, least, right);
        if (cgt_number_compare(store, temperature, hottest) > 0)
            hottest = temperature;
        if (cgt_number_compare(store, width, widest) > 0)
            widest = width;
    }
    if (sign_of(store, mean) > 0 || sign_of(store, cgt_number_add(store, least, widest)) > 0)
        return WINS;
    if (sign_of(store, most) < 0 || sign_of(store, cgt_number_add(store, mean, hottest)) < 0)
        return LOSES;
    return UNKNOWN;
}

static result result_by_comparing(search *state, const position *terms)
{
    cgt_store *store = state->analyser->store;
    cgt_game first = cgt_add(store, TERM(terms, 0), terms->len > 1 ? TERM(terms, 1) : CGT_ZERO);
    cgt_game second = terms->len > 2 ? TERM(terms, 2) : CGT_ZERO;
    if (first == CGT_NONE)
        return UNKNOWN;
    bool loses = cgt_leq(store, first, cgt_negate(second));
    if (cgt_budget_stop(state->analyser->budget) != CGT_RUNNING)
        return UNKNOWN;
    return loses ? LOSES : WINS;
}

// The position after Left moves one term to `option`, negated so that Left is to move again.
static position *position_after(cgt_store *store, const position *terms, guint moved,
                                cgt_game option)
{
    position *next = position_new();
    for (guint i = 0; i < terms->len; i++)
        add_term(store, next, cgt_negate(i == moved ? option : TERM(terms, i)));
    return next;
}

typedef struct {
    guint term;
    cgt_game option;
    double gain;
} ranked_option;

static int greatest_gain_first(gconstpointer first, gconstpointer second)
{
    double a = ((const ranked_option *)first)->gain, b = ((const ranked_option *)second)->gain;
    return (a < b) - (a > b);
}

// The gap between the stops of a switch {a|b}, or CGT_NONE for any other term.
static cgt_game switch_width(cgt_store *store, cgt_game term)
{
    if (cgt_kind_of(store, term) != CGT_KIND_SWITCH)
        return CGT_NONE;
    return cgt_number_add(store, cgt_stop_of(store, term, CGT_LEFT),
                          cgt_negate(cgt_stop_of(store, term, CGT_RIGHT)));
}

// The index of the widest switch, or 0 if there is none.
static guint widest_switch(cgt_store *store, const position *terms)
{
    guint widest = 0;
    cgt_game most = CGT_ZERO;
    for (guint i = 1; i < terms->len; i++) {
        cgt_game width = switch_width(store, TERM(terms, i));
        if (width != CGT_NONE && cgt_number_compare(store, width, most) > 0) {
            widest = i;
            most = width;
        }
    }
    return widest;
}

// By the number translation theorem, no move in the number is needed. The incentive of {a|b} is
// {a-b|0}, so the widest switch dominates the others: a stack of coupons is taken from the top.
static GArray *ranked_options(search *state, const position *terms)
{
    cgt_store *store = state->analyser->store;
    cgt_thermometer *thermometer = state->analyser->thermometer;
    GArray *options = g_array_new(false, false, sizeof(ranked_option));
    guint widest = widest_switch(store, terms);
    for (guint i = 1; i < terms->len; i++) {
        cgt_game term = TERM(terms, i);
        if (i != widest && cgt_kind_of(store, term) == CGT_KIND_SWITCH)
            continue;
        for (size_t k = 0; k < cgt_option_count(store, term, CGT_LEFT); k++) {
            ranked_option next = {i, cgt_option(store, term, CGT_LEFT, k), 0};
            cgt_game before = cgt_mean(thermometer, term),
                     after = cgt_mean(thermometer, next.option);
            if (before != CGT_NONE && after != CGT_NONE)
                next.gain =
                    cgt_number_to_double(store, after) - cgt_number_to_double(store, before);
            g_array_append_val(options, next);
        }
    }
    g_array_sort(options, greatest_gain_first);
    return options;
}

static result first_player(search *state, const position *terms, size_t depth);

static result result_by_moving(search *state, const position *terms, size_t depth)
{
    g_autoptr(GArray) options = ranked_options(state, terms);
    for (guint i = 0; i < options->len; i++) {
        ranked_option move = g_array_index(options, ranked_option, i);
        if (move.option == CGT_NONE)
            return UNKNOWN;
        g_autoptr(GArray) next =
            position_after(state->analyser->store, terms, move.term, move.option);
        result reply = first_player(state, next, depth + 1);
        if (reply != WINS)
            return reply == LOSES ? WINS : UNKNOWN;
    }
    return LOSES;
}

static result first_player(search *state, const position *terms, size_t depth)
{
    cgt_budget *budget = state->analyser->budget;
    if (!cgt_budget_ok_at(budget, depth))
        return UNKNOWN;
    if (terms->len <= 3)
        return result_by_comparing(state, terms);
    result found = result_by_stops(state, terms);
    if (found != UNKNOWN)
        return found;

    size_t bytes = terms->len * sizeof(cgt_game);
    g_autoptr(GBytes) key = g_bytes_new(terms->data, bytes);
    found = (result)GPOINTER_TO_INT(g_hash_table_lookup(state->known, key));
    if (found)
        return found;
    found = result_by_moving(state, terms, depth);
    if (found != UNKNOWN) {
        g_hash_table_insert(state->known, g_steal_pointer(&key), GINT_TO_POINTER(found));
        cgt_budget_charge(budget, bytes + ENTRY_BYTES);
        state->charged += bytes + ENTRY_BYTES;
    }
    return found;
}

static cgt_game region_value(amz_analyser *analyser, const amz_region *region)
{
    if (!amz_region_has_amazon(region))
        return CGT_ZERO;
    return region->fits ? amz_room_value(analyser->evaluator, &region->room, analyser->threads)
                        : CGT_NONE;
}

// The sum as `side` sees it, with herself as Left. NULL if a room has no value.
static position *position_of(amz_analyser *analyser, amz_mixed_sum sum, cgt_side side)
{
    position *terms = position_new();
    for (size_t i = 0; i < sum.game_count; i++)
        add_term(analyser->store, terms, cgt_for_side(sum.games[i], side));
    for (size_t board = 0; terms && board < sum.boards.count; board++) {
        amz_cut cut;
        amz_cut_init(&cut, &sum.boards.boards[board]);
        for (guint i = 0; terms && i < cut.regions->len; i++) {
            cgt_game value = region_value(analyser, amz_cut_region(&cut, i));
            if (value == CGT_NONE)
                g_clear_pointer(&terms, g_array_unref);
            else
                add_term(analyser->store, terms, cgt_for_side(value, side));
        }
        amz_cut_clear(&cut);
    }
    return terms;
}

static result with_handicap(search *state, position *terms, int free_moves)
{
    cgt_store *store = state->analyser->store;
    cgt_game number = TERM(terms, 0);
    add_term(store, terms, cgt_integer(store, -free_moves));
    result found = first_player(state, terms, 0);
    TERM(terms, 0) = number;
    return found;
}

// The winner comes first, and then the range is halved.
static bool find_lead(search *state, amz_mixed_sum sum, amz_goal goal, amz_verdict *verdict)
{
    g_autoptr(GArray) terms = position_of(state->analyser, sum, verdict->to_move);
    amz_range *lead = &verdict->lead;
    while (terms && !amz_verdict_meets(verdict, goal)) {
        int middle = amz_verdict_meets(verdict, AMZ_GOAL_WINNER)
                         ? lead->min + (lead->max - lead->min + 1) / 2
                         : 0;
        result found = with_handicap(state, terms, middle);
        if (found == UNKNOWN)
            return false;
        if (found == WINS) {
            lead->min = middle;
            verdict->has_move = false;
        } else {
            lead->max = middle - 1;
        }
    }
    return terms != NULL;
}

static result move_keeps_lead(search *state, amz_mixed_sum sum, const amz_verdict *verdict)
{
    g_auto(amz_mixed_sum) after = amz_mixed_after(sum, verdict->to_move, verdict->move);
    g_autoptr(GArray) terms = position_of(state->analyser, after, cgt_opponent(verdict->to_move));
    result reply = terms ? with_handicap(state, terms, -verdict->lead.min) : UNKNOWN;
    return reply == UNKNOWN ? UNKNOWN : reply == LOSES ? WINS : LOSES;
}

static bool find_move(search *state, amz_mixed_sum sum, amz_verdict *verdict)
{
    g_auto(amz_mixed_walk) walk = amz_walk_mixed(sum, verdict->to_move);
    while (!verdict->has_move && amz_next_mixed_move(&walk)) {
        verdict->move = walk.move;
        result found = move_keeps_lead(state, sum, verdict);
        if (found == UNKNOWN)
            return false;
        verdict->has_move = found == WINS;
    }
    return true;
}

static search search_begin(amz_analyser *analyser)
{
    return (search){
        .analyser = analyser,
        .known =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL),
    };
}

static void search_end(search *state)
{
    g_hash_table_unref(state->known);
    cgt_budget_refund(state->analyser->budget, state->charged);
}

cgt_stop amz_judge_by_values(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                             amz_goal goal, amz_verdict *verdict)
{
    cgt_scope scope = cgt_enter(limit);
    search state = search_begin(analyser);
    amz_verdict found = *verdict;
    bool settled = find_lead(&state, sum, goal, &found);
    if (settled && (goal == AMZ_GOAL_MARGIN || found.lead.min >= 0))
        settled = find_move(&state, sum, &found);
    search_end(&state);
    // A lower end must come with its move, but an upper end stands by itself.
    verdict->lead.max = found.lead.max;
    if (settled)
        *verdict = found;
    return cgt_leave(scope);
}

bool amz_sum_is_positive(amz_analyser *analyser, const cgt_game *games, size_t count)
{
    g_autoptr(GArray) left_starts = position_new();
    g_autoptr(GArray) right_starts = position_new();
    for (size_t i = 0; i < count; i++) {
        add_term(analyser->store, left_starts, games[i]);
        add_term(analyser->store, right_starts, cgt_negate(games[i]));
    }
    search state = search_begin(analyser);
    bool is_positive = first_player(&state, right_starts, 0) == LOSES &&
                       first_player(&state, left_starts, 0) == WINS;
    search_end(&state);
    return is_positive;
}
