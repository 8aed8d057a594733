#include "src/report/draw/explanation_board.h"

#include <math.h>

static const double LARGEST_CELL = 13, LEAST_LABELLED_CELL = 6, MARGIN = 8;

static const amz_colour INK = AMZ_RGB(0x000000), PAPER = AMZ_RGB(0xffffff);
static const amz_colour GREY = AMZ_RGB(0x777777), SHADE = AMZ_RGB(0xbbbbbb);

amz_small_board amz_small_board_fit(const amz_survey *survey, const amz_survey_room *place,
                                    amz_point box)
{
    const amz_region *region = place->region;
    amz_small_board board = {survey, place, region->anchor.origin, .margin = MARGIN};
    board.cell = fmin((box.x - MARGIN) / region->width, (box.y - MARGIN) / region->height);
    if (board.cell < LEAST_LABELLED_CELL)
        board.margin = 0;
    board.cell = fmin(board.cell, LARGEST_CELL);
    board.size = (amz_point){board.margin + board.cell * region->width,
                             board.margin + board.cell * region->height};
    return board;
}

// `corner` is the bottom left of the squares.
static amz_point centre_of(const amz_small_board *board, amz_point corner, amz_square square)
{
    return (amz_point){corner.x + (square.file - board->low.file + 0.5) * board->cell,
                       corner.y - (square.rank - board->low.rank + 0.5) * board->cell};
}

static void draw_coordinates(const amz_small_board *board, amz_canvas *canvas, amz_point corner)
{
    const amz_font font = {.size = 5, .colour = GREY};
    for (int i = 0; i < board->place->region->width; i++) {
        amz_square square = amz_step_from(board->low, i, 0);
        amz_canvas_text(canvas,
                        (amz_point){centre_of(board, corner, square).x, corner.y + MARGIN / 2},
                        amz_file_name(square.file).text, font);
    }
    for (int i = 0; i < board->place->region->height; i++) {
        amz_square square = amz_step_from(board->low, 0, i);
        g_autofree char *rank = g_strdup_printf("%d", square.rank + 1);
        amz_canvas_text(canvas,
                        (amz_point){corner.x - MARGIN / 2, centre_of(board, corner, square).y},
                        rank, font);
    }
}

static void draw_amazon(amz_canvas *canvas, amz_point centre, double cell, cgt_side side)
{
    amz_canvas_circle(canvas, centre, 0.33 * cell,
                      (amz_pen){INK, side == AMZ_BLACK ? INK : PAPER, .width = cell / 20});
}

static void draw_move(const amz_small_board *board, amz_canvas *canvas, amz_point corner,
                      amz_move move, cgt_side side)
{
    amz_point from = centre_of(board, corner, move.from), to = centre_of(board, corner, move.to);
    amz_point shot = centre_of(board, corner, move.arrow);
    amz_pen pen = {INK, .width = board->cell / 16};
    for (int slant = -1; slant <= 1; slant += 2) {
        double across = 0.28 * board->cell, up = slant * across;
        amz_canvas_line(canvas, (amz_point){shot.x - across, shot.y - up},
                        (amz_point){shot.x + across, shot.y + up}, pen);
    }
    amz_canvas_line(canvas, from, to, pen);
    amz_canvas_circle(canvas, from, 0.1 * board->cell, (amz_pen){.fill = INK});
    draw_amazon(canvas, to, board->cell, side);
}

void amz_small_board_draw(const amz_small_board *board, amz_canvas *canvas, amz_point top,
                          const amz_move *move)
{
    const amz_survey_room *place = board->place;
    const amz_board *whole = &board->survey->sum.boards[place->board];
    amz_point corner = {top.x - board->size.x / 2 + board->margin,
                        top.y + board->size.y - board->margin};
    double cell = board->cell;
    for (int i = 0; i < place->region->width * place->region->height; i++) {
        amz_square at =
            amz_step_from(board->low, i % place->region->width, i / place->region->width);
        amz_point centre = centre_of(board, corner, at);
        bool inside = amz_survey_room_at(board->survey, place->board, at) == place;
        bool burned = !inside || (move && amz_same_square(at, move->arrow));
        amz_canvas_rectangle(canvas, (amz_point){centre.x - cell / 2, centre.y - cell / 2}, cell,
                             cell, (amz_pen){GREY, burned ? SHADE : PAPER, .width = 0.4});
        if (inside && amz_board_at(whole, at) != AMZ_EMPTY &&
            !(move && amz_same_square(at, move->from)))
            draw_amazon(canvas, centre, cell, amz_owner_of(whole, at));
    }
    if (move)
        draw_move(board, canvas, corner, *move, amz_owner_of(whole, move->from));
    if (board->margin > 0)
        draw_coordinates(board, canvas, corner);
}
