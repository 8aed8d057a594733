#include "tests/support/run.h"

#include <string.h>

static void expect(const char *claims, int status, const char *part)
{
    g_autoptr(run_result) result = RUN(claims, "verify", "-");
    assert_contains(result->out, part);
    assert_int_equal(result->status, status);
}

static void test_the_quick_papers(void **state)
{
    (void)state;
    g_autoptr(run_result) result = run_shell(NULL, "cd / && amazons verify Lieberum olympiad");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "= 1\n              computed 1/2: a known disagreement, perhaps a "
                                 "transcription error\n");
    assert_contains(result->out, "8 reproduced, 1 differs (1 known), 0 skipped\n");
}

static void test_hensgens_and_the_zugzwangs(void **state)
{
    (void)state;
    g_autoptr(run_result) thesis = RUN(NULL, "verify", "hensgens");
    assert_int_equal(thesis->status, 0);
    assert_contains(thesis->out, "= 4,332\n              computed 4336: a known disagreement");
    assert_contains(thesis->out, "6 reproduced, 1 differs (1 known), 1 skipped\n");
    g_autoptr(run_result) zugzwangs =
        run_shell(NULL, "grep -E '^class|zugzwang' papers/mueller-tegos.tsv | amazons verify -");
    assert_contains(zugzwangs->out, "7 reproduced, 0 differ, 0 skipped\n");
}

static void test_strip_patterns(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN("strip-stop\tframe=5x2\t26 of 26\n"
                                       "strip-even\tframe=5x2\t11 of 12\n",
                                       "verify", "-");
    assert_int_equal(result->status, 1);
    assert_contains(result->out, "reproduced  line 1");
    assert_contains(result->out, "computed 12 of 12");
    g_autoptr(run_result) wide = RUN("strip-mean\tframe=5x3\t1 of 1\n", "verify", "-");
    assert_refused(wide, "a frame of two rows");
}

// The figures of the other papers, and their counts up to size 7.
static void test_the_quick_parts_of_the_other_papers(void **state)
{
    (void)state;
    g_autoptr(run_result) result = run_shell(
        NULL, "cd papers && grep -h -E '^(note|class|value|[a-z]*-best)|size=[1-7][^0-9]' "
              "berlekamp.tsv snatzke.tsv mueller-tegos.tsv finds.tsv | amazons verify -");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "nothing here is compared with its printed pages");
    assert_contains(result->out, "computed 1Miny(2)");
    assert_contains(result->out, "reproduced  table 2: defective boxed size=7 = 2238/125");
    assert_contains(result->out, " reproduced, 2 differ (2 known)");
}

static void test_every_kind_can_hold_and_can_fail(void **state)
{
    (void)state;
    static const char *const claims[][3] = {
        {"value\t.##|xo. + x.", "1/2", "-1/2"},
        {"mean\txo.|...", "-3/8", "0"},
        {"temperature\txo.|...", "5/8", "1"},
        {"left-stop\txo.|...", "1/4", "-1"},
        {"right-stop\txo.|...", "-1", "1/4"},
        {"left-options\txo.|...", "1", "2"},
        {"right-options\txo.|...", "2", "1"},
        {"left-best\t.##|xo.", "-1", "0"},
        {"right-best\t.##|xo.", "0", "-1"},
        {"zugzwang\t#.#|o#x|.#.|#.#", "yes", "no"},
        {"zugzwang\t#.##|##o#|.x#.", "no", "yes"},
        {"outcome\tx..|o..", "N", "P"},
        {"winner\tx.|o.", "second", "first"},
        {"winner\tx.|o. black", "White", "black"},
        {"margin\tx...#o. white", "Black by 2", "black by 1"},
        {"winning-move\tx..o", "a1-b1/c1", "a1-b1/a1"},
        {"moves\tx..o black", "4", "3"},
        {"move-pairs\tx.o black", "0", "1"},
        {"winning-moves\tx..o black", "3", "4"},
        {"winning-replies\tx.#o.. black", "4", "0"},
        {"room-graphs\tsize=3 amazons=1,1 nimber=1", "3", "6"},
        {"shapes\tsize=4", "22", "21"},
        {"graphs\tsize=4", "11", "22"},
        {"placements\tframe=2x2 amazons=1,1", "11", "1,100"},
        {"rooms\tsize=4 amazons=1,0 defect=1 at-least", "3", "2"},
        {"smallest\tmax-size=5 value=-1/2", "4", "none"},
        {"highest\tmax-size=4 denominator", "2", "4"},
        {"defective\tsize=4 amazons=1,0", "2/1 1/1", "2/1"},
    };
    g_autoptr(GString) holding = g_string_new(NULL), failing = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(claims); i++) {
        g_string_append_printf(holding, "%s\t%s\n", claims[i][0], claims[i][1]);
        g_string_append_printf(failing, "%s\t%s\n", claims[i][0], claims[i][2]);
    }
    expect(holding->str, 0, "28 reproduced, 0 differ, 0 skipped");
    expect(failing->str, 1, "0 reproduced, 28 differ, 0 skipped");
}

