// The phrases for the abstract games of a sum. The caller frees each with g_free().
#pragma once

#include "src/sum/mixed_sum.h"

// The game as an expression that reads back, or by its size if even that would be too long.
char *amz_words_game(cgt_store *store, cgt_game game);

// "G2->{3|1}" for a move in a game, and otherwise as amz_sum_move_name().
char *amz_words_mixed_move(amz_mixed_sum sum, amz_sum_move move);

// "x..|o.. + +-2"
char *amz_words_mixed_sum(amz_mixed_sum sum);
