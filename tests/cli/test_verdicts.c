// analyse, solve and review on the command line: their limits, and the options that pick a
// position.
#include "tests/support/run.h"

#include <string.h>

#define OPEN_BOARD "x.......|........|.o......|........|......x.|........|.......o"
#define SMALL_ROOMS "x..|o.. + x..|.o. + x...|o... + .x.|o.. + x..|..o + xo..|.... + x.o|..."

static void assert_answered(const run_result *result, const char *part)
{
    assert_int_equal(result->status, 0);
    assert_contains(result->out, part);
}

static void solve_decides_a_sum_as_analyse_does(void **state)
{
    (void)state;
    static const char *const commands[] = {"solve", "analyse"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(run_result) result = RUN(NULL, commands[i], SMALL_ROOMS, "--nodes", "4000000");
        assert_answered(result, "Black to move: Black wins");
        assert_answered(result, "White to move: White wins");
    }
}

// In the first case the rooms' values would fill the memory, and in the second the search's own.
static void valuing_rooms_leaves_memory_for_the_search(void **state)
{
    (void)state;
    static const struct {
        const char *command, *position, *black, *white;
    } cases[] = {
        {"analyse", "#.o.|.xox|.oox|#.x.", "Black to move: White wins by 0",
         "White to move: Black wins by 0"},
        {"solve", "x..x..#|.#.oo..|#o.##.x", "Black to move: White wins",
         "White to move: White wins"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result = RUN(NULL, cases[i].command, cases[i].position, "--threads",
                                           "1", "--memory", "10M", "--time", "3600");
        assert_answered(result, cases[i].black);
        assert_answered(result, cases[i].white);
    }
}

static void values_get_a_turn_under_a_short_limit(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "solve",
            "..x#...#...|...#..o##..|.o.#..x#xo.|###########|.#o##..#...|.x.#o..#...|..##x..#o.x",
            "--to-move", "black", "--threads", "1", "--nodes", "20000");
    assert_answered(result, "Black wins");
}

// Each of the tied moves has a guarantee to work out, from all the rooms.
static void the_limit_covers_the_orthodox_moves(void **state)
{
    (void)state;
    g_autoptr(run_result) result = run_shell(
        NULL, "amazons analyse $(yes x.o | head -n 101) --to-move black --nodes 50000 --json");
    assert_answered(result, "\"orthodox\":null");
}

static void a_limit_on_nodes_gives_the_same_report_every_time(void **state)
{
    (void)state;
    static const char *const scripts[] = {
        "amazons analyse examples/game.txt --ply 30 --moves --json --nodes 50000 --threads 1",
        "amazons review examples/game.txt --ply 46 --json --nodes 600 --threads 1",
        "amazons solve '" OPEN_BOARD "' --json --nodes 100000 --threads 1",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autoptr(run_result) first = run_shell(NULL, scripts[i]);
        g_autoptr(run_result) second = run_shell(NULL, scripts[i]);
        assert_answered(first, "\"stopped_by\":\"nodes\"");
        assert_string_equal(first->out, second->out);
    }
}

static void each_line_of_a_batch_gets_the_nodes_anew(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(OPEN_BOARD "\nx..|o..\n", "value", "--batch", "-", "--nodes", "50000");
    assert_int_equal(result->status, 3);
    assert_contains(result->out, "the node limit was reached");
    assert_contains(result->out, "+-{1,{2|0}}");
}

static void play_goes_on_from_the_input(void **state)
{
    (void)state;
    g_autoptr(run_result) room =
        RUN(NULL, "show", "x..|o..", "--play", "a1-b1/c1 a2-b2/a2", "--as", "position");
    assert_answered(room, "#x.|.o# white\n");
    g_autoptr(run_result) sum =
        RUN(NULL, "show", "x.|o. + x..", "--play", "2:a1-b1/a1", "--as", "position");
    assert_answered(sum, "x.|o. + #x. white\n");
    g_autoptr(run_result) branch =
        RUN(NULL, "show", "d1-d7/g7 j7-h5/e2", "--ply", "1", "--play", "a7-a5/b5", "--as", "moves");
    assert_answered(branch, "a7-a5/b5");
    assert_null(strstr(branch->out, "j7-h5"));
    g_autoptr(run_result) review = RUN(NULL, "review", "x...|o...", "--play", "a2-d2/c2", "--json");
    assert_answered(review, "\"move\":\"a2-d2/c2\",\"better\"");
}

static void a_bad_move_or_limit_is_refused(void **state)
{
    (void)state;
    static const struct {
        const char *script, *message;
    } cases[] = {
        {"amazons solve 'x..|o..' --play a2-c1/c2", "--play, move 1: a2-c1 is not along"},
        {"amazons solve 'x..|o.. white' --play a2-b2/c2", "White is to move"},
        {"amazons solve 'x..|o..' --play nonsense", "--play"},
        {"amazons solve 'x..|o..' --nodes few", "--nodes"},
        {"amazons thermo '{3|1}' --play a2-b2/c2", "--play"},
        {"amazons review 'x..|o..'", "no moves to review"},
        {"amazons review 'd1-d7/g7' --to-move white", "leave out --to-move"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result = run_shell(NULL, cases[i].script);
        assert_refused(result, cases[i].message);
    }
}

static void a_refusal_of_memory_is_status_3(void **state)
{
    (void)state;
    if (!runs_under_ulimit())
        skip();
    static const char *const options[] = {"", "--memory 2G", "--memory 2G --threads 4"};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autofree char *script = g_strdup_printf(
            "ulimit -d 30000 && amazons value '.....|.x...|...o.|.....' %s", options[i]);
        g_autoptr(run_result) result = run_shell(NULL, script);
        assert_int_equal(result->status, 3);
        assert_contains(result->err, "memory");
    }
}

// A board of `pairs` times two rows, as an operand that is given `copies` times.
static run_result *analyse_in_little_memory(const char *two_rows, int pairs, int copies)
{
    g_autofree char *script = g_strdup_printf(
        "board=$(yes '%s' | head -n %d | paste -s -d '|' -) && ulimit -d 30000 && "
        "amazons analyse $(yes $board | head -n %d) --moves --nodes 2000 --threads 1",
        two_rows, pairs, copies);
    return run_shell(NULL, script);
}

static void very_many_moves_or_rooms_never_abort(void **state)
{
    (void)state;
    if (!runs_under_ulimit())
        skip();
    g_autoptr(run_result) moves = analyse_in_little_memory("x....x....|..........", 5, 200);
    assert_answered(moves, "Black to move: Black wins");
    g_autoptr(run_result) rooms = analyse_in_little_memory(
        "x.#o.#x.#o.#x.#o.#x.#o.#x.#o.#x.#o.|###################################", 20, 200);
    assert_int_equal(rooms->status, 3);
    assert_contains(rooms->err, "too little memory to give for 48000 rooms");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_decides_a_sum_as_analyse_does),
        cmocka_unit_test(valuing_rooms_leaves_memory_for_the_search),
        cmocka_unit_test(values_get_a_turn_under_a_short_limit),
        cmocka_unit_test(the_limit_covers_the_orthodox_moves),
        cmocka_unit_test(a_limit_on_nodes_gives_the_same_report_every_time),
        cmocka_unit_test(each_line_of_a_batch_gets_the_nodes_anew),
        cmocka_unit_test(play_goes_on_from_the_input),
        cmocka_unit_test(a_bad_move_or_limit_is_refused),
        cmocka_unit_test(a_refusal_of_memory_is_status_3),
        cmocka_unit_test(very_many_moves_or_rooms_never_abort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
