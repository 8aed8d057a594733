// Small drawings of one room, in black and white, with the coordinates of its board.
#pragma once

#include "src/report/draw/canvas.h"
#include "src/sum/survey.h"

typedef struct {
    const amz_survey *survey;
    const amz_survey_room *place;
    amz_square low; // the bottom left of the room's bounding box
    double cell;    // the side of a square
    double margin;  // for the coordinates, or 0 if the squares are too small for them
    amz_point size;
} amz_small_board;

// As large as reads well, within a box.
amz_small_board amz_small_board_fit(const amz_survey *survey, const amz_survey_room *place,
                                    amz_point box);

// `top` is the middle of the top edge. A move, which may be NULL, is drawn as played: a line leads
// from where the amazon was, and a cross marks where her arrow landed.
void amz_small_board_draw(const amz_small_board *board, amz_canvas *canvas, amz_point top,
                          const amz_move *move);
