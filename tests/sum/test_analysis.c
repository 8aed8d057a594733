#include "src/sum/verdict_by_values.h"
#include "tests/support/limits.h"
#include "tests/support/reference.h"

#include "cgt/core/number.h"
#include "src/sum/analysis.h"
#include "src/sum/dominance.h"
#include "tests/support/moves.h"
#include "tests/support/samples.h"

#define OPEN_BOARD "x.......|........|.o......|........|......x.|........|.......o"

// The reference has an analyser to itself, so that its values do not help the one under test.
static int set_up(void **state)
{
    *state = reference_new(AMZ_NO_EXACT_LIMIT);
    return 0;
}

static int tear_down(void **state)
{
    reference_free(*state);
    return 0;
}

static void check_winning_moves(amz_analyser *reference, amz_sum sum, cgt_side mover,
                                const amz_advice *advice)
{
    size_t winning;
    reference_most_kept(reference, sum, mover, &winning);
    assert_int_equal(advice->winning_moves->len, winning);
    assert_int_equal(advice->undecided_moves, 0);
    int last = INT_MAX;
    for (guint i = 0; i < advice->winning_moves->len; i++) {
        amz_choice choice = g_array_index(advice->winning_moves, amz_choice, i);
        assert_int_equal(choice.lead.min, reference_kept(reference, sum, mover, choice.move));
        assert_int_equal(choice.lead.max, choice.lead.min);
        assert_true(choice.lead.min <= last);
        last = choice.lead.min;
    }
}

static void check_line(amz_analyser *reference, amz_sum sum, cgt_side mover,
                       const amz_advice *advice, bool has_values)
{
    g_autofree amz_board *boards = g_memdup2(sum.boards, sum.count * sizeof *boards);
    amz_sum now = {boards, sum.count};
    assert_true(advice->line_is_complete);
    for (guint i = 0; i < advice->line->len; i++, mover = cgt_opponent(mover)) {
        amz_sum_move move = g_array_index(advice->line, amz_sum_move, i);
        assert_int_equal(reference_kept(reference, now, mover, move),
                         reference_most_kept(reference, now, mover, NULL));
        assert_false(has_values && reference_is_dominated(reference, now, mover, move));
        amz_board_play(&boards[move.board], mover, move.move, NULL);
    }
    assert_int_equal(reference_most_kept(reference, now, mover, NULL), INT_MIN);
}

static void check_rooms(amz_analyser *reference, const amz_survey *survey)
{
    cgt_store *store = reference->store;
    for (size_t i = 0; i < survey->room_count; i++) {
        const amz_survey_room *room = &survey->rooms[i];
        g_autofree char *position = amz_survey_room_string(survey, room);
        amz_board alone = reference_board(position);
        cgt_game value = reference_value(reference, (amz_sum){&alone, 1});
        assert_true(cgt_leq(store, cgt_integer(store, room->facts.bounds.min), value));
        assert_true(cgt_leq(store, value, cgt_integer(store, room->facts.bounds.max)));
        if (!room->fill)
            continue;
        amz_board board = survey->sum.boards[room->board];
        assert_int_equal(value,
                         cgt_integer(store, cgt_side_sign(room->owner) * (int)room->fill->len));
        assert_int_equal(room->fill->len + room->wasted->len, room->region->empty_count);
        for (guint k = 0; k < room->fill->len; k++)
            assert_true(
                amz_board_play(&board, room->owner, g_array_index(room->fill, amz_move, k), NULL));
    }
}

