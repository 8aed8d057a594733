#include "tests/support/reference.h"

#include "cgt/core/number.h"
#include "src/sum/analysis.h"
#include "tests/support/moves.h"

// How far the move takes the opponent's wall past the mean, at the ambient temperature, for the
// mover. CGT_NONE if the move is not in a hottest room.
static cgt_game gain_of(amz_analyser *analyser, const amz_analysis *analysis, amz_sum_move move)
{
    cgt_store *store = analyser->store;
    amz_sum sum = analysis->survey.sum;
    cgt_side mover = analysis->verdicts[0].to_move;
    const amz_survey_room *room = amz_survey_room_at(&analysis->survey, move.board, move.move.from);
    if (amz_known_temperature(&room->facts) != analysis->ambient)
        return CGT_NONE;
    g_autofree amz_board *after = amz_sum_after(sum, mover, move);
    cgt_game rest = cgt_subtract(store, analysis->value, room->facts.value);
    cgt_game left =
        cgt_subtract(store, reference_value(analyser, (amz_sum){after, sum.count}), rest);
    bool is_cold = cgt_number_compare(store, analysis->ambient, CGT_ZERO) < 0;
    cgt_game wall = cgt_wall_at(analyser->thermometer, left, cgt_opponent(mover),
                                is_cold ? CGT_ZERO : analysis->ambient);
    cgt_game gain = cgt_subtract(store, wall, amz_known_mean(&room->facts));
    return mover == AMZ_BLACK ? gain : cgt_negate(gain);
}

// Fails if a legal move gains more than `gain`.
static size_t count_ties(amz_analyser *analyser, const amz_analysis *analysis, cgt_game gain)
{
    amz_sum sum = analysis->survey.sum;
    size_t ties = 0;
    for (size_t board = 0; board < sum.count; board++) {
        g_autoptr(GArray) moves = board_moves(&sum.boards[board], analysis->verdicts[0].to_move);
        for (guint i = 0; i < moves->len; i++) {
            amz_sum_move move = {board, g_array_index(moves, amz_move, i)};
            cgt_game other = gain_of(analyser, analysis, move);
            assert_true(other == CGT_NONE || cgt_leq(analyser->store, other, gain));
            ties += other == gain;
        }
    }
    return ties;
}

static void check_guarantee(amz_analyser *analyser, const amz_analysis *analysis,
                            const amz_orthodox_move *tied)
{
    cgt_store *store = analyser->store;
    amz_sum sum = analysis->survey.sum;
    cgt_side mover = analysis->verdicts[0].to_move;
    g_autofree amz_board *after = amz_sum_after(sum, mover, tied->choice.move);
    cgt_game stop = cgt_stop_of(store, reference_value(analyser, (amz_sum){after, sum.count}),
                                cgt_opponent(mover));
    int sign = cgt_side_sign(mover);
    assert_true(sign * cgt_number_compare(store, stop, tied->guarantee) >= 0);
    // Moving first in the hottest room is worth the mean at least, unless all are numbers.
    if (cgt_number_compare(store, analysis->ambient, CGT_ZERO) >= 0)
        assert_true(sign * cgt_number_compare(store, tied->guarantee, analysis->mean) >= 0);
}

static void check_orthodox(amz_analyser *analyser, const amz_analysis *analysis)
{
    const amz_orthodox *orthodox = analysis->advice[0].orthodox;
    amz_sum sum = analysis->survey.sum;
    cgt_side mover = analysis->verdicts[0].to_move;
    cgt_game gain = gain_of(analyser, analysis, orthodox->moves[0].choice.move);
    assert_int_equal(orthodox->count, count_ties(analyser, analysis, gain));
    int most = reference_most_kept(analyser, sum, mover, NULL);
    size_t best = 0;
    for (size_t i = 0; i < orthodox->count; i++) {
        const amz_orthodox_move *tied = &orthodox->moves[i];
        assert_true(i == 0 || amz_sum_move_compare(tied[-1].choice.move, tied->choice.move) < 0);
        assert_int_equal(gain_of(analyser, analysis, tied->choice.move), gain);
        assert_int_equal(amz_known_temperature(&analysis->survey.rooms[tied->room].facts),
                         analysis->ambient);
        int kept = reference_kept(analyser, sum, mover, tied->choice.move);
        assert_int_equal(tied->choice.lead.min, kept);
        assert_int_equal(tied->choice.lead.max, kept);
        assert_int_equal(tied->rating, kept == most ? AMZ_IS_BEST : AMZ_IS_NOT_BEST);
        best += kept == most;
        check_guarantee(analyser, analysis, tied);
    }
    assert_int_equal(orthodox->rated[AMZ_IS_BEST], best);
    assert_int_equal(orthodox->rated[AMZ_IS_NOT_BEST], orthodox->count - best);
}

static void every_tied_move_is_listed_and_rated(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    int checked = 0, split = 0;
    for (int i = 0; i < 200; i++) {
        amz_board boards[] = {reference_random_board(random, 4, 2, 4),
                              reference_random_board(random, 5, 2, 4 + i % 3 / 2)};
        amz_sum sum = {boards, 2};
        amz_request request = {.side_known = true, .to_move = i % 2 ? AMZ_BLACK : AMZ_WHITE};
        g_autoptr(amz_analysis) analysis =
            amz_analyse(analyser, cgt_no_limit(analyser->budget), sum, &request);
        assert_int_equal(analysis->value, reference_value(analyser, sum));
        assert_int_equal(analysis->mean, cgt_mean(analyser->thermometer, analysis->value));
        const amz_orthodox *orthodox = analysis->advice[0].orthodox;
        if (!orthodox)
            continue;
        check_orthodox(analyser, analysis);
        checked++;
        split += orthodox->rated[AMZ_IS_BEST] && orthodox->rated[AMZ_IS_NOT_BEST];
    }
    assert_true(checked >= 100 && split > 0);
    reference_free(analyser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_tied_move_is_listed_and_rated)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
