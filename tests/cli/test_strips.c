#include "tests/support/databases.h"

#include <string.h>

static int count(const char *text, const char *part)
{
    int found = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        found++;
    return found;
}

static void test_the_table(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "strips", "3", "--walls");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "xo.|...      -3/8      5/8      1/4       -1  {1/4|-1,{0|-2}}\n"
                                 "  left wall   (1,-1) (1/2,-1/2) (1/2,-1/4) (-3/8,5/8)\n"
                                 "  right wall  (-2,-1) (-3/8,5/8)\n");
    assert_int_equal(count(result->out, "left wall"), 6);
}

static void test_csv_holds_no_formula(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "strips", "3", "--csv", "--all");
    assert_contains(result->out, "\nx..|o..,6,\"(+-{1,{2|0}})\",0,1,1,-1,\"(2,-1) (0,1)\",");
    assert_int_equal(count(result->out, "\n"), 1 + 6 * 5);
}

static void test_json(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "strips", "5", "--json");
    json_t *row = run_json(result, 1), *wall = NULL;
    const char *position = NULL, *mean = NULL, *temperature = NULL;
    assert_int_equal(json_unpack(row, "{ss ss ss s{so}}", "position", &position, "mean", &mean,
                                 "temperature", &temperature, "thermograph", "left_wall", &wall),
                     0);
    assert_string_equal(position, "xo...|.....");
    assert_string_equal(mean, "-9/4");
    assert_string_equal(temperature, "11/4");
    json_t *foot = json_array_get(wall, json_array_size(wall) - 1);
    assert_string_equal(json_string_value(json_object_get(foot, "value")), "-9/4");
    json_decref(row);
}

static void test_latex(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "strips", "3", "--latex", "--max-burned", "1");
    assert_contains(result->out, "\\begin{longtable}");
    assert_contains(result->out, " & $-\\frac{3}{8}$ & $\\frac{5}{8}$ & ");
    assert_int_equal(count(result->out, "#"), count(result->out, "\\rule"));
    assert_true(g_str_has_suffix(result->out, "\\end{longtable}\n"));
}

// Each burned strip's row, read back, is what verify works out for that position.
static void test_burned_strips(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        run_here("amazons strips 3 --burned --all | awk 'NR > 1 { print \"mean\", $1, $2 }' |"
                 " amazons verify -");
    assert_contains(result->out, "mean .##|xo. = -1/2\n");
    assert_contains(result->out, "342 reproduced, 0 differ");
}

static void test_sheets(void **state)
{
    (void)state;
    SUCCEED("amazons strips 3 --svg a.svg --tikz a.tex >out; test ! -s out");
    g_autofree char *svg = NULL, *tikz = NULL;
    assert_true(g_file_get_contents("a.svg", &svg, NULL, NULL));
    assert_true(g_file_get_contents("a.tex", &tikz, NULL, NULL));
    assert_true(g_str_has_suffix(svg, "</svg>\n"));
    assert_int_equal(count(svg, ">5/8<"), 2);
    assert_contains(tikz, "\\end{tikzpicture}");
}

static void test_limits_and_bad_usage(void **state)
{
    (void)state;
    REFUSE("one length", "amazons strips");
    REFUSE("from 1 to 40", "amazons strips 41");
    REFUSE("choose one of", "amazons strips 3 --csv --latex");
    REFUSE("at most 1000 thermographs", "amazons strips 9 --burned --svg a.svg");
    g_autoptr(run_result) late = run_here("amazons strips 30 --values --time 0.1 --svg a.svg");
    assert_int_equal(late->status, 3);
    assert_contains(late->err, "after 0 strips");
    assert_false(g_file_test("a.svg", G_FILE_TEST_EXISTS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_table),
        cmocka_unit_test(test_csv_holds_no_formula),
        cmocka_unit_test(test_json),
        cmocka_unit_test(test_latex),
        SCRATCH_TEST(test_burned_strips),
        SCRATCH_TEST(test_sheets),
        SCRATCH_TEST(test_limits_and_bad_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