static void test_a_known_difference_fails_only_if_our_result_changes(void **state)
{
    (void)state;
    expect("value\t.##|xo.\t1\tknown: -1/2\n", 0, "1 differs (1 known)");
    expect("value\t.##|xo.\t1\tknown: 1/4\n", 1, "computed -1/2, but 1/4 was computed before");
    expect("value\t.##|xo.\t-1/2\tknown: 1/4\n", 1, "1/4 was computed before");
}

static void test_files_as_people_save_them(void **state)
{
    (void)state;
    static const char *const files[] = {
        "value\t.##|xo.\t-1/2",
        "\uFEFFvalue\t.##|xo.\t-1/2\r\n\r\n",
        "# mine\rValue\t.##|XO.\t-1/2\r",
        "Kind\tPosition\tExpected\t\nvalue\t\".##|xo.\"\t\"{-1|0}\"\t\t\n\t\t\n",
        "  value \t\t .##|xo.\t'-1/2 \tZo\xeb's room\n",
        "value    .##|xo.    { -1 | 0 }\n",
        "value   .##|xo. -1/2\n",
        "\tvalue .##|xo. -1/2\t\n",
        "value .##|xo. { -1 | 0 }\n",
        "value\t.##|xo.\t\u22121/2\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        expect(files[i], 0, "1 reproduced, 0 differ, 0 skipped");
}

static void test_csv_reads_as_tabs_do(void **state)
{
    (void)state;
    const char *tabs = "source\tSmith, Jones; 2001\n"
                       "# one, two; three\n"
                       "class\tsmall\tamazons=1,1 size=3\n"
                       "value\txo.|...\t{1/4|-1,{0|-2}}\tfigure 1, \"left\"; top\n"
                       "rooms\tsmall nimber=1\t1,000\tknown: 6\twhy: a slip, perhaps\n"
                       "value\tx.\t2\tlong\n";
    static const char *const saved[] = {
        "\uFEFFsource,\"Smith, Jones; 2001\",,,\r\n"
        "\"# one, two; three\",,,,\r\n"
        "class,small,\"amazons=1,1 size=3\",,\r\n"
        "value,xo.|...,\"{1/4|-1,{0|-2}}\",\"figure 1, \"\"left\"\"; top\",\r\n"
        "rooms,small nimber=1,\"1,000\",known: 6,\"why: a slip, perhaps\"\r\n"
        "value,x.,2,long,\r\n,,,,\r\n",

        "sep=;\nsource;\"Smith, Jones; 2001\"\n"
        "class;small;amazons=1,1 size=3\n"
        "value;xo.|...;{1/4|-1,{0|-2}};\"figure 1, \"\"left\"\"; top\"\n"
        "rooms;small nimber=1;1,000;Known: 6;why: a slip, perhaps\n"
        ";value;x.;2;long",

        "\"kind\",\"subject\",\"result\"\nsource, Smith, Jones; 2001\n"
        "\"class\", \"small\", \"amazons=1,1 size=3\"\n"
        "\"value\",\"xo.|...\",\"{1/4|-1,{0|-2}}\",\"figure 1, \"\"left\"\"; top\"\n"
        "\"rooms\",\"small nimber=1\",\"1,000\",\"known: 6\",\"why: a slip, perhaps\"\n"
        "\"value\",\"x.\",\"2\",\"long\"\n",
    };
    g_autoptr(run_result) wanted = RUN(tabs, "verify", "-");
    assert_contains(wanted->out, "1 reproduced, 1 differs (1 known), 1 skipped");
    for (size_t i = 0; i < G_N_ELEMENTS(saved); i++) {
        g_autoptr(run_result) result = RUN(saved[i], "verify", "-");
        assert_string_equal(result->out, wanted->out);
        assert_int_equal(result->status, 0);
    }
}

static void test_nothing_in_a_file_is_lost(void **state)
{
    (void)state;
    // A cell may hold line breaks, but stray quotes do not hide the claims between them.
    expect("value,\".##\r\nxo.\",-1/2\r\nvalue,x.,1\r\n", 0,
           "line 3: value x. = 1\n\n2 reproduced");
    expect("value,x.,1,\"one\nvalue,x.,2,two\"\n", 1, "1 reproduced, 1 differs");
    expect("value,x.,1,figure 1,long ago,checked\n", 0, "figure 1, long ago, checked: value");
    expect("# a,\"b\nvalue,x.,1\n# c\"\n", 0, "1 reproduced");
    expect("source\tfirst\nsource\tsecond\tedition\nnote one.  Two.  Three\nvalue\tx.\t1\n", 0,
           "-: first\n  second, edition\n  one.  Two.  Three\n");
}

static void test_bad_files_are_refused_before_any_claim_is_checked(void **state)
{
    (void)state;
    static const char *const files[][2] = {
        {"# nothing\n", "holds no claims"},
        {"value\tx.\t1\nvalu\tx.\t1\n", "line 2: 'valu' is not a kind of claim"},
        {"value\tx.\n", "line 1: a claim is a kind, a position and a result"},
        {"value,x.\n", "line 1: a claim is a kind, a position and a result"},
        {"value,xo.|...,{1/4|-1,{0|-2}}\n", "holds a comma in double quotes"},
        {"value\tx.\t1\tvalue\to.\t1\n", "line 1: 'value' starts a second claim"},
        {"value;x.;1;known: 1;known: 2\n", "line 1: 'known: 2' is a field too many"},
        {"value,x.,1\nclass,small,amazons=1,1\n", "line 2: '1' is a field too many"},
        {"value\tx.\t1\n#x.\t2\n", "line 2: a claim starts with its kind"},
        {"room-graphs\tframe=6x3\t1\n", "up to size 16"},
        {"winning-moves\tx..o\t1\n", "needs the side to move"},
        {"value\tx.|.\t1\n", "line 1: in the position"},
        {"value\tx.\t{1|\n", "line 1: in the result"},
        {"outcome\tx.\tblue\n", "L, R, N or P"},
        {"margin\tx.\tblack by 1\n", "needs the side to move"},
        {"winning-move\tx..o\ta1-d1/c1\n", "not legal"},
        {"rooms\tsize=4 colour=red\t1\n", "no setting called 'colour'"},
        {"shapes\tsize=4 zugzwang\t1\n", "no condition"},
        {"graphs\tframe=6x3\t1\n", "up to size 16"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(run_result) result = RUN(files[i][0], "verify", "-");
        assert_refused(result, files[i][1]);
    }
    g_autoptr(run_result) wide = run_shell(NULL, "printf '\\377\\376v\\0a\\0' | amazons verify -");
    assert_refused(wide, "UTF-16");
    g_autoptr(run_result) unknown = RUN(NULL, "verify", "snatske");
    assert_refused(unknown, "neither a file nor a paper (berlekamp, snatzke");
}

static void test_skipped_claims(void **state)
{
    (void)state;
    const char *long_one = "value\tx.\t2\tlong\n";
    expect(long_one, 0, "--full checks it");
    g_autoptr(run_result) full = RUN(long_one, "verify", "-", "--full");
    assert_int_equal(full->status, 1);

    const char *hard = "value\tx.......|........|........|.......o\t0\nvalue\tx.\t1\n";
    g_autoptr(run_result) late = RUN(hard, "verify", "-", "--time", "0.2");
    assert_int_equal(late->status, 3);
    assert_contains(late->out, "1 reproduced, 0 differ, 1 skipped");

    // Neither a "no" nor a count of 0 may come from a search that was cut short.
    const char *open = "zugzwang\tx.......|........|........|........|........|.......o\tno\n"
                       "winning-moves\t..x..x..|........|........|........|..o..o.. white\t0\n";
    g_autoptr(run_result) unproved = RUN(open, "verify", "-", "--time", "0.05");
    assert_contains(unproved->out, "0 reproduced, 0 differ, 2 skipped");
}

static void test_json_and_users_text(void **state)
{
    (void)state;
    const char *claims = "source\t\033[2Jx\nvalue\tx.\t2\t\033]0;title\007\n";
    g_autoptr(run_result) text = RUN(claims, "verify", "-");
    assert_null(strpbrk(text->out, "\033\007"));
    g_autoptr(run_result) json = RUN(claims, "verify", "-", "--json");
    assert_int_equal(json->status, 1);
    json_decref(run_json(json, 0));
    assert_contains(json->out, "\"expected\":\"2\",\"computed\":\"1\",\"result\":\"differs\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_quick_papers),
        cmocka_unit_test(test_hensgens_and_the_zugzwangs),
        cmocka_unit_test(test_strip_patterns),
        cmocka_unit_test(test_the_quick_parts_of_the_other_papers),
        cmocka_unit_test(test_every_kind_can_hold_and_can_fail),
        cmocka_unit_test(test_a_known_difference_fails_only_if_our_result_changes),
        cmocka_unit_test(test_files_as_people_save_them),
        cmocka_unit_test(test_csv_reads_as_tabs_do),
        cmocka_unit_test(test_nothing_in_a_file_is_lost),
        cmocka_unit_test(test_bad_files_are_refused_before_any_claim_is_checked),
        cmocka_unit_test(test_skipped_claims),
        cmocka_unit_test(test_json_and_users_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
