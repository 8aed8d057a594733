// Boards as a paper prints them: squares and amazons in black, white and grey, and nothing else.
#pragma once

#include "regions/board/position.h"
#include "src/report/draw/canvas.h"

// `square` is the side of one square.
void amz_bare_board_draw(const amz_board *board, amz_canvas *canvas, amz_point corner,
                         double square);

// The boards with plus signs between them. The caller frees the picture with g_free().
char *amz_bare_picture(amz_sum sum, amz_picture_format format);
