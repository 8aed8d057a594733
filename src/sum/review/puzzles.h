// The positions of a reviewed game in which exactly one move is proved to win.
#pragma once

#include "src/sum/review/findings.h"

typedef struct {
    size_t ply; // of the position
    amz_board board;
    amz_verdict verdict; // its move is the answer
    bool was_found;      // in the game
} amz_puzzle;

// A new GArray of amz_puzzle, in the order of play. Each position gets at most `each`.
GArray *amz_find_puzzles(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                         const amz_review *review);
