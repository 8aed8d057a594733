// Rooms for papers: the table command, and the figures of search, show and analyse.
#include "tests/support/databases.h"

#include <string.h>

static guint count_of(const char *text, const char *part)
{
    g_auto(GStrv) between = g_strsplit(text, part, -1);
    return g_strv_length(between) - 1;
}

static void rooms_come_from_operands_and_lists_in_order(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN("# two rooms\r\nx.o black\r\n\r\n.##|xo.\r\n", "table", "x..o", "-", "--csv");
    assert_int_equal(result->status, 0);
    assert_string_equal(result->out, "position,size,value,mean,temperature,left_stop,right_stop\n"
                                     "x..o,4,(+-1),0,1,1,-1\n"
                                     "x.o,3,*,0,0,0,0\n"
                                     ".##|xo.,4,-1/2,-1/2,-1/2,-1/2,-1/2\n");
}

static void a_bad_line_or_a_hard_room_leaves_the_rest(void **state)
{
    (void)state;
    g_autoptr(run_result) bad = RUN("x.?o\nx.o + x..o\nx.o\n", "table", "--latex");
    assert_int_equal(bad->status, 2);
    assert_contains(bad->err, "line 2: a row holds one board");
    assert_int_equal(count_of(bad->out, "\\begin{picture}"), 1);
    assert_true(g_str_has_suffix(bad->out, "\\end{longtable}\n"));
    g_autoptr(run_result) hard =
        RUN(NULL, "table", "x.....|......|......|.....o", "x..o", "--nodes", "20k", "--json");
    assert_int_equal(hard->status, 3);
    json_t *first = run_json(hard, 0), *second = run_json(hard, 1);
    assert_non_null(json_object_get(first, "error"));
    assert_string_equal(json_string_value(json_object_get(second, "value")), "+-1");
    json_decref(first);
    json_decref(second);
}

static void latex_draws_each_room_the_right_way_up(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "table", "x.#|..o", "--latex");
    assert_contains(result->out, "\\begin{picture}(3,2)");
    assert_contains(result->out, "\\put(0.5,1.5){\\circle*");
    assert_contains(result->out, "\\put(2.5,0.5){\\circle{");
    assert_contains(result->out, "\\put(2,1){\\rule");
}

static void search_draws_what_it_lists(void **state)
{
    (void)state;
    g_autoptr(run_result) csv = RUN(NULL, "search", "--denominator", "4", "--csv");
    g_autoptr(run_result) latex = RUN(NULL, "search", "--denominator", "4", "--latex");
    g_autoptr(run_result) svg = RUN(NULL, "search", "--denominator", "4", "--svg", "-");
    guint rooms = count_of(csv->out, "\n") - 1;
    assert_true(rooms > 1);
    assert_int_equal(count_of(latex->out, "\\begin{picture}"), rooms);
    assert_true(g_str_has_prefix(svg->out, "<svg"));
    assert_int_equal(count_of(svg->out, "/4</text>"), rooms);
    g_autoptr(run_result) none = RUN(NULL, "search", "--nimber=5", "--max-size=4", "--svg=-");
    assert_contains(none->out, ">no rooms<");
}

static void show_draws_a_bare_room_in_greys(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "show", "xo.|#..", "--svg", "-");
    assert_true(g_str_has_suffix(result->out, "</svg>\n"));
    assert_null(strstr(result->out, "<text"));
    assert_int_equal(count_of(result->out, "<circle"), 2);
    assert_contains(result->out, "<circle cx=\"8\" cy=\"8\" r=\"4.76\" fill=\"#000000\"");
    assert_false(g_regex_match_simple("\"#(?!(..)\\1\\1)", result->out, 0, 0));
    g_autoptr(run_result) sum = RUN(NULL, "show", "x.o + x..o", "--tikz", "-");
    assert_int_equal(count_of(sum->out, "{$+$}"), 1);
}

static void the_sides_moves_differ_in_shape(void **state)
{
    (void)state;
    g_autoptr(run_result) black = RUN(NULL, "analyse", "x..o", "--to-move=black", "--svg=-");
    g_autoptr(run_result) white = RUN(NULL, "analyse", "x..o", "--to-move=white", "--svg=-");
    const char *hollow = "Z\" fill=\"#ffffff\" stroke=\"#00853e\"";
    assert_int_equal(count_of(black->out, hollow), 0);
    assert_int_equal(count_of(white->out, hollow), 2);
    assert_contains(black->out, ">Black&apos;s best move<");
    assert_contains(white->out, ">White&apos;s best move<");
}

static void outputs_that_clash_are_refused(void **state)
{
    (void)state;
    REFUSE("choose one of", "amazons table x.o --latex --svg a.svg");
    REFUSE("cannot share", "amazons table x.o --svg - --tikz -");
    REFUSE("is an input", "echo x.o >a.txt; amazons table a.txt --tikz a.txt");
    REFUSE("at most 1000 rooms", "yes x.o | head -n 1001 | amazons table --svg a.svg");
    REFUSE("--records", "amazons search --records --latex");
    REFUSE("cannot share", "amazons show x.o --as position --svg -");
    assert_false(g_file_test("a.svg", G_FILE_TEST_EXISTS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_come_from_operands_and_lists_in_order),
        cmocka_unit_test(a_bad_line_or_a_hard_room_leaves_the_rest),
        cmocka_unit_test(latex_draws_each_room_the_right_way_up),
        cmocka_unit_test(search_draws_what_it_lists),
        cmocka_unit_test(show_draws_a_bare_room_in_greys),
        cmocka_unit_test(the_sides_moves_differ_in_shape),
        SCRATCH_TEST(outputs_that_clash_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
