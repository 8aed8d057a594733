#include "tests/support/reference.h"

#include "src/sum/review/puzzles.h"
#include "src/sum/review/review.h"
#include "tests/support/moves.h"

// The end of a game played at random.
static amz_position *random_game(GRand *random, amz_board board, cgt_side side)
{
    amz_position *position = amz_position_new((amz_sum){&board, 1});
    for (amz_position_set_turn(position, side);;) {
        g_autoptr(GArray) moves = board_moves(position->boards, position->to_move);
        if (moves->len == 0)
            return position;
        int pick = g_rand_int_range(random, 0, (int)moves->len);
        amz_sum_move move = {0, g_array_index(moves, amz_move, pick)};
        amz_position_play(position, position->to_move, move, NULL);
    }
}

static const amz_mistake *check_move(amz_analyser *reference, const amz_review *review, size_t ply,
                                     amz_move played)
{
    amz_sum before = {&review->boards[ply], 1};
    cgt_side mover = review->verdicts[ply].to_move;
    assert_int_equal(review->verdicts[ply].lead.min, reference_lead(reference, before, mover));
    int kept = reference_kept(reference, before, mover, (amz_sum_move){0, played});
    int most = reference_most_kept(reference, before, mover, NULL);
    const amz_mistake *mistake = amz_review_mistake(review, ply + 1);
    assert_int_equal(mistake != NULL, kept < most);
    if (mistake) {
        assert_int_equal(mistake->side, mover);
        assert_int_equal(mistake->cost.min, most - kept);
        assert_int_equal(mistake->cost.max, most - kept);
        assert_int_equal(mistake->changed_winner, most >= 0 && kept < 0);
        assert_int_equal(
            reference_kept(reference, before, mover, (amz_sum_move){0, mistake->better}), most);
        assert_false(
            reference_is_dominated(reference, before, mover, (amz_sum_move){0, mistake->better}));
    }
    return mistake;
}

static void check_story(const amz_review *review)
{
    size_t turn = review->turning_point;
    for (size_t ply = turn ? turn : review->lost_by; ply <= review->length; ply++)
        assert_true(amz_review_score(review, ply, review->loser) < 0);
    if (turn) {
        assert_true(amz_review_score(review, turn - 1, review->loser) >= 0);
        assert_int_equal(amz_review_key_move(review, turn)->moves.side, review->loser);
    }
    for (guint i = 0; i < review->key_moves->len; i++) {
        const amz_key_move *key = &g_array_index(review->key_moves, amz_key_move, i);
        amz_board before = review->boards[key->ply - 1], after = review->boards[key->ply];
        assert_true(key->cost > 0);
        assert_memory_not_equal(&key->moves.better, &key->moves.played, sizeof(amz_move));
        assert_true(amz_board_play(&before, key->moves.side, key->moves.better, NULL));
        assert_true(!key->moves.has_reply ||
                    amz_board_play(&after, cgt_opponent(key->moves.side), key->moves.reply, NULL));
    }
}

static void check_puzzles(amz_analyser *analyser, amz_analyser *reference, const amz_review *review,
                          int *found)
{
    g_autoptr(GArray) puzzles =
        amz_find_puzzles(analyser, cgt_no_limit(analyser->budget), (cgt_allowance){0}, review);
    guint next = 0;
    for (size_t ply = 0; ply <= review->length; ply++) {
        amz_sum sum = {&review->boards[ply], 1};
        cgt_side mover = review->verdicts[ply].to_move;
        size_t winning = 0;
        reference_most_kept(reference, sum, mover, &winning);
        if (winning != 1 || amz_count_moves(sum, mover) < 3)
            continue;
        assert_true(next < puzzles->len);
        const amz_puzzle *puzzle = &g_array_index(puzzles, amz_puzzle, next++);
        assert_int_equal(puzzle->ply, ply);
        assert_true(reference_kept(reference, sum, mover, puzzle->verdict.move) >= 0);
    }
    assert_int_equal(puzzles->len, next);
    *found += (int)next;
}

static void finds_exactly_the_mistakes(void **state)
{
    (void)state;
    amz_analyser *reference = reference_new(AMZ_NO_EXACT_LIMIT);
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int mistakes = 0, lost_wins = 0, puzzles = 0;
    for (int i = 0; i < 60; i++) {
        amz_board start = reference_random_board(random, 5, 4, 8);
        cgt_side first = i % 2 ? AMZ_BLACK : AMZ_WHITE;
        g_autoptr(amz_position) end = random_game(random, start, first);
        // Some games are resigned.
        for (guint unplayed = i % 3 ? 0 : end->history->len / 2; unplayed > 0; unplayed--)
            amz_position_undo(end);
        g_autoptr(amz_review) review =
            amz_review_game(analyser, cgt_no_limit(analyser->budget), (cgt_allowance){0}, end);
        assert_int_equal(review->length, end->history->len);
        assert_int_equal(review->margins_from, 0);
        assert_int_equal(review->stop, CGT_RUNNING);
        check_story(review);
        check_puzzles(analyser, reference, review, &puzzles);
        size_t last_lost_win = 0;
        for (size_t ply = 0; ply < review->length; ply++) {
            const amz_mistake *mistake = check_move(
                reference, review, ply, g_array_index(end->history, amz_turn, ply).move.move);
            mistakes += mistake != NULL;
            lost_wins += mistake && mistake->changed_winner;
            last_lost_win = mistake && mistake->changed_winner ? ply + 1 : last_lost_win;
        }
        assert_int_equal(review->turning_point, last_lost_win);
    }
    assert_true(lost_wins > 10 && mistakes > lost_wins && puzzles > 3);
    reference_free(analyser);
    reference_free(reference);
}

static void estimates_where_it_cannot_prove(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    amz_board start = reference_board("..x..x..|........|x......x|........|........|o......o|"
                                      "........|..o..o..");
    g_autoptr(amz_position) end = random_game(random, start, AMZ_WHITE);
    g_autoptr(amz_review) review = amz_review_game(analyser, cgt_no_limit(analyser->budget),
                                                   (cgt_allowance){.nodes = 10000}, end);
    assert_in_range(review->winners_from, 1, review->length);
    assert_in_range(review->margins_from, review->winners_from, review->length + 1);
    assert_int_equal(review->stop, CGT_OUT_OF_NODES);
    assert_int_equal(review->first_searched, 0);
    assert_false(amz_verdict_meets(review->verdicts, AMZ_GOAL_WINNER));
    // An earlier position may have its winner proved, but the unbroken run starts here.
    assert_false(amz_verdict_meets(&review->verdicts[review->winners_from - 1], AMZ_GOAL_WINNER));
    for (size_t ply = review->winners_from; ply <= review->length; ply++)
        assert_true(amz_verdict_meets(&review->verdicts[ply], AMZ_GOAL_WINNER));
    check_story(review);
    assert_true(review->key_moves->len >= 5);
    assert_null(amz_review_mistake(review, g_array_index(review->key_moves, amz_key_move, 0).ply));
    reference_free(analyser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_exactly_the_mistakes),
        cmocka_unit_test(estimates_where_it_cannot_prove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
