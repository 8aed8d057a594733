#include "src/sum/advice.h"

#include "src/sum/dominance.h"

void amz_advice_clear(amz_advice *advice)
{
    g_clear_pointer(&advice->winning_moves, g_array_unref);
    g_clear_pointer(&advice->line, g_array_unref);
    g_clear_pointer(&advice->orthodox, amz_orthodox_free);
}

void amz_find_defence(const amz_counsel *counsel, cgt_limit limit)
{
    amz_verdict *verdict = counsel->verdict;
    if (verdict->has_move)
        return;
    counsel->advice->cannot_move = !amz_can_move(counsel->sum.boards, verdict->to_move) &&
                                   !amz_count_game_moves(counsel->sum, verdict->to_move);
    amz_choice best;
    if (!amz_verdict_meets(verdict, AMZ_GOAL_MARGIN) || cgt_limit_is_spent(limit) ||
        !amz_best_choice(counsel->analyser, limit, counsel->sum, verdict, &best))
        return;
    counsel->advice->every_move_costs = best.lead.max < verdict->lead.min;
    verdict->has_move = best.lead.min == verdict->lead.min;
    verdict->move = best.move;
}

void amz_break_tie(const amz_counsel *counsel, cgt_limit limit)
{
    amz_verdict *verdict = counsel->verdict;
    if (verdict->has_move)
        verdict->move =
            amz_undominated_move(counsel->analyser, limit, counsel->sum, verdict->to_move,
                                 verdict->move, counsel->most_squares);
}

void amz_find_line(const amz_counsel *counsel, cgt_limit limit)
{
    amz_advice *advice = counsel->advice;
    advice->line = g_array_new(false, false, sizeof(amz_sum_move));
    advice->line_is_complete = amz_verdict_meets(counsel->verdict, AMZ_GOAL_MARGIN) &&
                               amz_best_line(counsel->analyser, limit, counsel->sum,
                                             counsel->verdict, counsel->most_squares, advice->line);
}

bool amz_list_winning_moves(const amz_counsel *counsel, cgt_limit limit)
{
    amz_verdict *verdict = counsel->verdict;
    amz_advice *advice = counsel->advice;
    advice->winning_moves = amz_winning_moves(counsel->analyser, limit, counsel->sum, verdict,
                                              &advice->undecided_moves);
    if (!advice->winning_moves->len)
        return false;
    // The list can prove more than the search had time to.
    amz_choice first = g_array_index(advice->winning_moves, amz_choice, 0);
    amz_verdict found = {verdict->to_move, {first.lead.min, verdict->lead.max}, true, first.move};
    amz_verdict_merge(verdict, &found);
    return amz_sum_move_equal(verdict->move, first.move);
}
