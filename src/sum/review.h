// Works back from the end of a game, and finds the moves that gave something away.
#pragma once

#include "src/sum/analysis.h"

typedef struct {
    size_t ply; // of the move, from 1
    cgt_side side;
    amz_move played, better;
    amz_range kept, available; // the mover's lead after each of the two
    amz_range cost;            // in moves; at least 1
    bool changed_winner;
} amz_mistake;

typedef struct {
    size_t length;
    amz_board *boards;     // the position at each ply, from 0 to `length`
    amz_move *moves;       // that lead from each to the next
    amz_verdict *verdicts; // for each ply; those before `first_searched` say nothing
    size_t first_searched;
    // From these plies on, every winner is proved, and every margin too. They are length + 1 if
    // even the last position's is not.
    size_t winners_from, margins_from;
    GArray *mistakes; // of amz_mistake, in the order of play
    cgt_stop stop;    // what ended it before ply 0, or CGT_RUNNING
} amz_review;

// Reviews the moves that led to a position of one board, in which the sides must have alternated.
// Each position gets `each`, within `limit`. It stops at the first whose winner it cannot prove.
amz_review *amz_review_game(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                            const amz_position *end);
void amz_review_free(amz_review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_review, amz_review_free)

// The mistake made by the move that leads to `ply`, or NULL.
const amz_mistake *amz_review_mistake(const amz_review *review, size_t ply);

// An amz_analysis for each ply, with the review's verdict and the rooms that `each` values. Unless
// `every_ply`, all are NULL but the last and those before mistakes. The new values may improve the
// mistakes' better moves.
GPtrArray *amz_review_positions(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                                amz_review *review, bool every_ply);
