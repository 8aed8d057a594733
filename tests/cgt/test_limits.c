// Limits: how they are shared out, and what leaving one says.
#include "cgt/support/limit.h"
#include "tests/support/games.h"
#include "tests/support/limits.h"

static uint64_t spend_all(cgt_limit limit, cgt_stop expected)
{
    uint64_t spent = 0;
    cgt_scope scope = cgt_enter(limit);
    while (cgt_budget_spend(limit.budget, 10))
        spent += 10;
    assert_int_equal(cgt_leave(scope), expected);
    return spent;
}

static void a_step_that_runs_out_leaves_the_rest_of_the_job(void **state)
{
    cgt_budget *budget = ((game_fixture *)*state)->budget;
    cgt_limit job = cgt_limit_allow(cgt_no_limit(budget), (cgt_allowance){.nodes = 10000});
    cgt_scope scope = cgt_enter(job);
    assert_in_range(spend_all(cgt_limit_share(job, 0.25), CGT_OUT_OF_NODES), 2480, 2500);
    assert_true(cgt_budget_ok(budget));
    assert_in_range(spend_all(cgt_limit_within(job, 1000 / CGT_NODES_PER_SECOND), CGT_OUT_OF_NODES),
                    980, 1000);
    // No step outlasts its job.
    assert_in_range(spend_all(cgt_limit_nodes(job, 1000000), CGT_OUT_OF_NODES), 6460, 6520);
    assert_int_equal(cgt_limit_stop(job), CGT_OUT_OF_NODES);
    cgt_leave(scope);
    assert_true(cgt_budget_ok(budget));
}

static void the_first_reason_is_kept(void **state)
{
    cgt_budget *budget = ((game_fixture *)*state)->budget;
    atomic_bool interrupted = true;
    cgt_limit limit = cgt_no_limit(budget);
    limit.cancelled = &interrupted;
    cgt_scope scope = cgt_enter(limit);
    assert_false(cgt_budget_ok(budget));
    interrupted = false;
    assert_false(cgt_budget_ok(budget));
    spend_all(out_of_time(budget), CGT_OUT_OF_TIME);
    assert_int_equal(cgt_leave(scope), CGT_CANCELLED);
}

static void work_that_never_polled_was_not_stopped(void **state)
{
    assert_int_equal(cgt_leave(cgt_enter(cancelled(((game_fixture *)*state)->budget))),
                     CGT_RUNNING);
}

static void a_share_of_the_memory_spares_the_rest(void **state)
{
    cgt_budget *budget = ((game_fixture *)*state)->budget;
    size_t most = cgt_budget_memory_left(budget) / 4 * 3;
    cgt_limit half = cgt_limit_memory_share(cgt_no_limit(budget), 0.5);
    cgt_budget_charge(budget, most);
    assert_int_equal(cgt_limit_stop(half), CGT_OUT_OF_MEMORY);
    assert_int_equal(cgt_limit_stop(cgt_no_limit(budget)), CGT_RUNNING);
    cgt_budget_refund(budget, most);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_step_that_runs_out_leaves_the_rest_of_the_job),
        GAME_TEST(the_first_reason_is_kept),
        GAME_TEST(work_that_never_polled_was_not_stopped),
        GAME_TEST(a_share_of_the_memory_spares_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
