// What a review has found out about a game.
#pragma once

#include "src/sum/outlook.h"
#include "src/sum/review/reason.h"

// A move that is proved to keep less than another.
typedef struct {
    size_t ply; // of the move, from 1
    cgt_side side;
    amz_move played, better;
    amz_range kept, available; // the mover's lead after each of the two
    amz_range cost;            // in moves; at least 1
    bool changed_winner;
} amz_mistake;

// One of the few moves that a report dwells on.
typedef struct {
    size_t ply;
    amz_comparison moves;
    double cost; // estimated, within the mistake's range if it is proved to be one
    amz_reason reason;
    GArray *repeats; // of size_t: the other plies at which the same fight was missed
} amz_key_move;

typedef struct {
    size_t length;
    amz_board *boards; // the position at each ply, from 0 to `length`
    amz_move *moves;   // that lead from each to the next
    // For each ply; those before `first_searched` say nothing. That is 0 unless it was cancelled.
    amz_verdict *verdicts;
    amz_outlook *outlooks;
    size_t first_searched;
    // From these plies on, every winner is proved, and every margin too. They are length + 1 if
    // even the last position's is not.
    size_t winners_from, margins_from;
    GArray *mistakes; // of amz_mistake, in the order of play
    cgt_stop stop;    // what ended the proofs before ply 0, or CGT_RUNNING

    cgt_side loser;       // who is behind in the last position
    size_t turning_point; // the ply of the move after which she was behind for good, or 0
    size_t lost_by;       // from this ply on she is proved lost; or length + 1
    GArray *key_moves;    // of amz_key_move, in the order of play
} amz_review;

// These find the move that leads to `ply`, or give NULL.
amz_mistake *amz_review_mistake(const amz_review *review, size_t ply);
const amz_key_move *amz_review_key_move(const amz_review *review, size_t ply);

// A side's estimated lead at a ply, whoever is to move. It is negative if she is behind, and a win
// by n counts as n + 1/2.
double amz_review_score(const amz_review *review, size_t ply, cgt_side side);

// What the move that leads to `ply` is estimated to have lost. It is never negative.
double amz_review_cost(const amz_review *review, size_t ply);

// Whether the loser is proved to have been winning just before the turning point.
static inline bool amz_turning_point_is_proved(const amz_review *review)
{
    return review->turning_point > review->winners_from;
}