static void check_analysis(amz_analyser *reference, const amz_analysis *analysis, bool has_values)
{
    amz_sum sum = analysis->survey.sum;
    check_rooms(reference, &analysis->survey);
    assert_int_equal(analysis->stop, CGT_RUNNING);
    assert_int_equal(analysis->side_count, 2);
    for (size_t side = 0; side < 2; side++) {
        const amz_verdict *verdict = &analysis->verdicts[side];
        const amz_advice *advice = &analysis->advice[side];
        int most = reference_most_kept(reference, sum, verdict->to_move, NULL);
        assert_int_equal(verdict->lead.min, verdict->lead.max);
        reference_check_verdict(reference, sum, verdict);
        assert_int_equal(advice->cannot_move, most == INT_MIN);
        assert_int_equal(advice->every_move_costs, most != INT_MIN && most < verdict->lead.min);
        assert_int_equal(verdict->has_move, most == verdict->lead.min);
        check_winning_moves(reference, sum, verdict->to_move, advice);
        check_line(reference, sum, verdict->to_move, advice, has_values);
    }
}

static void analyses_agree_with_canonical_forms(void **state)
{
    const amz_request everything = {.winning_moves = true, .line = true, .fill = true};
    const int exact_limits[] = {AMZ_NO_EXACT_LIMIT, 2};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t k = 0; k < G_N_ELEMENTS(exact_limits); k++) {
        amz_analyser *analyser = reference_new(exact_limits[k]);
        for (size_t i = 0; i < 60; i++) {
            size_t count = 1 + i % 3 / 2;
            amz_board boards[2];
            for (size_t board = 0; board < count; board++)
                boards[board] = reference_random_board(random, 6 / (int)count, 4, 7 / (int)count);
            g_autoptr(amz_analysis) analysis = amz_analyse(analyser, cgt_no_limit(analyser->budget),
                                                           (amz_sum){boards, count}, &everything);
            check_analysis(*state, analysis, exact_limits[k] == AMZ_NO_EXACT_LIMIT);
            assert_int_equal(cgt_budget_limit(analyser->budget).deadline, CGT_NO_DEADLINE);
        }
        reference_free(analyser);
    }
}

static void values_settle_sums_of_many_rooms(void **state)
{
    amz_analyser *analyser = *state;
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 40; i++) {
        amz_board boards[5];
        for (size_t board = 0; board < G_N_ELEMENTS(boards); board++)
            boards[board] = reference_random_board(random, 4, 2, 3);
        amz_sum sum = {boards, G_N_ELEMENTS(boards)};
        amz_verdict verdict = amz_verdict_unknown(sum, i % 2 ? AMZ_BLACK : AMZ_WHITE);
        amz_judge_by_values(analyser, cgt_no_limit(analyser->budget), amz_boards_alone(sum),
                            AMZ_GOAL_MARGIN, &verdict);
        assert_int_equal(verdict.lead.min, verdict.lead.max);
        reference_check_verdict(analyser, sum, &verdict);
    }
}

// The search alone often settles on a dominated move, and the counts show that these samples do.
static void no_move_leaves_a_better_value_than_the_best(void **state)
{
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int improved[2][2] = {{0}}; // by whether it is a sum, and whether the mover wins
    for (int i = 0; i < scaled_count(400); i++) {
        size_t count = 1 + (size_t)i % 2 * (1 + (size_t)i % 4 / 2);
        amz_board boards[3];
        for (size_t board = 0; board < count; board++)
            boards[board] = count == 1 ? reference_random_board(random, 4 + i % 3, 3, 4 + i % 4)
                                       : reference_random_board(random, 4, 2, 6 - (int)count);
        amz_sum sum = {boards, count};
        g_autoptr(amz_analysis) analysis =
            amz_analyse(analyser, cgt_no_limit(analyser->budget), sum, &(amz_request){0});
        for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
            const amz_verdict *verdict = &analysis->verdicts[side == AMZ_WHITE];
            reference_check_verdict(*state, sum, verdict);
            if (verdict->has_move && reference_is_dominated(*state, sum, side, verdict->move))
                fail_msg("%s, in a sum of %zu: %s is dominated", amz_board_to_string(boards), count,
                         amz_move_name(verdict->move.move).text);
            amz_verdict searched = amz_solve_margin(analyser->solver, sum, side, NULL);
            improved[count > 1][searched.lead.min >= 0] +=
                searched.has_move && reference_is_dominated(*state, sum, side, searched.move);
        }
    }
    assert_true(improved[0][0] && improved[0][1] && improved[1][0] && improved[1][1]);
    reference_free(analyser);
}

