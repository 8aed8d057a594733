// Why one move is worse than another, in terms of the rooms of the position before it.
#pragma once

#include "src/sum/survey.h"

typedef enum {
    AMZ_NO_REASON,
    AMZ_WASTES,        // it loses `squares` moves of her own territory
    AMZ_LEAVES_FIGHT,  // it fills her own squares while the room is still contested
    AMZ_OPENS_DOOR,    // it lets the opponent at `squares` that were hers alone
    AMZ_LETS_SHUT,     // the reply shuts her out of `squares`
    AMZ_FAILS_TO_SHUT, // the better move shuts the opponent out of `squares` more
    AMZ_YIELDS_GROUND, // the squares around `place` are expected to change hands: an estimate
} amz_reason_kind;

typedef struct {
    amz_reason_kind kind;
    amz_name room;
    amz_square place; // a square of that room
    int squares;
    bool has_means; // the room's exact mean, and that of what the move and the reply leave of it
    double mean_before, mean_after;
} amz_reason;

typedef struct {
    cgt_side side;
    amz_move played, better;
    bool has_reply;
    amz_move reply; // that punishes the move played
} amz_comparison;

// `cost` is what the move lost, in squares.
amz_reason amz_find_reason(amz_analyser *analyser, cgt_limit limit, const amz_board *board,
                           const amz_comparison *moves, double cost);

// The number of contested squares in the room of a square.
int amz_fight_at(const amz_board *board, amz_square square);
