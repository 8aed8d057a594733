// Three ways to choose a move in a sum from its components' thermographs alone.
// papers/strategies.md defines them.
#pragma once

#include "src/sum/strategies/fights.h"

typedef enum { AMZ_HOTSTRAT, AMZ_THERMOSTRAT, AMZ_SENTESTRAT, AMZ_STRATEGY_COUNT } amz_strategy;

// "hotstrat", "thermostrat" or "sentestrat".
const char *amz_strategy_name(amz_strategy strategy);

// A sum of fights in the course of play. The numbers that are settled are kept apart.
typedef struct {
    const amz_fight **fights; // owned, and sorted by id
    size_t count;
    cgt_side mover;
    // What sentestrat remembers: the least that the highest temperature has been, and the fight
    // that the last move left, if it is hotter than that.
    cgt_game ambient;
    const amz_fight *threat;
} amz_contest;

// A move in a contest: the index of a fight, and what it leaves of that fight.
typedef struct {
    size_t index;
    amz_remainder option;
} amz_contest_move;

// The start of play, in those of the components that have a fight.
amz_contest amz_contest_of(const cgt_store *store, const amz_remainder *components, size_t count,
                           cgt_side first);
amz_contest amz_contest_after(const cgt_store *store, const amz_contest *contest,
                              amz_contest_move move);
void amz_contest_clear(amz_contest *contest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_contest, amz_contest_clear)

// These give a new array of amz_contest_move, with none in a fight that repeats the one before it.
GArray *amz_contest_moves(const amz_contest *contest);

// Those that the strategy ranks first. There must be a fight. NULL if the budget runs out.
GArray *amz_strategy_moves(amz_analyser *analyser, const amz_contest *contest,
                           amz_strategy strategy);
