// The boards that self-play starts from. Each fits a bitboard.
#pragma once

#include "regions/board/board.h"

void train_draw_start(GRand *random, amz_board *board);
