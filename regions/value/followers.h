// A room's moves, each with the value that it leaves the room.
#pragma once

#include "regions/board/cut.h"

typedef struct {
    amz_room_move move;
    cgt_game value; // Black positive
} amz_follower;

// Gives the value of a room that need not be connected, or CGT_NONE if the budget runs out.
typedef struct {
    cgt_game (*value)(void *context, const amz_room *room);
    void *context;
} amz_valuer;

// The sum of all the rooms. CGT_NONE with CGT_ERROR_INPUT if a room with an amazon is past the
// size limit, or with CGT_ERROR_BUDGET.
cgt_game amz_sum_value(cgt_store *store, amz_valuer valuer, amz_sum sum, GError **error);

// A GArray of amz_follower that the caller frees. NULL if the budget runs out.
GArray *amz_followers(amz_valuer valuer, const amz_room *room, cgt_side side);

// The values of the moves that no other move dominates, with `side` as Left, as a GArray of
// cgt_game. Unlike canonical options, none is bypassed. NULL if the budget runs out.
GArray *amz_best_options(cgt_store *store, amz_valuer valuer, const amz_room *room, cgt_side side);
