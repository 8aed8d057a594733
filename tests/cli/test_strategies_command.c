#include "tests/support/run.h"

#include <string.h>

// White's move is a threat, which Black should answer by moving to 0. Hotstrat answers as if the
// threat's own temperature were the ambient one, and so prefers the greater mean of {30|-10}.
#define TRAP "{1|{0,{30|-10}|-100}}"

#define FOUR_ROWS "|............|............|............|............"

static const char *text_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void hotstrat_can_lose_more_than_the_ambient_temperature(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "strategies", TRAP, "--to-move=white", "--line", "--json");
    json_t *report = run_json(result, 0);
    assert_string_equal(text_at(report, "ambient_temperature"), "1");
    json_t *trial = json_array_get(json_object_get(report, "trials"), 0), *each;
    assert_string_equal(text_at(trial, "best_stop"), "0");
    json_t *results = json_object_get(trial, "results");
    assert_int_equal(json_array_size(results), 12);
    size_t index;
    json_array_foreach(results, index, each)
    {
        bool is_trapped = strcmp(text_at(each, "player"), "black") == 0 &&
                          strcmp(text_at(each, "strategy"), "hotstrat") == 0;
        assert_string_equal(text_at(each, "loss"), is_trapped ? "10" : "0");
    }
    json_t *line = json_object_get(json_array_get(results, 1), "line");
    assert_string_equal(json_string_value(json_array_get(line, 1)), "G1->{30|-10}");
    json_decref(report);
}

// The first game is hotter, but the switch is wider. White should take the switch, and then answer
// Black's threat, for -2 + 3. If she stops the threat, Black takes the switch, for 0 + 2.
static void thermostrat_can_prefer_a_cooler_game(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "strategies", "{{20|3}|0}", "+-2", "--to-move=white");
    assert_contains(result->out, "best play stops at 1.");
    assert_contains(result->out, "White   hotstrat                  2               1\n"
                                 "  White   thermostrat               1               0\n"
                                 "  White   sentestrat                2               1\n");
}

static void the_worst_sum_of_a_table_loses_as_much_alone(void **state)
{
    (void)state;
    g_autoptr(run_result) table = RUN(NULL, "strategies", "--strips", "4", "--json");
    json_t *report = run_json(table, 0), *results = json_object_get(report, "results"), *row;
    assert_int_equal(json_array_size(results), 6);
    size_t index;
    json_array_foreach(results, index, row)
    {
        g_autoptr(run_result) one = RUN(NULL, "strategies", text_at(row, "worst_position"),
                                        "--to-move", text_at(row, "worst_to_move"), "--json");
        json_t *alone = run_json(one, 0);
        json_t *trial = json_array_get(json_object_get(alone, "trials"), 0);
        assert_string_equal(
            text_at(json_array_get(json_object_get(trial, "results"), index), "loss"),
            text_at(row, "greatest_loss"));
        json_decref(alone);
    }
    json_decref(report);
}

static json_int_t hotstrat_losses_at_worst(const run_result *table)
{
    json_t *report = run_json(table, 0);
    json_t *row = json_array_get(json_object_get(report, "results"), 1);
    json_int_t cases = json_integer_value(json_object_get(row, "losing_cases"));
    json_decref(report);
    return cases;
}

// A dominated move can tie with the best one at its room's temperature.
static void canonical_forms_have_fewer_bad_ties(void **state)
{
    (void)state;
    g_autoptr(run_result) legal = RUN(NULL, "strategies", "--strips=4", "--json");
    g_autoptr(run_result) canonical =
        RUN(NULL, "strategies", "--strips=4", "--json", "--canonical");
    assert_in_range(hotstrat_losses_at_worst(canonical), 1, hotstrat_losses_at_worst(legal) - 1);
    g_autoptr(run_result) room = RUN(NULL, "strategies", "xo..|....", "+-1", "--canonical");
    g_autoptr(run_result) value = RUN(NULL, "strategies", "{*,{1/2|-2}|-3}", "+-1");
    assert_int_equal(room->status, 0);
    assert_string_equal(room->out, value->out);
}

static void a_sum_of_numbers_has_nothing_to_lose(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "strategies", "x..", "1/2", "--line");
    assert_contains(result->out, "White to move: best play stops at 5/2.");
}

static void the_budget_stops_it(void **state)
{
    (void)state;
    g_autoptr(run_result) table =
        RUN(NULL, "strategies", "--strips=5", "--terms=4", "--nodes=300k");
    assert_int_equal(table->status, 3);
    assert_contains(table->err, "stopped after");
    g_autoptr(run_result) sum =
        RUN(NULL, "strategies", "x..|o..", "--coupons=60,1", "--memory=16M");
    assert_int_equal(sum->status, 3);
    assert_string_equal(sum->out, "");
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    static const struct {
        const char *words[4], *message;
    } cases[] = {
        {{"strategies", "--strips=2"}, "from 3 to 12"},
        {{"strategies", "--strips=4", "--terms=0"}, "from 1 to 10"},
        {{"strategies", "--strips=4", "x.o"}, "takes no input"},
        {{"strategies", "--strips=4", "--coupons=1,1"}, "--coupons is for one sum"},
        {{"strategies", "--line", "--canonical"}, "cannot go with"},
        {{"strategies", "--terms=2", "x.o"}, "needs --strips"},
        {{"strategies", "x..........o" FOUR_ROWS FOUR_ROWS FOUR_ROWS}, "too large"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result = run_amazons(NULL, cases[i].words);
        assert_refused(result, cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hotstrat_can_lose_more_than_the_ambient_temperature),
        cmocka_unit_test(thermostrat_can_prefer_a_cooler_game),
        cmocka_unit_test(the_worst_sum_of_a_table_loses_as_much_alone),
        cmocka_unit_test(canonical_forms_have_fewer_bad_ties),
        cmocka_unit_test(a_sum_of_numbers_has_nothing_to_lose),
        cmocka_unit_test(the_budget_stops_it),
        cmocka_unit_test(bad_requests_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
