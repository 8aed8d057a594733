// The shared search against canonical values. Small searches normally keep to one thread, so these
// tests switch that rule off.
#include "tests/support/reference.h"
#include "tests/support/walls.h"

typedef struct {
    amz_analyser *reference;
    amz_analyser *owner; // of the evaluator that the solvers under test use
    GRand *random;
} fixture;

static int set_up(void **state)
{
    fixture made = {reference_new(AMZ_NO_EXACT_LIMIT), reference_new(AMZ_NO_EXACT_LIMIT),
                    g_rand_new_with_seed(8)};
    *state = g_memdup2(&made, sizeof made);
    return 0;
}

static int tear_down(void **state)
{
    fixture *test = *state;
    reference_free(test->reference);
    reference_free(test->owner);
    g_rand_free(test->random);
    g_free(test);
    return 0;
}

static amz_solver *solver_new(const fixture *test, int threads, unsigned rules_off)
{
    amz_solver_options options = {
        .threads = threads, .exact_limit = AMZ_NO_EXACT_LIMIT, .rules_off = rules_off};
    return amz_solver_new(test->owner->evaluator, &options);
}

static void check_sum(const fixture *test, amz_solver *solver, amz_sum sum)
{
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        amz_verdict winner = amz_solve_winner(solver, sum, side);
        assert_true(amz_verdict_meets(&winner, AMZ_GOAL_WINNER));
        reference_check_verdict(test->reference, sum, &winner);
        amz_verdict margin = amz_solve_margin(solver, sum, side, &winner);
        assert_true(amz_verdict_meets(&margin, AMZ_GOAL_MARGIN));
        reference_check_verdict(test->reference, sum, &margin);
    }
}

static void check_samples(const fixture *test, int threads, unsigned rules_off, int count, int size)
{
    amz_solver *solver = solver_new(test, threads, rules_off | AMZ_RULE_SOLO);
    for (int i = 0; i < count; i++) {
        int boards = 1 + i % 2, empty = boards == 1 ? size : size / 2 + 1;
        amz_board rooms[2];
        for (int k = 0; k < boards; k++)
            rooms[k] = random_room(test->random, empty, 1 + i % 3 / 2, 1 + i % 5 / 4);
        check_sum(test, solver, (amz_sum){rooms, (size_t)boards});
    }
    assert_true(amz_solver_count(solver).helper_nodes > 0);
    amz_solver_free(solver);
}

static void shared_verdicts_agree_with_canonical_forms(void **state)
{
    for (int threads = 2; threads <= 4; threads++)
        check_samples(*state, threads, 0, scaled_count(24), 8);
}

static void shared_verdicts_need_no_rule(void **state)
{
    for (unsigned off = 1; off < AMZ_RULE_SOLO; off <<= 1)
        check_samples(*state, 3, off, scaled_count(10), off == AMZ_RULE_TABLE ? 5 : 7);
}

// These rooms are too large to value quickly, and keep the threads at work side by side for longer.
static void several_threads_agree_with_one(void **state)
{
    const fixture *test = *state;
    amz_solver *alone = solver_new(test, 1, 0), *several = solver_new(test, 3, AMZ_RULE_SOLO);
    for (int i = 0; i < scaled_count(12); i++) {
        amz_board board = random_room(test->random, 14 + i % 4, 2, 2);
        amz_sum sum = {&board, 1};
        amz_verdict expected = amz_solve_margin(alone, sum, AMZ_BLACK, NULL);
        amz_verdict shared = amz_solve_margin(several, sum, AMZ_BLACK, NULL);
        assert_int_equal(shared.lead.min, expected.lead.max);
        assert_int_equal(shared.lead.max, expected.lead.min);
    }
    assert_int_equal(amz_solver_count(alone).helper_nodes, 0);
    assert_true(amz_solver_count(several).helper_nodes > 0);
    amz_solver_free(several);
    amz_solver_free(alone);
}

static void shared_walls_agree_with_canonical_forms(void **state)
{
    sampler *from = *state;
    uint64_t helped = 0;
    for (int i = 0; i < scaled_count(30); i++) {
        amz_solver *solver = amz_solver_new(
            from->evaluator, &(amz_solver_options){2 + i % 3, AMZ_NO_EXACT_LIMIT, AMZ_RULE_SOLO});
        amz_board board = any_room(from, 7, 9);
        check_walls(from, solver, &board);
        helped += amz_solver_count(solver).helper_nodes;
        amz_solver_free(solver);
    }
    assert_true(helped > 0);
}

static void a_small_search_starts_no_thread(void **state)
{
    amz_solver *solver = solver_new(*state, 4, 0);
    amz_board board = reference_board("x..|o..");
    check_sum(*state, solver, (amz_sum){&board, 1});
    assert_int_equal(amz_solver_count(solver).helper_nodes, 0);
    amz_solver_free(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shared_verdicts_agree_with_canonical_forms),
        cmocka_unit_test(shared_verdicts_need_no_rule),
        cmocka_unit_test(several_threads_agree_with_one),
        cmocka_unit_test_setup_teardown(shared_walls_agree_with_canonical_forms, sampler_setup,
                                        sampler_teardown),
        cmocka_unit_test(a_small_search_starts_no_thread),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
