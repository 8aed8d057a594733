// Sums of boards and abstract games, against the canonical form of the whole sum.
#include "cgt/core/number.h"
#include "src/sum/analysis.h"
#include "src/sum/judge.h"
#include "tests/support/games.h"
#include "tests/support/reference.h"
#include "tests/support/samples.h"

#define MOST_TERMS 5

typedef struct {
    amz_board boards[2];
    cgt_game games[MOST_TERMS];
    amz_mixed_sum sum;
} sample;

static cgt_game coupon(cgt_store *store, cgt_game worth)
{
    return cgt_make(store, &worth, 1, &(cgt_game){cgt_negate(worth)}, 1);
}

// Every fourth has coupons of mixed sizes, which are played by a rule of their own.
static void draw(sample *made, amz_analyser *analyser, GRand *random, size_t boards, int number)
{
    game_fixture fixture = {analyser->budget, analyser->store, random};
    size_t games = number % 4 ? 1 + (size_t)number % 3 : MOST_TERMS;
    for (size_t i = 0; i < boards; i++)
        made->boards[i] = reference_random_board(random, 4, 2, 4);
    for (size_t i = 0; i < games; i++)
        made->games[i] =
            games == MOST_TERMS && i
                ? coupon(analyser->store,
                         cgt_dyadic(analyser->store, g_rand_int_range(random, 1, 7), 1))
                : random_game(&fixture, 2);
    made->sum = (amz_mixed_sum){{made->boards, boards}, analyser->store, made->games, games};
}

static cgt_game total_after(amz_analyser *analyser, amz_mixed_sum sum, cgt_side mover,
                            amz_sum_move move)
{
    if (amz_is_game_move(move)) {
        cgt_game game = sum.games[amz_moved_game(sum, move)];
        bool is_option = false;
        for (size_t i = 0; i < cgt_option_count(sum.store, game, mover); i++)
            is_option |= cgt_option(sum.store, game, mover, i) == amz_chosen_option(move);
        assert_true(is_option);
    }
    g_auto(amz_mixed_sum) after = amz_mixed_after(sum, mover, move);
    return reference_mixed_value(analyser, after);
}

static int lead_in(cgt_store *store, cgt_game value, cgt_side mover)
{
    int lead = -100;
    while (!cgt_leq(store, cgt_for_side(value, mover), cgt_integer(store, lead + 1)))
        lead++;
    return lead;
}

static int kept_by(amz_analyser *analyser, amz_mixed_sum sum, cgt_side mover, amz_sum_move move)
{
    return -lead_in(sum.store, total_after(analyser, sum, mover, move), cgt_opponent(mover)) - 1;
}

// INT_MIN if there is no move. `winning` gets the number of moves that win.
static int most_kept(amz_analyser *analyser, amz_mixed_sum sum, cgt_side mover, size_t *winning)
{
    int most = INT_MIN;
    size_t count = 0;
    g_auto(amz_mixed_walk) walk = amz_walk_mixed(sum, mover);
    for (*winning = 0; amz_next_mixed_move(&walk); count++) {
        int kept = kept_by(analyser, sum, mover, walk.move);
        most = MAX(most, kept);
        *winning += kept >= 0;
    }
    assert_int_equal(count, amz_count_moves(sum.boards, mover) + amz_count_game_moves(sum, mover));
    return most;
}

static void check_verdict(amz_analyser *analyser, amz_mixed_sum sum, const amz_verdict *verdict)
{
    int lead = lead_in(sum.store, reference_mixed_value(analyser, sum), verdict->to_move);
    assert_true(verdict->lead.min <= lead && lead <= verdict->lead.max);
    assert_true(verdict->has_move || verdict->lead.min < 0);
    if (verdict->has_move)
        assert_true(kept_by(analyser, sum, verdict->to_move, verdict->move) >= verdict->lead.min);
}

