// What an analysis says about one side's moves, beyond its verdict.
#pragma once

#include "src/sum/orthodox.h"

typedef struct {
    // A loser with an exact margin and no move that keeps it has no move at all, or only moves
    // that lose by more than a pass would.
    bool cannot_move, every_move_costs;

    GArray *winning_moves; // of amz_choice, or NULL if not asked for
    size_t undecided_moves;

    GArray *line; // of amz_sum_move, or NULL if not asked for
    bool line_is_complete;

    amz_orthodox *orthodox; // or NULL
} amz_advice;

void amz_advice_clear(amz_advice *advice);

// The steps below fill in the advice, and may improve the verdict.
typedef struct {
    amz_analyser *analyser;
    amz_mixed_sum sum;
    amz_verdict *verdict;
    amz_advice *advice;
    int most_squares; // of a room whose moves are compared by value
} amz_counsel;

// Gives a loser her best defence, which the search may not have needed, or says why there is none.
void amz_find_defence(const amz_counsel *counsel, cgt_limit limit);

// Replaces the verdict's move by one that is not dominated.
void amz_break_tie(const amz_counsel *counsel, cgt_limit limit);

void amz_find_line(const amz_counsel *counsel, cgt_limit limit);

// True if the verdict's move is now the first of the list, which takes no account of values.
bool amz_list_winning_moves(const amz_counsel *counsel, cgt_limit limit);
