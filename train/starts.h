// The boards that self-play starts from. Each fits a bitboard.
#pragma once

#include "regions/board/board.h"

void train_draw_start(GRand *random, amz_board *board);

// An open board of 4 to 7 squares a side, crowded with amazons.
void train_draw_small_start(GRand *random, amz_board *board);
