// The search for the best move, on one thread and on several.
#include "src/estimate/search/player.h"
#include "tests/support/limits.h"
#include "tests/support/reference.h"

static const amz_branch *begin(amz_player *player, const amz_board *board, amz_grid *grid)
{
    amz_grid_init(grid, (amz_sum){board, 1}, AMZ_BLACK);
    return amz_player_begin(player, grid);
}

static void check_counts(const amz_branch *branch)
{
    uint32_t below = 0;
    for (int i = 0; i < branch->reply_count; i++) {
        check_counts(&branch->replies[i]);
        below += branch->replies[i].visits;
    }
    assert_int_equal(branch->visitors, 0);
    assert_true(below <= branch->visits);
}

static void it_nearly_always_finds_a_best_move_in_a_small_room(void **state)
{
    (void)state;
    amz_analyser *reference = reference_new(AMZ_NO_EXACT_LIMIT);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    amz_player *player = amz_player_new(reference->budget, NULL, 3);
    int tried = 0, right = 0;
    while (tried < 20) {
        amz_board board = reference_random_board(random, 4, 3, 7);
        amz_sum sum = {&board, 1};
        static amz_grid grid;
        const amz_branch *root = begin(player, &board, &grid);
        if (!root->reply_count)
            continue;
        amz_player_search(player, cgt_no_limit(reference->budget), 200);
        assert_in_range(root->visits, 200, 202);
        check_counts(root);
        amz_sum_move move = amz_sum_move_of(&grid, sum, amz_best_reply(root)->move);
        right += reference_kept(reference, sum, AMZ_BLACK, move) ==
                 reference_most_kept(reference, sum, AMZ_BLACK, NULL);
        tried++;
    }
    assert_in_range(right, 17, 20);
    amz_player_free(player);
    reference_free(reference);
}

static void it_stops_at_each_limit(void **state)
{
    (void)state;
    cgt_budget *budget = cgt_budget_new(0);
    amz_player *player = amz_player_new(budget, NULL, 1);
    amz_board board = reference_board("x....|.....|.....|....o");
    static amz_grid grid;
    const amz_branch *root = begin(player, &board, &grid);
    amz_player_search(player, cancelled(budget), UINT32_MAX);
    amz_player_search(player, out_of_time(budget), UINT32_MAX);
    assert_int_equal(root->visits, 1);
    amz_player_search(player, cgt_limit_nodes(cgt_no_limit(budget), 200), UINT32_MAX);
    assert_in_range(root->visits, 2, 200);

    root = begin(player, &board, &grid);
    cgt_limit tight = cgt_no_limit(budget);
    tight.memory = cgt_budget_memory_used(budget) + 500000;
    amz_player_search(player, tight, UINT32_MAX);
    assert_true(root->visits > 100 && cgt_budget_memory_used(budget) <= tight.memory);
    amz_player_free(player);
    assert_int_equal(cgt_budget_memory_used(budget), 0);
    cgt_budget_free(budget);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_nearly_always_finds_a_best_move_in_a_small_room),
        cmocka_unit_test(it_stops_at_each_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
