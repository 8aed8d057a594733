// The tree of a search for the best move, and the PUCT rule that says where it grows next. It is
// not thread-safe.
#pragma once

#include "src/estimate/search/appraiser.h"

// A move, and what is thought of the position after it.
typedef struct amz_branch {
    struct amz_branch *replies; // the likeliest first
    float prior;
    float first_lead, lead; // for the side that made the move: at first sight, and by now
    uint32_t visits;
    amz_grid_move move;
    uint8_t reply_count;
    uint8_t visitors; // threads that are at work below it
    bool is_final;
} amz_branch;

// The opponent's lead after a move that keeps `lead`, and the other way round.
static inline float amz_other_lead(float lead)
{
    return -lead - 1;
}

// The reply to follow from a branch that has some.
amz_branch *amz_select_reply(const amz_branch *branch);

// Works the branch's lead out again from its replies'.
void amz_back_up(amz_branch *branch);

// Whether `a` is the better move to play. Few visits count against a lead.
bool amz_is_better_branch(const amz_branch *a, const amz_branch *b);

// NULL if no reply has been visited.
const amz_branch *amz_best_reply(const amz_branch *branch);
