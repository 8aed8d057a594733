// Canonical forms, order and sums, against their definitions.
#include "cgt/core/list.h"
#include "cgt/core/number.h"
#include "cgt/thermo/thermograph.h"
#include "tests/support/games.h"
#include "tests/support/limits.h"

#define MANY_OPTIONS 6

// Conway's definition, with none of the core's short cuts.
static bool plain_leq(cgt_store *store, cgt_game a, cgt_game b)
{
    if (cgt_is_number(store, a) && cgt_is_number(store, b))
        return cgt_number_compare(store, a, b) <= 0;
    for (size_t i = 0; i < cgt_option_count(store, a, CGT_LEFT); i++)
        if (plain_leq(store, b, cgt_option(store, a, CGT_LEFT, i)))
            return false;
    for (size_t i = 0; i < cgt_option_count(store, b, CGT_RIGHT); i++)
        if (plain_leq(store, cgt_option(store, b, CGT_RIGHT, i), a))
            return false;
    return true;
}

// Whether Left, moving first, wins a + b played out as two games.
static bool left_wins_first(cgt_store *store, cgt_game a, cgt_game b)
{
    return !plain_leq(store, a, cgt_negate(b));
}

static void order_follows_the_definition(void **state)
{
    game_fixture *fixture = *state;
    int holding = 0;
    for (int i = 0; i < 20000; i++) {
        cgt_game a = random_game(fixture, i % 4), b = random_game(fixture, i % 3);
        bool holds = plain_leq(fixture->store, a, b);
        assert_int_equal(cgt_leq(fixture->store, a, b), holds);
        holding += holds;
    }
    assert_in_range(holding, 4000, 16000);
}

// Floors settle comparisons on a grid with ends, so games are moved off it and past them.
static void order_survives_any_translation(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 6000; i++) {
        cgt_game a = random_game(fixture, 2), b = random_game(fixture, 2);
        int64_t whole = (int64_t)(i % 2 ? 1 : -1) * g_rand_int_range(fixture->random, 226, 250);
        cgt_game shift = cgt_add(store, cgt_integer(store, i % 3 ? whole : 0),
                                 cgt_dyadic(store, 1, (unsigned)i % 11));
        cgt_game moved_a = cgt_add(store, a, shift), moved_b = cgt_add(store, b, shift);
        assert_int_equal(cgt_compare(store, moved_a, moved_b), cgt_compare(store, a, b));
        cgt_game game = cgt_make(store, &a, 1, &b, 1);
        if (!cgt_is_number(store, game))
            assert_int_equal(cgt_make(store, &moved_a, 1, &moved_b, 1),
                             cgt_add(store, game, shift));
    }
}

static void assert_left_options_are_canonical(cgt_store *store, cgt_game game)
{
    size_t count = cgt_option_count(store, game, CGT_LEFT);
    for (size_t i = 0; i < count; i++) {
        cgt_game option = cgt_option(store, game, CGT_LEFT, i);
        for (size_t j = 0; j < count; j++)
            assert_true(i == j || !plain_leq(store, option, cgt_option(store, game, CGT_LEFT, j)));
        for (size_t j = 0; j < cgt_option_count(store, option, CGT_RIGHT); j++)
            assert_false(plain_leq(store, cgt_option(store, option, CGT_RIGHT, j), game));
    }
}

// Whether game <= {left | right}, for a form that has no handle.
static bool leq_form(cgt_store *store, cgt_game game, cgt_list left, cgt_list right);

static bool form_leq(cgt_store *store, cgt_list left, cgt_list right, cgt_game game)
{
    for (size_t i = 0; i < left.count; i++)
        if (plain_leq(store, game, left.games[i]))
            return false;
    for (size_t i = 0; i < cgt_option_count(store, game, CGT_RIGHT); i++)
        if (leq_form(store, cgt_option(store, game, CGT_RIGHT, i), left, right))
            return false;
    return true;
}

static bool leq_form(cgt_store *store, cgt_game game, cgt_list left, cgt_list right)
{
    for (size_t i = 0; i < right.count; i++)
        if (plain_leq(store, right.games[i], game))
            return false;
    for (size_t i = 0; i < cgt_option_count(store, game, CGT_LEFT); i++)
        if (form_leq(store, left, right, cgt_option(store, game, CGT_LEFT, i)))
            return false;
    return true;
}

