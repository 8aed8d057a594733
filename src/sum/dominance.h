// Breaks ties of margin by value. Two moves can keep the same margin although one leaves a strictly
// better game, and the worse of them should not be recommended.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/mixed_sum.h"

// Replaces a legal move by one that leaves a strictly better sum, until there is none. The result
// keeps at least the lead that the given move does, and is as like it as possible.
//
// It compares the moves in abstract games, in territories, and in contested rooms of at most
// `most_squares` empty squares. If the limit is reached, it gives the best move so far.
amz_sum_move amz_undominated_move(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                                  cgt_side mover, amz_sum_move move, int most_squares);
