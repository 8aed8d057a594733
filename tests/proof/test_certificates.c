// Certificates of seeded random positions must pass amazons-check, and claim the true margin.
#include "tests/support/certificates.h"
#include "tests/support/reference.h"
#include "tests/support/samples.h"

static void check_sum(sampler *from, amz_solver *solver, amz_sum sum, cgt_side mover, bool is_small)
{
    g_autofree char *text = certificate_of(solver, from->budget, sum, mover);
    g_autoptr(run_result) result = run_checker(text);
    if (result->status != 0)
        fail_msg("%s%.3000s", result->err, text);
    if (!is_small)
        return;
    cgt_game value = CGT_ZERO;
    for (size_t i = 0; i < sum.count; i++)
        value = cgt_add(from->store, value, exact_value(from, &sum.boards[i]));
    int lead = exact_lead(from, value, mover, true);
    const char *side = amz_side_key(mover), *other = amz_side_key(cgt_opponent(mover));
    g_autofree char *own = g_strdup_printf(" %s %s %d ", side, side, lead);
    g_autofree char *hers = g_strdup_printf(" %s %s %d ", side, other, -lead - 1);
    assert_contains(g_strdelimit(text, "\n", ' '), own);
    assert_contains(text, hers);
}

static void check_rooms(sampler *from, int threads, unsigned rules_off, int count)
{
    amz_solver *solver = amz_solver_new(
        from->evaluator, &(amz_solver_options){threads, AMZ_NO_EXACT_LIMIT, rules_off});
    for (int i = 0; i < scaled_count(count); i++) {
        int boards = 1 + i % 3;
        amz_board rooms[3];
        for (int k = 0; k < boards; k++)
            rooms[k] = random_room(from->random, 2 + 6 / boards, (i + k) % 7 ? 1 + i % 5 / 3 : 0,
                                   1 + i % 4 / 3);
        check_sum(from, solver, (amz_sum){rooms, (size_t)boards}, (cgt_side)(i % 2), true);
    }
    assert_true(threads == 1 || amz_solver_count(solver).helper_nodes > 0);
    amz_solver_free(solver);
}

static void test_rooms_and_their_sums(void **state)
{
    check_rooms(*state, 1, 0, 60);
}

static void test_on_several_threads(void **state)
{
    check_rooms(*state, 3, AMZ_RULE_SOLO | AMZ_RULE_MINIMAX, 30);
}

// These have several rooms on one board, with territories and doors among them.
static void test_boards_with_burned_squares(void **state)
{
    sampler *from = *state;
    amz_solver *solver =
        amz_solver_new(from->evaluator, &(amz_solver_options){2, AMZ_NO_EXACT_LIMIT, 0});
    for (int i = 0; i < scaled_count(40); i++) {
        amz_board board = reference_random_board(from->random, 4 + i % 4, 7 - i % 3, 9 + i % 7);
        check_sum(from, solver, (amz_sum){&board, 1}, (cgt_side)(i % 2), false);
    }
    amz_solver_free(solver);
}

static void test_special_boards(void **state)
{
    static const char *const boards[] = {
        "#",
        "...",
        "xo",
        "x.#.|##.#",
        ".x.|...|.o.",
        "...|x.o|...",
        "..|xo|..|..",
        "x..#o..",
        "x.o#o.x",
        "#.#|x#.|#.#",
        "x#.|#.#|.#.",
        "o#.|#.#|.#.",
        "..x..|##.##|##o##",
        ".|x|.|.|o|.|.|x|.",
    };
    sampler *from = *state;
    amz_solver *solver =
        amz_solver_new(from->evaluator, &(amz_solver_options){1, AMZ_NO_EXACT_LIMIT, 0});
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        amz_board board = board_from(boards[i]);
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
            check_sum(from, solver, (amz_sum){&board, 1}, side, true);
    }
    amz_solver_free(solver);
}

// In the last board, an amazon with no empty square beside her helps to fill a territory.
static void test_a_territory_is_filled_by_all_its_amazons(void **state)
{
    sampler *from = *state;
    amz_solver *solver =
        amz_solver_new(from->evaluator, &(amz_solver_options){1, AMZ_NO_EXACT_LIMIT, 0});
    amz_board boards[] = {board_from("#x###|#x.#.|.##o#|###.#"), board_from("#.#|o##|#..|x#x|##."),
                          board_from("#o##|#.##|##.x|.x##|##.#")};
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        check_sum(from, solver, (amz_sum){boards, G_N_ELEMENTS(boards)}, side, true);
    amz_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_rooms_and_their_sums),
        cmocka_unit_test(test_on_several_threads),
        cmocka_unit_test(test_boards_with_burned_squares),
        cmocka_unit_test(test_special_boards),
        cmocka_unit_test(test_a_territory_is_filled_by_all_its_amazons),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
