// The components of a sum as a strategy meets them: with every legal move, and not only the
// canonical ones, since a bad move can still mislead a strategy.
//
// A *fight* is an abstract game, or what is still contested of one room, whose value is not a
// number. Games whose moves are the same but for an added number share one fight.
#pragma once

#include "src/sum/analyser.h"

typedef struct amz_fight amz_fight;

// A component, as the number that is settled and the fight that is left.
typedef struct {
    cgt_game settled;       // CGT_NONE if the budget ran out
    const amz_fight *fight; // or NULL
} amz_remainder;

struct amz_fight {
    uint32_t id; // from 1
    cgt_game value, mean, temperature;
    GArray *bends;      // of cgt_game: the temperatures above 0 at which a wall bends
    GArray *options[2]; // by side, of amz_remainder: the best that leaves each fight; never empty
};

// Owns the fights.
typedef struct amz_fights amz_fights;

// The analyser must outlive it.
amz_fights *amz_fights_new(amz_analyser *analyser);
void amz_fights_free(amz_fights *fights);

// These poll the budget. The room need not be connected.
amz_remainder amz_room_remainder(amz_fights *fights, const amz_room *room);
amz_remainder amz_game_remainder(amz_fights *fights, cgt_game game);

static inline bool amz_same_remainder(amz_remainder a, amz_remainder b)
{
    return a.settled == b.settled && a.fight == b.fight;
}

static inline uint32_t amz_fight_id(const amz_fight *fight)
{
    return fight ? fight->id : 0;
}
