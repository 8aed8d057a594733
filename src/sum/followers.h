// A room's moves, each with the value that it leaves the room.
#pragma once

#include "src/sum/analyser.h"

typedef struct {
    amz_sum_move move;
    cgt_game value; // Black positive
} amz_follower;

// A GArray of amz_follower, in the order of their moves, for a region of board `board` that fits a
// bitboard. NULL if the budget runs out.
GArray *amz_followers(amz_analyser *analyser, const amz_region *region, size_t board,
                      cgt_side side);

// Turns a game round so that `side` is Left, or back again.
static inline cgt_game amz_seen_by(cgt_side side, cgt_game game)
{
    return side == CGT_LEFT ? game : cgt_negate(game);
}
