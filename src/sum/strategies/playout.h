// Plays a sum of fights out to its stop: the number that is left when no fight is.
//
// Everything here polls the budget, and gives CGT_NONE if it runs out. Black is positive.
#pragma once

#include "src/sum/strategies/strategy.h"

// A strategy often ranks several moves equal. The two extremes enclose every way to break the ties.
typedef enum { AMZ_TIES_FOR, AMZ_TIES_AGAINST, AMZ_TIES_COUNT } amz_ties;

// One player follows a strategy. Her opponent knows it, and plays as well against it as she can.
typedef struct {
    cgt_side player;
    amz_strategy strategy;
    amz_ties ties;
} amz_policy;

// Remembers the fights, and the positions that it has played out.
typedef struct amz_referee amz_referee;

// The analyser must outlive it.
amz_referee *amz_referee_new(amz_analyser *analyser);
void amz_referee_free(amz_referee *referee);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_referee, amz_referee_free)
amz_fights *amz_referee_fights(amz_referee *referee);

// Drops the positions, to get the memory back.
void amz_referee_forget(amz_referee *referee);

// The stop of a sum under the policy, or under best play by both if that is NULL.
cgt_game amz_play_out(amz_referee *referee, const amz_policy *policy,
                      const amz_remainder *components, size_t count, cgt_side first);

// A new array of the amz_contest_move that the policy allows and that lead to its stop, or NULL.
// There must be a fight.
GArray *amz_principal_moves(amz_referee *referee, const amz_policy *policy,
                            const amz_contest *contest);
