// What `amazons analyse` tells its user.
#include "tests/support/run.h"

#include <string.h>

#define NO_MOVE_KEEPS_THE_MARGIN "..####|...###|.#####|#..###|###x##|###o##|##.#.#|#.###."
#define OPEN_BOARD "x.......|........|.o......|........|......x.|........|.......o"

// The report with its wrapped lines joined again.
static char *unwrapped(const run_result *result)
{
    assert_int_equal(result->status, 0);
    g_auto(GStrv) lines = g_strsplit(result->out, "\n  ", -1);
    return g_strjoinv(" ", lines);
}

// a2-b1/c1 wins by 1 too, but leaves -1 where a2-b1/c2 leaves -2*.
static void the_best_move_is_not_dominated(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "analyse", "o#.#|...x", "--to-move", "white", "--line");
    assert_contains(result->out, "White wins by 1. Best move: a2-b1/c2.");
    assert_contains(result->out, "Best play: a2-b1/c2 ");
    g_autoptr(run_result) losing = RUN(NULL, "analyse", "o#.#|...x", "x...", "--to-move", "white");
    assert_contains(losing->out, "Black wins by 1. Best defence: 1:a2-b1/c2.");
}

static void tied_orthodox_moves_are_all_reported(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "analyse", "..o|..x", "..x|o##", "--to-move", "black");
    g_autofree char *text = unwrapped(result);
    assert_contains(text, "Black has 5 orthodox moves");
    assert_contains(text, "each guarantees a stop of 0 or more. By margin, 2 of the 5 are best.");
    assert_contains(text, "Best: 1:c1-b1/c1 1:c1-b2/c1. "
                          "Not best (White wins by 0): 1:c1-b1/b2 1:c1-b2/b1 2:c2-b2/a2.");
}

static void the_orthodox_move_in_json_is_the_first_and_not_the_best(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "analyse", "..o|..x", "..x|o##", "--to-move", "black", "--json");
    json_t *answer = run_json(result, 0), *tied = NULL;
    const char *move = NULL, *guarantee = NULL, *guarantee_is = NULL, *best_by = NULL;
    int is_best = -1, best = -1, undecided = -1;
    assert_int_equal(json_unpack(answer, "{s[{s{ss ss ss ss sb si si so}}]}", "verdicts",
                                 "orthodox", "move", &move, "guarantee", &guarantee, "guarantee_is",
                                 &guarantee_is, "best_by", &best_by, "is_best", &is_best,
                                 "best_count", &best, "undecided_count", &undecided, "tied_moves",
                                 &tied),
                     0);
    assert_string_equal(move, "c1-b1/b2");
    assert_false(is_best);
    assert_string_equal(guarantee, "0");
    assert_string_equal(guarantee_is, "stop");
    assert_string_equal(best_by, "margin");
    assert_int_equal(best, 2);
    assert_int_equal(undecided, 0);
    assert_int_equal(json_array_size(tied), 5);
    for (size_t i = 0; i < 5; i++)
        assert_int_equal(json_is_true(json_object_get(json_array_get(tied, i), "is_best")),
                         i == 1 || i == 3);
    json_decref(answer);
}

static void a_single_orthodox_move_names_its_measures(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "analyse", "..x|o##", "x.", "--to-move", "black");
    g_autofree char *text = unwrapped(result);
    assert_contains(text, "Black's orthodox move is 1:c2-b2/a2, in room A; it guarantees a stop of "
                          "2 or more. By margin, it is a best move.");
}

static void only_rooms_are_called_zugzwangs(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "analyse", NO_MOVE_KEEPS_THE_MARGIN, "--to-move", "white");
    const char *verdict = strstr(result->out, "White to move");
    assert_non_null(verdict);
    assert_contains(verdict, "White cannot pass, and every move loses by more.");
    assert_null(strstr(verdict, "zugzwang"));
}

static void a_room_without_a_value_says_why(void **state)
{
    (void)state;
    g_autoptr(run_result) hurried = RUN(NULL, "analyse", OPEN_BOARD, "--time", "0.01");
    assert_contains(hurried->out, "not valued in the time");
    g_autoptr(run_result) limited = RUN(NULL, "analyse", "x..|o..", "--exact-limit", "2");
    assert_contains(limited->out, "over the exact limit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_move_is_not_dominated),
        cmocka_unit_test(tied_orthodox_moves_are_all_reported),
        cmocka_unit_test(the_orthodox_move_in_json_is_the_first_and_not_the_best),
        cmocka_unit_test(a_single_orthodox_move_names_its_measures),
        cmocka_unit_test(only_rooms_are_called_zugzwangs),
        cmocka_unit_test(a_room_without_a_value_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
