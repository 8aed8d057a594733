// One move, in any spelling: d1-d7/g7, d1-d7 (g7), D1-D7 x G7, d1d7g7, d1d7,d7g7.
#pragma once

#include "regions/board/position.h"
#include "src/formats/text/text.h"

bool amz_take_square(amz_text *text, amz_square *square);

// Returns how many of the move's squares are there, and moves on only if all three are.
int amz_take_move(amz_text *text, amz_move *move);

// A whole move, which in a sum has its board's number before it, as in 2:d1-d7/g7.
bool amz_take_sum_move(amz_text *text, amz_sum sum, amz_sum_move *move, GError **error);
