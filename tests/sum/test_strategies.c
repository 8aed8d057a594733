// The strategies, against their guarantees and against a plain playout of the added values.
#include "cgt/core/number.h"
#include "src/sum/strategies/strip_trials.h"
#include "src/sum/strategies/trial.h"
#include "tests/support/games.h"
#include "tests/support/reference.h"
#include "tests/support/samples.h"

#include <math.h>

#define MOST_TERMS 3

// The line is legal, and ends at the number that is claimed.
static void check_line(amz_analyser *analyser, amz_mixed_sum sum, cgt_side mover,
                       const amz_strategy_result *result, guint from)
{
    if (from == result->line->len) {
        assert_int_equal(reference_mixed_value(analyser, sum), result->stops[AMZ_TIES_AGAINST]);
        return;
    }
    amz_sum_move move = g_array_index(result->line, amz_sum_move, from);
    bool is_legal = false;
    g_auto(amz_mixed_walk) walk = amz_walk_mixed(sum, mover);
    while (amz_next_mixed_move(&walk))
        is_legal |= amz_sum_move_equal(walk.move, move);
    assert_true(is_legal);
    g_auto(amz_mixed_sum) after = amz_mixed_after(sum, mover, move);
    check_line(analyser, after, cgt_opponent(mover), result, from + 1);
}

// Thermostrat and sentestrat get the mean as first player, and the mean less the ambient
// temperature as second. So neither loses more than that temperature.
static void check_guarantee(cgt_store *store, const amz_trial *trial, cgt_side player,
                            const amz_strategy_result *result)
{
    cgt_game shortfall = amz_loss(store, player, trial->mean, result->stops[AMZ_TIES_AGAINST]);
    assert_true(cgt_leq(store, shortfall, player == trial->first ? CGT_ZERO : trial->ambient));
    assert_true(cgt_leq(store, result->losses[AMZ_TIES_AGAINST], trial->ambient));
}

// Adds 1 to `losing` for each strategy that loses something.
static void check_trial(amz_analyser *analyser, amz_referee *referee, amz_mixed_sum sum,
                        cgt_side first, int losing[AMZ_STRATEGY_COUNT])
{
    cgt_store *store = analyser->store;
    amz_trial trial;
    assert_true(
        amz_try_strategies(analyser, referee, sum, first, AMZ_PLAY_WITH_LINES, &trial, NULL));
    assert_int_equal(trial.best_stop,
                     cgt_stop_of(store, reference_mixed_value(analyser, sum), first));
    assert_int_equal(trial.mean,
                     cgt_mean(analyser->thermometer, reference_mixed_value(analyser, sum)));
    for (cgt_side player = AMZ_BLACK; player <= AMZ_WHITE; player++)
        for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++) {
            const amz_strategy_result *result = &trial.results[player][strategy];
            assert_true(cgt_leq(store, CGT_ZERO, result->losses[AMZ_TIES_FOR]));
            assert_true(
                cgt_leq(store, result->losses[AMZ_TIES_FOR], result->losses[AMZ_TIES_AGAINST]));
            check_line(analyser, sum, first, result, 0);
            if (strategy != AMZ_HOTSTRAT)
                check_guarantee(store, &trial, player, result);
            losing[strategy] += result->losses[AMZ_TIES_AGAINST] != CGT_ZERO;
        }
    amz_trial_clear(&trial);
}

// Each move gains a random amount, so that most games are hot, and many have threats.
static cgt_game hot_game(cgt_store *store, GRand *random, int depth, int level)
{
    if (!depth || g_rand_int_range(random, 0, 5) == 0)
        return cgt_integer(store, level);
    cgt_game options[2][2];
    size_t counts[2];
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        counts[side] = 1 + (size_t)g_rand_boolean(random);
        for (size_t i = 0; i < counts[side]; i++)
            options[side][i] =
                hot_game(store, random, depth - 1,
                         level + cgt_side_sign(side) * g_rand_int_range(random, 0, 12));
    }
    return cgt_make(store, options[0], counts[0], options[1], counts[1]);
}

static void guarantees_hold_in_random_sums(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    amz_referee *referee = amz_referee_new(analyser);
    g_autoptr(GRand) random = g_rand_new_with_seed(21);
    game_fixture fixture = {analyser->budget, analyser->store, random};
    int losing[AMZ_STRATEGY_COUNT] = {0};
    for (int i = 0; i < scaled_count(240); i++) {
        amz_board boards[2];
        cgt_game games[MOST_TERMS];
        size_t board_count = (size_t)i % 3, game_count = MOST_TERMS - board_count;
        for (size_t k = 0; k < board_count; k++)
            boards[k] = reference_random_board(random, 4, 2, 4);
        for (size_t k = 0; k < game_count; k++)
            games[k] = i % 4 ? hot_game(analyser->store, random, 3, 0) : random_game(&fixture, 2);
        amz_mixed_sum sum = {{boards, board_count}, analyser->store, games, game_count};
        check_trial(analyser, referee, sum, g_rand_boolean(random) ? AMZ_BLACK : AMZ_WHITE, losing);
    }
    for (amz_strategy strategy = 0; strategy < AMZ_STRATEGY_COUNT; strategy++)
        assert_true(losing[strategy] >= 10);
    amz_referee_free(referee);
    reference_free(analyser);
}

// ---- Hotstrat, with no tables and no merging of games

typedef struct {
    amz_analyser *analyser;
    amz_ties ties;
    amz_board boards[2];
} plain_play;

