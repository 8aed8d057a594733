// What is proved about who wins a sum, by how much and with which move.
#pragma once

#include "regions/board/position.h"
#include "regions/territory/territory.h"

// The mover's *lead* is the largest n such that she still wins after handing her opponent n free
// moves; a negative n hands them to her. A lead of n >= 0 is a win by n, and one of n < 0 is a
// loss by -n - 1. After a best move, the opponent's lead is -n - 1.
typedef struct {
    cgt_side to_move;
    amz_range lead; // proved, and always finite
    // A move that keeps a lead of at least lead.min. There is always one when lead.min >= 0. A
    // loser may have none: amz_solve_margin() looks for one, but every move may lose by more.
    bool has_move;
    amz_sum_move move;
} amz_verdict;

// From the easier to the harder.
typedef enum { AMZ_GOAL_WINNER, AMZ_GOAL_MARGIN } amz_goal;

// A verdict that says only what counting the empty squares proves.
amz_verdict amz_verdict_unknown(amz_sum sum, cgt_side to_move);
bool amz_verdict_meets(const amz_verdict *verdict, amz_goal goal);

// Adds what `other`, on the same sum and mover, has proved.
void amz_verdict_merge(amz_verdict *verdict, const amz_verdict *other);

// The lead that a move keeps, from the opponent's lead after it, and the other way round.
static inline amz_range amz_lead_before(amz_range reply)
{
    return (amz_range){-reply.max - 1, -reply.min - 1};
}

// False while the winner is unproved. `margin` may be NULL.
static inline bool amz_verdict_winner(const amz_verdict *verdict, cgt_side *winner,
                                      amz_range *margin)
{
    amz_range lead = verdict->lead;
    if (lead.min < 0 && lead.max >= 0)
        return false;
    *winner = lead.min >= 0 ? verdict->to_move : cgt_opponent(verdict->to_move);
    if (margin)
        *margin = lead.min >= 0 ? lead : amz_lead_before(lead);
    return true;
}
