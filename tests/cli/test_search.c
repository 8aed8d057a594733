#include "tests/support/databases.h"

#include <string.h>

static void expect(const char *options, const char *part)
{
    g_autoptr(run_result) result = run_here("amazons search %s", options);
    assert_int_equal(result->status, 0);
    assert_contains(result->out, part);
}

static void test_the_smallest_star_2(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "search", "--value", "*2", "--frame", "4x4");
    assert_contains(result->out, "\n.###|#o.#|#.x#|.##. "); // Snatzke's figure 6, upside down
    assert_true(g_str_has_suffix(result->out, " *2\n12 rooms of size 7\n"));
}

static void test_each_property(void **state)
{
    (void)state;
    expect("--nimber 1", "6 rooms of size 3\n");
    expect("--denominator 2", "\n.##|xo. ");
    expect("--temperature 1", "\nx..o ");
    expect("--options 4 --csv", "\n.#.#|#.#o|#x.#,6,\"{1/2,1/2*,{2|0},{1*|*}|-2,{0|-2}}\"");
    expect("--defect 2", "\n.##|#x.|.## ");
    expect("--zugzwang", "\n#o.#|.##.|#x.# ");
    expect("--zugzwang", "\n5 rooms of size 6\n");
    expect("--temperature 3/2 --at-least --frame 9x1", "\nx...o ");
    expect("--temperature 3/2 --frame 5x1", "No such room in frame 5x1");
}

// Only one of a room and its colour swap is enumerated.
static void test_a_value_is_found_in_either_colouring(void **state)
{
    (void)state;
    expect("--value -1/2", "\n.##|xo. ");
    expect("--value 1/2", "\n.##|ox. ");
}

static void test_all_and_limit(void **state)
{
    (void)state;
    expect("--defect 1 --max-size 5 --all --limit 3",
           "\n2 rooms of size 4, 1 not shown (--limit 0 shows all)\n37 rooms of size 5, 37 not");
    SUCCEED("test $(amazons search --defect 1 --max-size 5 --all --json | wc -l) = 41");
}

static void test_records(void **state)
{
    (void)state;
    expect("--records --frame 3x2", "size  5  denominator       4  .o#|.x.\n");
    expect("--records --frame 3x2 --json",
           "{\"measure\":\"denominator\",\"record\":\"4\",\"position\":\".o#|.x.\"");
}

static void test_a_database_gives_the_class(void **state)
{
    (void)state;
    SUCCEED("amazons db build --frame 3x2 --amazons 2,1 rooms.db");
    expect("--nimber 2 --db rooms.db", "No such room in frame 3x2, amazons 2,1, up to size 6.");
}

static void test_limits_and_bad_usage(void **state)
{
    (void)state;
    REFUSE("say what to look for", "amazons search --at-least");
    REFUSE("options only", "amazons search '*2'");
    REFUSE("--value: ", "amazons search --value '{1|'");
    REFUSE("a power of two", "amazons search --denominator 3");
    REFUSE("must be a number", "amazons search --temperature '*'");
    REFUSE("only a territory", "amazons search --defect 1 --amazons 1,1");
    REFUSE("both colours", "amazons search --zugzwang --amazons 1,0");
    g_autoptr(run_result) late = run_here("amazons search --nimber 99 --time 0.2");
    assert_int_equal(late->status, 3);
    assert_contains(late->err, "searched every size below ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_smallest_star_2),
        SCRATCH_TEST(test_each_property),
        SCRATCH_TEST(test_a_value_is_found_in_either_colouring),
        SCRATCH_TEST(test_all_and_limit),
        SCRATCH_TEST(test_records),
        SCRATCH_TEST(test_a_database_gives_the_class),
        SCRATCH_TEST(test_limits_and_bad_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