static cgt_game value_of(plain_play *play, size_t board)
{
    return reference_value(play->analyser, (amz_sum){&play->boards[board], 1});
}

// Black follows hotstrat. Each board is one component, and has one amazon a side.
static double plain_hotstrat(plain_play *play, cgt_side mover)
{
    cgt_store *store = play->analyser->store;
    cgt_thermometer *thermometer = play->analyser->thermometer;
    cgt_game values[] = {value_of(play, 0), value_of(play, 1)};
    cgt_game heats[] = {cgt_temperature(thermometer, values[0]),
                        cgt_temperature(thermometer, values[1])};
    double chosen = NAN;
    for (size_t i = 0; i < 2; i++) {
        if (cgt_is_number(store, values[i]) ||
            (mover == AMZ_BLACK && !cgt_leq(store, heats[1 - i], heats[i])))
            continue;
        amz_board before = play->boards[i];
        // An orthodox move is one that gives the wall its height.
        cgt_game wall = cgt_add(store, cgt_mean(thermometer, values[i]), heats[i]);
        for (amz_move_walk walk = amz_walk_moves((amz_sum){&before, 1}, mover);
             amz_next_legal_move(&walk);) {
            amz_board_play(&play->boards[i], mover, walk.move.move, NULL);
            if (mover == AMZ_WHITE ||
                cgt_wall_at(thermometer, value_of(play, i), CGT_RIGHT, heats[i]) == wall) {
                double stop = plain_hotstrat(play, cgt_opponent(mover));
                chosen = mover == AMZ_BLACK && play->ties == AMZ_TIES_FOR ? fmax(chosen, stop)
                                                                          : fmin(chosen, stop);
            }
            play->boards[i] = before;
        }
    }
    return isnan(chosen) ? cgt_number_to_double(store, cgt_add(store, values[0], values[1]))
                         : chosen;
}

static void hotstrat_agrees_with_a_plain_playout(void **state)
{
    (void)state;
    static const char *const strips[] = {"x..|o..",   "x..|.o.",   "ox.|...",
                                         "x...|o...", "xo..|....", "o...|..x."};
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    amz_referee *referee = amz_referee_new(analyser);
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(strips); i++)
        for (cgt_side first = AMZ_BLACK; first <= AMZ_WHITE; first++) {
            plain_play play = {
                analyser, 0, {reference_board(strips[i % 3]), reference_board(strips[i / 3])}};
            amz_trial trial;
            assert_true(amz_try_strategies(analyser, referee,
                                           amz_boards_alone((amz_sum){play.boards, 2}), first,
                                           AMZ_PLAY_LEGAL, &trial, NULL));
            for (play.ties = 0; play.ties < AMZ_TIES_COUNT; play.ties++) {
                cgt_game stop = trial.results[AMZ_BLACK][AMZ_HOTSTRAT].stops[play.ties];
                assert_true(cgt_number_to_double(analyser->store, stop) ==
                            plain_hotstrat(&play, first));
            }
        }
    amz_referee_free(referee);
    reference_free(analyser);
}

// ---- Limits

static void a_stop_gives_an_error_and_spoils_nothing(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    amz_referee *referee = amz_referee_new(analyser);
    amz_board boards[] = {reference_board("x...|o..."), reference_board("xo..|....")};
    amz_mixed_sum sum = amz_boards_alone((amz_sum){boards, 2});
    int stops = 0, losing[AMZ_STRATEGY_COUNT] = {0};
    for (bool ok = false; !ok; stops += !ok) {
        g_autoptr(GError) error = NULL;
        amz_trial trial;
        cgt_scope scope =
            cgt_enter(cgt_limit_nodes(cgt_no_limit(analyser->budget), 100 + 50 * (uint64_t)stops));
        ok = amz_try_strategies(analyser, referee, sum, AMZ_BLACK, AMZ_PLAY_WITH_LINES, &trial,
                                &error);
        cgt_leave(scope);
        assert_true(ok ? !error : g_error_matches(error, CGT_ERROR, CGT_ERROR_BUDGET));
        amz_trial_clear(&trial);
    }
    assert_true(stops >= 10);
    check_trial(analyser, referee, sum, AMZ_BLACK, losing);
    amz_referee_free(referee);
    reference_free(analyser);
}

// Of length 3, Black is in a corner with White on any of 5 squares, or in the middle with White on
// any of 3. The one with both in the middle is 0, which leaves 7 strips.
static void every_sum_of_strips_is_tried_once(void **state)
{
    (void)state;
    static const uint64_t multisets_of_seven[] = {7, 28, 84};
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    for (int terms = 1; terms <= 3; terms++) {
        g_auto(amz_strip_trials) trials = {.longest = 3, .terms = terms};
        assert_true(amz_try_strips(analyser, &trials, NULL));
        assert_int_equal(trials.strips, 7);
        assert_int_equal(trials.sums, multisets_of_seven[terms - 1]);
        assert_int_equal(trials.tallies[AMZ_THERMOSTRAT][AMZ_TIES_AGAINST].past_ambient, 0);
        assert_int_equal(trials.tallies[AMZ_SENTESTRAT][AMZ_TIES_AGAINST].past_ambient, 0);
    }
    reference_free(analyser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guarantees_hold_in_random_sums),
        cmocka_unit_test(hotstrat_agrees_with_a_plain_playout),
        cmocka_unit_test(a_stop_gives_an_error_and_spoils_nothing),
        cmocka_unit_test(every_sum_of_strips_is_tried_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
