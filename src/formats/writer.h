// Writes positions and games as other programs read them. The caller frees each with g_free().
#pragma once

#include "regions/board/game.h"

char *amz_write_fen(const amz_board *board, cgt_side to_move, size_t ply);
char *amz_write_diagram(const amz_board *board);
char *amz_write_diagrams(amz_sum sum);

// A game on one board, up to `ply`. A move list needs a plain one.
char *amz_write_sgf(const amz_game *record, size_t ply);
char *amz_write_moves(const amz_game *record, size_t ply);
