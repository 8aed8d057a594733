// The positions that games start from.
#pragma once

#include "regions/board/board.h"

// "standard", "cross", "8x8" or "6x6". False for any other name.
bool amz_named_start(const char *name, amz_board *board);

bool amz_is_standard_start(const amz_board *board);