// Every legal move is given in turn, in territories too, and not only those that a search picks.
static void any_move_is_raised_to_an_undominated_one(void **state)
{
    amz_analyser *analyser = *state;
    const amz_board boards[] = {reference_board("x.#.|#.#o|.#.."), reference_board(".##|ox."),
                                reference_board("x..#|#.#.|.#x#"), reference_board("o#.#|...x")};
    amz_sum sum = {boards, G_N_ELEMENTS(boards)};
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        for (size_t board = 0; board < sum.count; board++) {
            g_autoptr(GArray) moves = board_moves(&boards[board], side);
            for (guint i = 0; i < moves->len; i++) {
                amz_sum_move given = {board, g_array_index(moves, amz_move, i)};
                amz_sum_move raised = amz_undominated_move(analyser, cgt_no_limit(analyser->budget),
                                                           amz_boards_alone(sum), side, given, 10);
                assert_false(reference_is_dominated(analyser, sum, side, raised));
                assert_true(reference_kept(analyser, sum, side, raised) >=
                            reference_kept(analyser, sum, side, given));
                assert_int_equal(amz_sum_move_equal(raised, given),
                                 !reference_is_dominated(analyser, sum, side, given));
            }
        }
}

static void a_spent_budget_proves_nothing_false(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int i = 0; i < 40; i++) {
        amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
        cgt_limit open = cgt_no_limit(analyser->budget);
        cgt_limit limit = i % 4 == 0 ? cancelled(analyser->budget)
                          : i % 4 == 1
                              ? cgt_limit_allow(open, (cgt_allowance){.seconds = i * 50e-6})
                              : cgt_limit_allow(open, (cgt_allowance){.nodes = (uint64_t)i * 100});
        amz_board board = reference_random_board(random, 5, 4, 8);
        amz_sum sum = {&board, 1};
        g_autoptr(amz_analysis) analysis =
            amz_analyse(analyser, limit, sum, &(amz_request){.winning_moves = true, .line = true});
        check_rooms(*state, &analysis->survey);
        for (size_t side = 0; side < 2; side++) {
            const amz_verdict *verdict = &analysis->verdicts[side];
            reference_check_verdict(*state, sum, verdict);
            assert_true(verdict->lead.min == verdict->lead.max || analysis->stop != CGT_RUNNING);
        }
        reference_free(analyser);
    }
}

static void a_room_out_of_reach_spares_the_rest(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    amz_board board = reference_board(OPEN_BOARD "|########|.x.#o...");
    cgt_limit limit =
        cgt_limit_allow(cgt_no_limit(analyser->budget), (cgt_allowance){.nodes = 200000});
    g_autoptr(amz_analysis) analysis =
        amz_analyse(analyser, limit, (amz_sum){&board, 1}, &(amz_request){0});
    const amz_survey_room *rooms = analysis->survey.rooms;
    assert_int_equal(analysis->survey.room_count, 3);
    assert_int_equal(rooms[0].facts.value, CGT_NONE);
    assert_int_equal(rooms[0].obstacle, AMZ_TOO_LARGE_FOR_BUDGET);
    assert_int_equal(rooms[0].ran_out, CGT_OUT_OF_NODES);
    assert_int_equal(rooms[1].facts.value, cgt_integer(analyser->store, 2));
    assert_int_equal(rooms[2].facts.value, cgt_integer(analyser->store, -3));
    assert_int_equal(analysis->value, CGT_NONE);
    assert_int_equal(analysis->stop, CGT_OUT_OF_NODES);
    reference_free(analyser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(analyses_agree_with_canonical_forms),
        cmocka_unit_test(values_settle_sums_of_many_rooms),
        cmocka_unit_test(no_move_leaves_a_better_value_than_the_best),
        cmocka_unit_test(any_move_is_raised_to_an_undominated_one),
        cmocka_unit_test(a_spent_budget_proves_nothing_false),
        cmocka_unit_test(a_room_out_of_reach_spares_the_rest),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
