#include "src/proof/verdict.h"

amz_verdict amz_verdict_unknown(amz_sum sum, cgt_side to_move)
{
    int empty = 0;
    for (const amz_board *board = sum.boards; board < sum.boards + sum.count; board++)
        for (int rank = 0; rank < board->height; rank++)
            for (int file = 0; file < board->width; file++)
                empty += board->cells[rank][file] == AMZ_EMPTY;
    // Every move uses up an empty square.
    return (amz_verdict){.to_move = to_move, .lead = {-empty - 1, empty - 1}};
}

bool amz_verdict_meets(const amz_verdict *verdict, amz_goal goal)
{
    if (goal == AMZ_GOAL_MARGIN)
        return verdict->lead.min == verdict->lead.max;
    return verdict->lead.min >= 0 || verdict->lead.max < 0;
}

void amz_verdict_merge(amz_verdict *verdict, const amz_verdict *other)
{
    if (other->lead.min > verdict->lead.min ||
        (other->lead.min == verdict->lead.min && !verdict->has_move)) {
        verdict->lead.min = other->lead.min;
        verdict->has_move = other->has_move;
        verdict->move = other->move;
    }
    verdict->lead.max = MIN(verdict->lead.max, other->lead.max);
}
