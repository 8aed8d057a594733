#include "src/sum/strategies/strip_trials.h"

#include "cgt/core/number.h"
#include "src/sum/strategies/trial.h"

typedef struct {
    amz_analyser *analyser;
    amz_referee *referee;
    amz_strip_trials *trials;
    GArray *boards;     // of amz_board, the shortest first
    GArray *components; // of amz_remainder, one for each board
    size_t chosen[AMZ_MOST_TRIAL_TERMS];
} census;

static bool add_strip(census *work, int length, amz_square black, amz_square white)
{
    amz_analyser *analyser = work->analyser;
    amz_board board;
    amz_board_init(&board, length, 2, AMZ_EMPTY);
    amz_board_set(&board, black, AMZ_BLACK_AMAZON);
    amz_board_set(&board, white, AMZ_WHITE_AMAZON);
    amz_room room;
    amz_anchor anchor;
    amz_board_to_room(&board, &room, &anchor);
    cgt_game value = amz_room_value(analyser->evaluator, &room, analyser->threads);
    if (value == CGT_NONE)
        return false;
    amz_fights *fights = amz_referee_fights(work->referee);
    amz_remainder component = work->trials->canonical ? amz_game_remainder(fights, value)
                                                      : amz_room_remainder(fights, &room);
    if (component.fight) {
        g_array_append_val(work->boards, board);
        g_array_append_val(work->components, component);
    }
    return component.settled != CGT_NONE;
}

// By reflection, Black is on the top row and in the left half. If she is in the middle column, then
// White is in the left half.
static bool add_strips(census *work, int length)
{
    for (int column = 0; 2 * column < length; column++) {
        amz_square black = {(int8_t)column, 1};
        int last = 2 * column + 1 == length ? column : length - 1;
        for (int index = 0; index <= 2 * last + 1; index++) {
            amz_square white = {(int8_t)(index / 2), (int8_t)(index % 2)};
            if (!amz_same_square(black, white) && !add_strip(work, length, black, white))
                return false;
        }
    }
    return true;
}

static char *chosen_sum(const census *work)
{
    size_t terms = (size_t)work->trials->terms;
    g_autofree amz_board *boards = g_new(amz_board, terms);
    for (size_t i = 0; i < terms; i++)
        boards[i] = g_array_index(work->boards, amz_board, work->chosen[i]);
    return amz_sum_to_string((amz_sum){boards, terms});
}

static void count_loss(const census *work, amz_loss_tally *tally, cgt_game loss,
                       const amz_contest *start)
{
    cgt_store *store = work->analyser->store;
    tally->losing_cases += loss != CGT_ZERO;
    tally->past_ambient += cgt_number_compare(store, loss, start->ambient) > 0;
    tally->total_loss = cgt_number_add(store, tally->total_loss, loss);
    if (cgt_number_compare(store, loss, tally->greatest_loss) <= 0)
        return;
    tally->greatest_loss = loss;
    tally->worst_first = start->mover;
    g_free(tally->worst_sum);
    tally->worst_sum = chosen_sum(work);
}

static bool try_case(census *work, cgt_side first)
{
    cgt_store *store = work->analyser->store;
    size_t terms = (size_t)work->trials->terms;
    amz_remainder sum[AMZ_MOST_TRIAL_TERMS];
    for (size_t i = 0; i < terms; i++)
        sum[i] = g_array_index(work->components, amz_remainder, work->chosen[i]);
    g_auto(amz_contest) start = amz_contest_of(store, sum, terms, first);
    cgt_game best = amz_play_out(work->referee, NULL, sum, terms, first);
    for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++)
        for (amz_ties ties = 0; ties < AMZ_TIES_COUNT; ties++) {
            amz_policy policy = {AMZ_BLACK, strategy, ties};
            cgt_game stop = amz_play_out(work->referee, &policy, sum, terms, first);
            if (best == CGT_NONE || stop == CGT_NONE)
                return false;
            count_loss(work, &work->trials->tallies[strategy][ties],
                       amz_loss(store, AMZ_BLACK, best, stop), &start);
        }
    return true;
}

// The choices never fall from one term to the next, so each sum comes once. Those of short strips
// come first. False after the last.
static bool next_sum(census *work)
{
    size_t *chosen = work->chosen, last = (size_t)work->trials->terms - 1, at = 0;
    while (at < last && chosen[at] == chosen[at + 1])
        chosen[at++] = 0;
    return ++chosen[at] < work->components->len;
}

static bool try_sums(census *work)
{
    cgt_budget *budget = work->analyser->budget;
    size_t spare = cgt_budget_memory_left(budget);
    for (bool more = work->components->len > 0; more; more = next_sum(work)) {
        // Sums share most of their positions, so these are kept while there is room for more.
        if (cgt_budget_memory_left(budget) < spare / 2)
            amz_referee_forget(work->referee);
        if (!try_case(work, AMZ_BLACK) || !try_case(work, AMZ_WHITE))
            return false;
        work->trials->sums++;
    }
    return true;
}

bool amz_try_strips(amz_analyser *analyser, amz_strip_trials *trials, GError **error)
{
    trials->sums = 0;
    for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++)
        for (amz_ties ties = 0; ties < AMZ_TIES_COUNT; ties++)
            trials->tallies[strategy][ties] =
                (amz_loss_tally){.total_loss = CGT_ZERO, .greatest_loss = CGT_ZERO};
    g_autoptr(amz_referee) referee = amz_referee_new(analyser);
    g_autoptr(GArray) boards = g_array_new(false, false, sizeof(amz_board));
    g_autoptr(GArray) components = g_array_new(false, false, sizeof(amz_remainder));
    census work = {analyser, referee, trials, boards, components, {0}};
    bool ok = true;
    for (int length = 1; ok && length <= trials->longest; length++)
        ok = add_strips(&work, length);
    trials->strips = boards->len;
    if (ok && try_sums(&work))
        return true;
    cgt_budget_set_error(analyser->budget, error);
    g_prefix_error(error,
                   "stopped after %zu strips and %" G_GUINT64_FORMAT " sums: ", trials->strips,
                   trials->sums);
    return false;
}

void amz_strip_trials_clear(amz_strip_trials *trials)
{
    for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++)
        for (amz_ties ties = 0; ties < AMZ_TIES_COUNT; ties++)
            g_clear_pointer(&trials->tallies[strategy][ties].worst_sum, g_free);
}