static cgt_list random_options(game_fixture *fixture, cgt_game *games, cgt_game shift)
{
    size_t count = (size_t)g_rand_int_range(fixture->random, 0, MANY_OPTIONS + 1);
    for (size_t i = 0; i < count; i++)
        games[i] = cgt_add(fixture->store, random_game(fixture, (int)i % 3), shift);
    return (cgt_list){games, count};
}

static void a_made_game_is_canonical_and_equals_its_form(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 4000; i++) {
        cgt_game games[2][MANY_OPTIONS], fine = cgt_dyadic(store, i % 5 == 0, 9);
        cgt_game gap = cgt_integer(store, i % 4);
        cgt_list left = random_options(fixture, games[0], cgt_subtract(store, fine, gap));
        cgt_list right = random_options(fixture, games[1], cgt_add(store, fine, gap));
        cgt_game game = cgt_make(store, left.games, left.count, right.games, right.count);
        assert_true(leq_form(store, game, left, right));
        assert_true(form_leq(store, left, right, game));
        assert_left_options_are_canonical(store, game);
        assert_left_options_are_canonical(store, cgt_negate(game));
    }
}

static void pruning_keeps_just_the_undominated(void **state)
{
    game_fixture *fixture = *state;
    for (int i = 0; i < 300; i++) {
        cgt_buffer at_once, one_by_one;
        cgt_buffer_init(&at_once);
        cgt_buffer_init(&one_by_one);
        for (int j = 0; j < i / 2; j++) {
            cgt_game game = random_game(fixture, 2);
            cgt_buffer_push(&at_once, game);
            cgt_keep_best(fixture->store, &one_by_one, game);
        }
        cgt_prune(fixture->store, &at_once);
        uint32_t count = at_once.count;
        assert_int_equal(count, one_by_one.count);
        for (uint32_t j = 0; j < one_by_one.count; j++)
            cgt_buffer_push_new(&at_once, one_by_one.games[j]);
        assert_int_equal(at_once.count, count);
        cgt_buffer_clear(&at_once);
        cgt_buffer_clear(&one_by_one);
    }
}

static void games_form_an_ordered_group(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 2000; i++) {
        cgt_game a = random_game(fixture, 3), b = random_game(fixture, 2);
        cgt_game c = random_game(fixture, 2), sum = cgt_add(store, a, b);
        assert_int_equal(cgt_subtract(store, a, a), CGT_ZERO);
        assert_int_equal(cgt_subtract(store, sum, b), a);
        assert_int_equal(cgt_add(store, sum, c), cgt_add(store, a, cgt_add(store, b, c)));
        assert_int_equal(cgt_compare(store, a, c), cgt_compare(store, sum, cgt_add(store, c, b)));
        assert_int_equal(cgt_leq(store, a, b),
                         strchr("RP", cgt_outcome(store, cgt_subtract(store, a, b))) != NULL);
        assert_int_equal(strchr("LN", cgt_outcome(store, sum)) != NULL,
                         left_wins_first(store, a, b));
    }
}

static void means_add_and_temperatures_do_not_rise(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    g_autoptr(cgt_thermometer) meter = cgt_thermometer_new(store);
    for (int i = 0; i < 1000; i++) {
        cgt_game a = random_game(fixture, 3), b = random_game(fixture, 2);
        cgt_game sum = cgt_add(store, a, b), heat = cgt_temperature(meter, sum);
        assert_int_equal(cgt_mean(meter, sum),
                         cgt_add(store, cgt_mean(meter, a), cgt_mean(meter, b)));
        assert_true(cgt_leq(store, heat, cgt_temperature(meter, a)) ||
                    cgt_leq(store, heat, cgt_temperature(meter, b)));
    }
}

static cgt_game remade(cgt_store *store, cgt_game game)
{
    cgt_game options[2][MANY_OPTIONS];
    size_t counts[2];
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        counts[side] = cgt_option_count(store, game, side);
        for (size_t i = 0; i < counts[side]; i++)
            options[side][i] = cgt_option(store, game, side, i);
    }
    return cgt_make(store, options[0], counts[0], options[1], counts[1]);
}

