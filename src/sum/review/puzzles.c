#include "src/sum/review/puzzles.h"

#include "src/sum/judge.h"

// A forced move is no puzzle, and nor is a toss of a coin.
#define LEAST_MOVES 3

// The first turn of a move. The turns grow, so that an easy second win ends the work early.
#define FIRST_TURN_SECONDS 0.002
#define TURN_GROWTH 8

static bool all_others_lose(amz_analyser *analyser, cgt_limit limit, amz_sum sum,
                            const amz_verdict *verdict)
{
    double turn = FIRST_TURN_SECONDS;
    for (bool is_open = true; is_open; turn *= TURN_GROWTH) {
        is_open = false;
        for (amz_move_walk walk = amz_walk_moves(sum, verdict->to_move);
             amz_next_legal_move(&walk);) {
            if (amz_sum_move_equal(walk.move, verdict->move))
                continue;
            g_autofree amz_board *board = amz_sum_after(sum, verdict->to_move, walk.move);
            amz_sum after = {board, 1};
            amz_verdict reply = amz_verdict_unknown(after, cgt_opponent(verdict->to_move));
            cgt_stop stop =
                amz_judge(analyser, cgt_limit_within(limit, turn), after, AMZ_GOAL_WINNER, &reply);
            is_open |= stop != CGT_RUNNING;
            if (reply.lead.max < 0 ||
                (stop != CGT_RUNNING && (!cgt_turn_ran_out(stop) || cgt_limit_is_spent(limit))))
                return false;
        }
    }
    return true;
}

GArray *amz_find_puzzles(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                         const amz_review *review)
{
    GArray *puzzles = g_array_new(false, false, sizeof(amz_puzzle));
    analyser->stage = AMZ_STAGE_MOVES;
    for (size_t ply = review->winners_from; ply <= review->length && !cgt_limit_is_spent(limit);
         ply++) {
        const amz_verdict *verdict = &review->verdicts[ply];
        amz_sum sum = {&review->boards[ply], 1};
        if (verdict->lead.min < 0 || amz_count_moves(sum, verdict->to_move) < LEAST_MOVES ||
            !all_others_lose(analyser, cgt_limit_allow(limit, each), sum, verdict))
            continue;
        amz_puzzle puzzle = {
            ply, *sum.boards, *verdict,
            ply < review->length &&
                amz_sum_move_equal(verdict->move, (amz_sum_move){0, review->moves[ply]})};
        g_array_append_val(puzzles, puzzle);
    }
    return puzzles;
}
