// The mover's choices: what each move keeps, and a line of best play.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/mixed_sum.h"

typedef struct {
    amz_sum_move move;
    amz_range lead; // the mover's, if she plays it
} amz_choice;

// Fills in what each legal move of a GArray of amz_choice keeps. `before` is the verdict on `sum`.
void amz_judge_moves(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                     const amz_verdict *before, GArray *choices);

// A GArray of the amz_choice proved to win, the widest margins first. `undecided` counts the
// moves that were not settled either way, which is all of them if there is no memory to list them.
GArray *amz_winning_moves(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                          const amz_verdict *verdict, size_t *undecided);

// The verdict's move or, for a loser who has none, the move proved to lose least. That may
// keep less than the verdict's lead, since she cannot pass. False if she cannot move.
bool amz_best_choice(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                     const amz_verdict *verdict, amz_choice *best);

// Looks for a move of the same amazon as `like` that keeps `lead`, trying her same step first.
bool amz_find_similar_move(amz_analyser *analyser, cgt_limit limit, const amz_board *board,
                           cgt_side mover, amz_move like, int lead, amz_move *found);

// Appends moves proved best, as amz_sum_move, the sides alternating. True if they end the game.
// The verdict's move comes first. After it, ties of margin are broken as amz_undominated_move()
// does.
bool amz_best_line(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                   const amz_verdict *verdict, int most_squares, GArray *line);