static void check_undominated(amz_analyser *analyser, amz_mixed_sum sum, const amz_verdict *verdict)
{
    cgt_side mover = verdict->to_move;
    cgt_game chosen = cgt_for_side(total_after(analyser, sum, mover, verdict->move), mover);
    g_auto(amz_mixed_walk) walk = amz_walk_mixed(sum, mover);
    while (amz_next_mixed_move(&walk)) {
        cgt_game other = cgt_for_side(total_after(analyser, sum, mover, walk.move), mover);
        assert_int_not_equal(cgt_compare(sum.store, other, chosen), CGT_GREATER);
    }
}

static void check_line(amz_analyser *analyser, amz_mixed_sum sum, cgt_side mover,
                       const GArray *line, guint from)
{
    size_t winning;
    int most = most_kept(analyser, sum, mover, &winning);
    if (from == line->len) {
        assert_int_equal(most, INT_MIN);
        return;
    }
    amz_sum_move move = g_array_index(line, amz_sum_move, from);
    assert_int_equal(kept_by(analyser, sum, mover, move), most);
    g_auto(amz_mixed_sum) after = amz_mixed_after(sum, mover, move);
    check_line(analyser, after, cgt_opponent(mover), line, from + 1);
}

static void check_orthodox(amz_analyser *analyser, const amz_analysis *analysis, int most)
{
    const amz_orthodox *orthodox = analysis->advice[0].orthodox;
    amz_mixed_sum sum = amz_survey_mixed(&analysis->survey);
    cgt_side mover = analysis->verdicts[0].to_move;
    for (size_t i = 0; orthodox && i < orthodox->count; i++) {
        const amz_orthodox_move *tied = &orthodox->moves[i];
        assert_int_equal(amz_known_temperature(amz_component_facts(&analysis->survey, tied->room)),
                         analysis->ambient);
        assert_int_equal(tied->rating == AMZ_IS_BEST,
                         kept_by(analyser, sum, mover, tied->choice.move) == most);
        cgt_game stop = cgt_stop_of(sum.store, total_after(analyser, sum, mover, tied->choice.move),
                                    cgt_opponent(mover));
        int sign = cgt_side_sign(mover);
        assert_true(sign * cgt_number_compare(sum.store, stop, tied->guarantee) >= 0);
        if (cgt_number_compare(sum.store, analysis->ambient, CGT_ZERO) >= 0)
            assert_true(sign * cgt_number_compare(sum.store, tied->guarantee, analysis->mean) >= 0);
    }
}

static void check_analysis(amz_analyser *analyser, const amz_analysis *analysis)
{
    amz_mixed_sum sum = amz_survey_mixed(&analysis->survey);
    const amz_verdict *verdict = analysis->verdicts;
    const amz_advice *advice = analysis->advice;
    assert_int_equal(analysis->value, reference_mixed_value(analyser, sum));
    assert_int_equal(analysis->mean, cgt_mean(analyser->thermometer, analysis->value));
    assert_int_equal(verdict->lead.min, verdict->lead.max);
    check_verdict(analyser, sum, verdict);
    if (verdict->has_move)
        check_undominated(analyser, sum, verdict);

    size_t winning;
    int most = most_kept(analyser, sum, verdict->to_move, &winning);
    assert_int_equal(verdict->has_move, most == verdict->lead.min);
    assert_int_equal(advice->cannot_move, most == INT_MIN);
    assert_int_equal(advice->winning_moves->len, winning);
    for (guint i = 0; i < advice->winning_moves->len; i++) {
        amz_choice choice = g_array_index(advice->winning_moves, amz_choice, i);
        assert_int_equal(choice.lead.min, kept_by(analyser, sum, verdict->to_move, choice.move));
    }
    assert_true(advice->line_is_complete);
    check_line(analyser, sum, verdict->to_move, advice->line, 0);
    check_orthodox(analyser, analysis, most);
}

