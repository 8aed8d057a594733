// Candidates and estimates, against the canonical values of small sums.
#include "src/sum/analysis.h"
#include "tests/support/limits.h"
#include "tests/support/reference.h"

static void check_line(amz_sum sum, cgt_side mover, const amz_candidate *candidate)
{
    g_autoptr(amz_position) position = amz_position_new(sum);
    for (size_t i = 0; i < candidate->line_length; i++, mover = cgt_opponent(mover))
        assert_true(amz_position_play(position, mover, candidate->line[i], NULL));
}

// What holds of any outlook, whatever the truth is.
static void check_shape(amz_sum sum, const amz_verdict *verdict, const amz_outlook *outlook,
                        size_t count)
{
    assert_int_equal(outlook->candidates->len, MIN(count, amz_count_moves(sum, verdict->to_move)));
    assert_true(verdict->lead.min <= outlook->lead && outlook->lead <= verdict->lead.max);
    const amz_candidate *all = amz_first_candidate(outlook);
    for (guint i = 0; i < outlook->candidates->len; i++) {
        assert_true(all[i].lead.min <= all[i].estimate && all[i].estimate <= all[i].lead.max);
        check_line(sum, verdict->to_move, &all[i]);
        for (guint k = 0; k < i; k++)
            assert_false(amz_sum_move_equal(*all[k].line, *all[i].line));
    }
    if (verdict->lead.min >= 0)
        assert_true(all->lead.min >= 0);
}

static void candidates_are_sound_under_any_limit(void **state)
{
    (void)state;
    amz_analyser *reference = reference_new(AMZ_NO_EXACT_LIMIT);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    int open = 0, exact = 0;
    for (int i = 0; i < 90; i++) {
        amz_board boards[] = {reference_random_board(random, 4, 3, 7),
                              reference_random_board(random, 3, 2, 2)};
        amz_sum sum = {boards, 1 + (size_t)i % 2};
        amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
        cgt_limit none = cgt_no_limit(analyser->budget);
        cgt_limit limits[] = {cancelled(analyser->budget),
                              cgt_limit_allow(none, (cgt_allowance){.nodes = 300}), none};
        amz_request request = {.side_known = true, .to_move = AMZ_WHITE, .candidates = 4};
        amz_analysis *analysis = amz_analyse(analyser, limits[i % 3], sum, &request);
        const amz_verdict *verdict = analysis->verdicts;
        reference_check_verdict(reference, sum, verdict);
        check_shape(sum, verdict, analysis->outlooks, 4);
        const amz_candidate *all = amz_first_candidate(analysis->outlooks);
        for (guint k = 0; k < analysis->outlooks->candidates->len; k++) {
            int kept = reference_kept(reference, sum, AMZ_WHITE, *all[k].line);
            assert_true(all[k].lead.min <= kept && kept <= all[k].lead.max);
        }
        bool is_exact = amz_verdict_meets(verdict, AMZ_GOAL_MARGIN);
        if (is_exact && verdict->has_move)
            assert_true(amz_sum_move_equal(*all->line, verdict->move));
        exact += is_exact;
        open += !is_exact;
        amz_analysis_free(analysis);
        reference_free(analyser);
    }
    assert_true(open > 10 && exact > 10);
    reference_free(reference);
}

static void check_hurried(amz_sum sum)
{
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    amz_verdict verdict = amz_verdict_unknown(sum, AMZ_WHITE);
    cgt_limit limit =
        cgt_limit_allow(cgt_no_limit(analyser->budget), (cgt_allowance){.nodes = 5000});
    amz_outlook outlook = amz_choose_move(analyser, limit, sum, &verdict, 2);
    check_shape(sum, &verdict, &outlook, 2);
    amz_outlook_clear(&outlook);
    reference_free(analyser);
}

static void any_size_of_board_or_sum_gets_a_move(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    static amz_board boards[4];
    for (size_t i = 0; i < 3; i++)
        boards[i] = reference_random_board(random, 40, 40, 1200);
    check_hurried((amz_sum){boards, 1});
    check_hurried((amz_sum){boards, 3});

    // White can move only on a board that the search has no room for.
    for (size_t i = 0; i < 4; i++) {
        amz_board_init(&boards[i], 40, 40, AMZ_BURNED);
        memcpy(boards[i].cells[0], i < 3 ? "x..." : "o...", 4);
    }
    check_hurried((amz_sum){boards, 4});
}

static void a_square_behind_an_amazon_is_expected_to_be_hers(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    amz_board board = reference_board("....#..#....|...x....o...|.....##.....|....#..#....");
    g_autoptr(GArray) owners = amz_expect_owners(analyser, (amz_sum){&board, 1}, NULL);
    assert_int_equal(owners->len, 40);
    for (guint i = 0; i < owners->len; i++) {
        amz_owner owner = g_array_index(owners, amz_owner, i);
        if (owner.square.file < 2 || owner.square.file > 9)
            assert_true(owner.share * (owner.square.file < 2 ? 1 : -1) >= AMZ_LIKELY_SHARE);
    }
    reference_free(analyser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(candidates_are_sound_under_any_limit),
        cmocka_unit_test(any_size_of_board_or_sum_gets_a_move),
        cmocka_unit_test(a_square_behind_an_amazon_is_expected_to_be_hers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
