#include "src/sum/review/findings.h"

amz_mistake *amz_review_mistake(const amz_review *review, size_t ply)
{
    for (guint i = 0; i < review->mistakes->len; i++)
        if (g_array_index(review->mistakes, amz_mistake, i).ply == ply)
            return &g_array_index(review->mistakes, amz_mistake, i);
    return NULL;
}

const amz_key_move *amz_review_key_move(const amz_review *review, size_t ply)
{
    for (guint i = 0; i < review->key_moves->len; i++)
        if (g_array_index(review->key_moves, amz_key_move, i).ply == ply)
            return &g_array_index(review->key_moves, amz_key_move, i);
    return NULL;
}

double amz_review_score(const amz_review *review, size_t ply, cgt_side side)
{
    double score = review->outlooks[ply].lead + 0.5;
    return review->verdicts[ply].to_move == side ? score : -score;
}

// Where every move loses ground, the least bad one costs nothing.
double amz_review_cost(const amz_review *review, size_t ply)
{
    cgt_side mover = review->verdicts[ply - 1].to_move;
    double cost = amz_review_score(review, ply - 1, mover) - amz_review_score(review, ply, mover);
    const amz_mistake *mistake = amz_review_mistake(review, ply);
    if (mistake)
        return CLAMP(cost, mistake->cost.min, mistake->cost.max);
    const amz_candidate *best = amz_first_candidate(&review->outlooks[ply - 1]);
    bool was_best =
        !best || amz_sum_move_equal(*best->line, (amz_sum_move){0, review->moves[ply - 1]});
    if (was_best || ply > review->margins_from)
        return 0;
    // The move that can be named may be a safe one, which keeps less than the most.
    return MAX(MIN(cost, best->estimate + 0.5 - amz_review_score(review, ply, mover)), 0);
}
