// Expressions and coupons among the inputs of analyse, solve and value.
#include "tests/support/run.h"

#include <string.h>

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    assert_non_null(text);
    return text;
}

static void json_names_the_games_and_a_move_in_one(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "analyse", "x..|o..", "{5|-1}", "x.o", "--coupons",
                                       "1,1/2", "--to-move", "white", "--json");
    json_t *report = run_json(result, 0);
    assert_string_equal(text_at(report, "position"), "x..|o.. + x.o + {5|-1} + +-1 + +-1/2");
    assert_string_equal(text_at(report, "mean"), "2");
    assert_string_equal(text_at(report, "ambient_temperature"), "3");
    json_t *games = json_object_get(report, "abstract_games");
    assert_int_equal(json_array_size(games), 3);
    assert_string_equal(text_at(json_array_get(games, 2), "label"), "G3");
    assert_string_equal(text_at(json_array_get(games, 2), "temperature"), "1/2");
    json_t *verdict = json_array_get(json_object_get(report, "verdicts"), 0);
    assert_string_equal(text_at(verdict, "move"), "G1->-1");
    assert_string_equal(text_at(verdict, "abstract_game"), "G1");
    assert_string_equal(text_at(verdict, "option"), "-1");
    assert_true(json_is_null(json_object_get(verdict, "board")));
    assert_string_equal(text_at(json_object_get(verdict, "orthodox"), "room"), "G1");
    json_decref(report);
}

// Alone, * and 3 would also read as boards.
static void one_line_is_as_good_as_several_operands(void **state)
{
    (void)state;
    g_autoptr(run_result) apart = RUN(NULL, "value", "x..|o..", "*", "{1 + 1|0}", "3", "x.");
    g_autoptr(run_result) joined = RUN(NULL, "value", "x..|o.. + * + {1 + 1|0} + 3 + x.");
    g_autoptr(run_result) calculated = RUN(NULL, "value", "Amazons(\"x..|o..\") + {6*|4*}");
    assert_int_equal(apart->status, 0);
    assert_string_equal(apart->out, joined->out);
    assert_string_equal(apart->out, calculated->out);
}

static void a_sum_needs_no_board(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "solve", "+-1", "^", "--to-move", "white");
    assert_string_equal(result->out, "White to move: White wins, with G1->-1, a move in +-1.\n");
}

static void coupons_join_every_line_of_a_batch(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN("x.. white\no.. black\n", "analyse", "--batch", "--coupons", "6,1");
    // The first player's coupons are worth 3 more, and the territory is worth 2 to the other.
    for (size_t line = 0; line < 2; line++) {
        json_t *report = run_json(result, line);
        json_t *verdict = json_array_get(json_object_get(report, "verdicts"), 0);
        assert_string_equal(text_at(verdict, "winner"), text_at(verdict, "to_move"));
        assert_int_equal(json_integer_value(json_object_get(verdict, "margin_max")), 0);
        json_decref(report);
    }
}

static void the_bounds_of_a_stack_come_from_its_top(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "analyse", "0", "--coupons", "10,1", "--json");
    json_t *report = run_json(result, 0);
    assert_int_equal(json_integer_value(json_object_get(report, "value_max")), 11);
    json_decref(report);
}

static void a_room_with_no_value_is_explained(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "analyse", "x...|o...", "+-2", "--exact-limit", "2");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "Black to move: Black wins by 0 to 6.");
    assert_contains(result->out, "A room is too large to value");
}

static void bad_sums_are_refused(void **state)
{
    (void)state;
    static const struct {
        const char *words[5], *message;
    } cases[] = {
        {{"analyse", "x.o", "{1|"}, "\"{1|\": column"},
        {{"analyse", "x.o", "{1|\033[2J"}, "column"},
        {{"analyse", "x.o|z + +-1"}, "line 1"},
        {{"analyse", "x.o", "+-1", "--svg=-"}, "--svg draws boards only"},
        {{"analyse", "x.o", "--coupons=1,1", "--html=-"}, "--html draws boards only"},
        {{"analyse", "+-1", "--play=a1-b1/a1"}, "need a position"},
        {{"solve", "x.o", "{1|{0|-1000000}}"}, "birthday is over 100000"},
        {{"solve", "x.o", "--coupons=3"}, "two positive numbers"},
        {{"solve", "x.o", "--coupons=3,0"}, "two positive numbers"},
        {{"solve", "x.o", "--coupons=3,1/3"}, "two positive numbers"},
        {{"solve", "x.o", "--coupons=*,1"}, "two positive numbers"},
        {{"solve", "x.o", "--coupons=99999999999,1"}, "at most 1000 abstract games"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result = run_amazons(NULL, cases[i].words);
        assert_refused(result, cases[i].message);
        assert_null(strchr(result->err, '\033'));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_names_the_games_and_a_move_in_one),
        cmocka_unit_test(one_line_is_as_good_as_several_operands),
        cmocka_unit_test(a_sum_needs_no_board),
        cmocka_unit_test(coupons_join_every_line_of_a_batch),
        cmocka_unit_test(the_bounds_of_a_stack_come_from_its_top),
        cmocka_unit_test(a_room_with_no_value_is_explained),
        cmocka_unit_test(bad_sums_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