static void analyses_agree_with_the_added_values(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    int by_place[2] = {0, 0}, orthodox = 0;
    for (int i = 0; i < scaled_count(120); i++) {
        sample made;
        draw(&made, analyser, random, (size_t)g_rand_int_range(random, 0, 3), i);
        amz_request request = {.side_known = true,
                               .to_move = g_rand_boolean(random) ? AMZ_BLACK : AMZ_WHITE,
                               .winning_moves = true,
                               .line = true,
                               .games = made.games,
                               .game_count = made.sum.game_count};
        g_autoptr(amz_analysis) analysis =
            amz_analyse(analyser, cgt_no_limit(analyser->budget), made.sum.boards, &request);
        check_analysis(analyser, analysis);
        by_place[amz_is_game_move(analysis->verdicts[0].move)] += analysis->verdicts[0].has_move;
        orthodox += analysis->advice[0].orthodox != NULL;
    }
    assert_true(by_place[false] >= 10 && by_place[true] >= 10 && orthodox >= 60);
    reference_free(analyser);
}

// The exact limit forbids the rooms' values, and the limits on nodes cut the work short.
static void a_room_with_no_value_leaves_a_sound_range(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    int open = 0, won = 0;
    for (int i = 0; i < scaled_count(600); i++) {
        sample made;
        draw(&made, analyser, random, 1 + (size_t)g_rand_boolean(random), i);
        amz_analyser_set_exact_limit(analyser, i % 5 ? 0 : AMZ_NO_EXACT_LIMIT);
        cgt_limit limit = cgt_no_limit(analyser->budget);
        if (i % 5 < 2)
            limit = cgt_limit_nodes(limit, (uint64_t)g_rand_int_range(random, 1, 300));
        amz_verdict verdict =
            amz_mixed_unknown(made.sum, g_rand_boolean(random) ? AMZ_BLACK : AMZ_WHITE);
        cgt_stop stop = amz_judge_mixed(analyser, limit, made.sum, AMZ_GOAL_MARGIN, &verdict);
        assert_int_equal(stop == CGT_RUNNING, verdict.lead.min == verdict.lead.max);
        check_verdict(analyser, made.sum, &verdict);
        open += stop != CGT_RUNNING;
        won += stop != CGT_RUNNING && verdict.lead.min >= 0;
    }
    assert_true(open >= 100 && won >= 20);
    reference_free(analyser);
}

static void an_integer_beside_an_unvalued_room_is_exact(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(0);
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    for (int i = 0; i < 100; i++) {
        amz_board board = reference_random_board(random, 4, 2, 4);
        cgt_game integer = cgt_integer(analyser->store, i % 9 - 4);
        amz_mixed_sum sum = {{&board, 1}, analyser->store, &integer, 1};
        amz_verdict verdict = amz_mixed_unknown(sum, i % 2 ? AMZ_BLACK : AMZ_WHITE);
        assert_int_equal(amz_judge_mixed(analyser, cgt_no_limit(analyser->budget), sum,
                                         AMZ_GOAL_MARGIN, &verdict),
                         CGT_RUNNING);
        check_verdict(analyser, sum, &verdict);
    }
    reference_free(analyser);
}

// The players take 100, 99, ... 1 in turn, which leaves the first with 50 and the move.
static void a_tall_stack_of_coupons_is_played_quickly(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    cgt_game games[100];
    for (int i = 0; i < 100; i++)
        games[i] = coupon(analyser->store, cgt_integer(analyser->store, 100 - i));
    amz_mixed_sum sum = {.store = analyser->store, .games = games, .game_count = 100};
    amz_verdict verdict = amz_mixed_unknown(sum, AMZ_BLACK);
    amz_judge_mixed(analyser, cgt_limit_nodes(cgt_no_limit(analyser->budget), 100000), sum,
                    AMZ_GOAL_MARGIN, &verdict);
    assert_int_equal(verdict.lead.min, 49);
    assert_int_equal(verdict.lead.max, 49);
    reference_free(analyser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(analyses_agree_with_the_added_values),
        cmocka_unit_test(a_room_with_no_value_leaves_a_sound_range),
        cmocka_unit_test(an_integer_beside_an_unvalued_room_is_exact),
        cmocka_unit_test(a_tall_stack_of_coupons_is_played_quickly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