static int64_t plain_birthday(cgt_store *store, cgt_game game)
{
    int64_t day = 0;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        for (size_t i = 0; i < cgt_option_count(store, game, side); i++) {
            int64_t after = 1 + plain_birthday(store, cgt_option(store, game, side, i));
            day = MAX(day, after);
        }
    return day;
}

static void ups_and_nimbers_are_recognised_from_their_options(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    for (int quarters = -5; quarters <= 5; quarters++)
        for (int32_t ups = -4; ups <= 4; ups++)
            for (uint32_t nimber = 0; nimber <= 4; nimber++) {
                cgt_nus parts = {cgt_dyadic(store, quarters, 2), ups, nimber};
                cgt_game game = cgt_from_nus(store, parts);
                assert_int_equal(remade(store, game), game);
                assert_left_options_are_canonical(store, game);
                assert_int_equal(cgt_birthday(store, game),
                                 cgt_integer(store, plain_birthday(store, game)));
            }
}

static void birthdays_follow_the_definition(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 1000; i++) {
        cgt_game game = random_game(fixture, 3);
        assert_int_equal(cgt_birthday(store, game),
                         cgt_integer(store, plain_birthday(store, game)));
    }
}

static void there_are_22_games_born_by_day_two(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    const cgt_game day_one[] = {CGT_ZERO, cgt_integer(store, 1), cgt_integer(store, -1),
                                cgt_from_nus(store, (cgt_nus){CGT_ZERO, 0, 1})};
    cgt_buffer distinct;
    cgt_buffer_init(&distinct);
    for (unsigned chosen = 0; chosen < 256; chosen++) {
        cgt_game options[2][4];
        size_t counts[2] = {0, 0};
        for (unsigned bit = 0; bit < 8; bit++)
            if (chosen >> bit & 1)
                options[bit / 4][counts[bit / 4]++] = day_one[bit % 4];
        cgt_buffer_push_new(&distinct,
                            cgt_make(store, options[0], counts[0], options[1], counts[1]));
    }
    assert_int_equal(distinct.count, 22);
    cgt_buffer_clear(&distinct);
}

static void a_spent_budget_stops_a_sum_and_spoils_nothing(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    cgt_game two = cgt_integer(store, 2), zero = CGT_ZERO;
    cgt_game hot = cgt_make(store, &two, 1, &zero, 1);
    cgt_scope scope = cgt_enter(out_of_time(fixture->budget));
    assert_int_equal(cgt_add(store, hot, hot), CGT_NONE);
    assert_int_equal(cgt_add(store, CGT_NONE, two), CGT_NONE);
    assert_int_equal(cgt_leave(scope), CGT_OUT_OF_TIME);
    assert_int_equal(cgt_add(store, hot, hot), two);
}

static void a_spent_budget_stops_a_form_with_very_many_options(void **state)
{
    game_fixture *fixture = *state;
    cgt_game nimbers[1000];
    for (unsigned i = 0; i < G_N_ELEMENTS(nimbers); i++)
        nimbers[i] = cgt_from_nus(fixture->store, (cgt_nus){CGT_ZERO, 0, i});
    const cgt_list all = {nimbers, G_N_ELEMENTS(nimbers)}, options[2] = {all, all};
    cgt_scope scope = cgt_enter(out_of_time(fixture->budget));
    assert_int_equal(cgt_make_from_best(fixture->store, options), CGT_NONE);
    assert_int_equal(cgt_leave(scope), CGT_OUT_OF_TIME);
    assert_int_equal(cgt_make_from_best(fixture->store, options),
                     cgt_from_nus(fixture->store, (cgt_nus){CGT_ZERO, 0, 1000}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(order_follows_the_definition),
        GAME_TEST(order_survives_any_translation),
        GAME_TEST(a_made_game_is_canonical_and_equals_its_form),
        GAME_TEST(pruning_keeps_just_the_undominated),
        GAME_TEST(games_form_an_ordered_group),
        GAME_TEST(means_add_and_temperatures_do_not_rise),
        GAME_TEST(ups_and_nimbers_are_recognised_from_their_options),
        GAME_TEST(birthdays_follow_the_definition),
        GAME_TEST(there_are_22_games_born_by_day_two),
        GAME_TEST(a_spent_budget_stops_a_sum_and_spoils_nothing),
        GAME_TEST(a_spent_budget_stops_a_form_with_very_many_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
