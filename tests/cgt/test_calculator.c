// The calculator's multiples, counts and questions, against their definitions.
#include "cgt/calculator/calculator.h"
#include "cgt/core/number.h"
#include "cgt/core/walk.h"
#include "cgt/operators/operators.h"
#include "tests/support/games.h"
#include "tests/support/limits.h"
#include "tests/support/run.h"

#include <string.h>

// The answer, or the error's message.
static char *work_out(cgt_store *store, const char *text)
{
    g_autoptr(cgt_calculator) calculator = cgt_calculator_new(store, NULL);
    g_autoptr(GError) error = NULL;
    g_auto(cgt_answer) answer = {0};
    if (!cgt_calculate(calculator, text, strlen(text), &answer, &error))
        return g_strdup(error->message);
    return cgt_write_answer(store, &answer, CGT_ASCII, CGT_MAX_TEXT);
}

static void expressions_have_their_answers(void **state)
{
    static const char *const rows[][2] = {
        {"4*{3|1}", "8"},
        {"3 * {3|1}", "{7|5}"},
        {"2*^", "^^"},
        {"-3*v*", "^3*"},
        {"3**2", "*2"},
        {"0*{3|1}", "0"},
        {"2*Tiny(1) == Tiny(1) + Tiny(1)", "true"},
        {"n := 3; g := +-1; 2*n*g + n*5 + n*-g", "{16|14}"},
        {"1 + 2*{4|1}.Mean", "6"},
        {"2*(1):1", "3"},
        {"65535*^", "^65535"},
        {"100000000000000000001*{3|1}", "{200000000000000000003|200000000000000000001}"},
        {"-100000000000000000002*{1|*}", "-50000000000000000001*"},
        // These stay values.
        {"2* - *", "2"},
        {"1*2 - *2", "1"},
        {"2*-1", "1*"},
        {"2*+-1", "{3*|1*}"},
        {"{2*|1*}.Options(Left)", "{2*}"},
        {"*3.options(right)", "{0,*,*2}"},
        {"p := Right; {3|1}.Stop(p)", "1"},
        {"{3|1}.Stop(Left)", "3"},
        {"left := 2; left + 1", "3"},
        {"2.Tiny", "Tiny(2)"},
        {"{3|1}.miny", "Miny({3|1})"},
        {"(-1000000000000000000000).FollowerCount", "1000000000000000000001"},
        {"*65535.FollowerCount", "65536"},
        {"^65535*65535.StopCount - *65534.StopCount", "65535"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *answer = work_out(((game_fixture *)*state)->store, rows[i][0]);
        assert_string_equal(answer, rows[i][1]);
    }
}

static void each_question_sorts_the_games(void **state)
{
    static const char *const games[] = {"0", "-2", "1/2", "*2", "^", "1*", "+-1", "Tiny(1)"};
    static const char *const rows[][2] = {
        {"IsZero", "tfffffff"},      {"IsInteger", "ttffffff"}, {"IsNimber", "tfftffff"},
        {"IsNumberish", "ttttttft"}, {"IsAtomic", "tffttfft"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(games); j++) {
            g_autofree char *text = g_strdup_printf("(%s).%s", games[j], rows[i][0]);
            g_autofree char *answer = work_out(((game_fixture *)*state)->store, text);
            assert_string_equal(answer, rows[i][1][j] == 't' ? "true" : "false");
        }
    }
}

static void misuse_is_explained(void **state)
{
    static const char *const rows[][2] = {
        {"1/2*{3|1}", "column 4: a multiple starts with an integer"},
        {"{3|1}*4", "as in 4*G"},
        {"{3|1}* + 1", "write G + *"},
        {"{3|1}.Options(1)", "Left or Right is needed here, not a game"},
        {"{3|1}.Stop", "G.Stop(player)"},
        {"{3|1}.Cool(Left)", "a game is needed here, not a player"},
        {"65536*^", "limit of 65535 ups"},
        {"1001*Tiny(1)", "limit of 1000 copies"},
        {"100000000000000000000*{2||1|0}", "limit of 1000 copies"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *answer = work_out(((game_fixture *)*state)->store, rows[i][0]);
        assert_contains(answer, rows[i][1]);
    }
}

static void copies_are_repeated_sums(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    g_autoptr(cgt_thermometer) gauge = cgt_thermometer_new(store);
    int large = 0;
    for (int i = 0; i < 200; i++) {
        cgt_game game = random_game(fixture, i % 3), sum = CGT_ZERO;
        for (int n = 0; n < 4; n++, sum = cgt_add(store, sum, game))
            assert_int_equal(cgt_copies(gauge, game, cgt_integer(store, -n), NULL),
                             cgt_negate(sum));
        if (!cgt_is_number(store, sum))
            continue;
        cgt_game count = cgt_integer(store, g_rand_int_range(fixture->random, -999999, 999999));
        assert_int_equal(cgt_copies(gauge, game, count, NULL), cgt_multiple(store, game, count));
        large++;
    }
    assert_true(large > 20);
}

static bool never(void *context, cgt_game game)
{
    (void)context;
    (void)game;
    return false;
}

static int64_t count_stops(cgt_store *store, cgt_game game)
{
    int64_t count = cgt_is_number(store, game);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT && !cgt_is_number(store, game); side++)
        for (size_t i = 0; i < cgt_option_count(store, game, side); i++)
            count += count_stops(store, cgt_option(store, game, side, i));
    return count;
}

static void counts_agree_with_a_plain_walk(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    for (int i = 0; i < 1000; i++) {
        cgt_game game = cgt_add(store, random_game(fixture, i % 4), random_game(fixture, 0));
        g_autoptr(GArray) followers = cgt_subgames(store, game, never, NULL);
        assert_int_equal(cgt_follower_count(store, game), cgt_integer(store, followers->len));
        assert_int_equal(cgt_stop_count(store, game), cgt_integer(store, count_stops(store, game)));
    }
}

static void a_spent_budget_is_not_taken_for_an_answer(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    g_autoptr(cgt_thermometer) gauge = cgt_thermometer_new(store);
    g_autoptr(GError) error = NULL;
    cgt_game game = cgt_tiny(store, cgt_integer(store, 1));
    assert_int_equal(cgt_mean(gauge, game), CGT_ZERO);
    cgt_scope scope = cgt_enter(cancelled(fixture->budget));
    assert_int_equal(cgt_follower_count(store, game), CGT_NONE);
    assert_int_equal(cgt_stop_count(store, game), CGT_NONE);
    assert_int_equal(cgt_copies(gauge, game, cgt_integer(store, 5000), &error), CGT_NONE);
    assert_null(error);
    assert_int_equal(cgt_leave(scope), CGT_CANCELLED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(expressions_have_their_answers),
        GAME_TEST(each_question_sorts_the_games),
        GAME_TEST(misuse_is_explained),
        GAME_TEST(copies_are_repeated_sums),
        GAME_TEST(counts_agree_with_a_plain_walk),
        GAME_TEST(a_spent_budget_is_not_taken_for_an_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
