#include "src/report/draw/bare_board.h"

#include <math.h>

static const double SQUARE = 14, MARGIN = 1, PLUS_WIDTH = 20, LINE_GAP = 8;

static const amz_colour INK = AMZ_RGB(0x000000), PAPER = AMZ_RGB(0xffffff),
                        GREY = AMZ_RGB(0x999999);

void amz_bare_board_draw(const amz_board *board, amz_canvas *canvas, amz_point corner,
                         double square)
{
    double width = board->width * square, height = board->height * square;
    const amz_pen rule = {.stroke = INK, .width = 0.4};
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++) {
        for (at.file = 0; at.file < board->width; at.file++) {
            amz_cell cell = amz_board_at(board, at);
            double x = corner.x + at.file * square, y = corner.y + height - (at.rank + 1) * square;
            if (cell == AMZ_BURNED)
                amz_canvas_rectangle(canvas, (amz_point){x, y}, square, square,
                                     (amz_pen){.fill = GREY});
            else if (cell != AMZ_EMPTY)
                amz_canvas_circle(
                    canvas, (amz_point){x + square / 2, y + square / 2}, 0.34 * square,
                    (amz_pen){INK, cell == AMZ_BLACK_AMAZON ? INK : PAPER, .width = 0.6});
        }
    }
    for (int file = 1; file < board->width; file++) {
        double x = corner.x + file * square;
        amz_canvas_line(canvas, (amz_point){x, corner.y}, (amz_point){x, corner.y + height}, rule);
    }
    for (int row = 1; row < board->height; row++) {
        double y = corner.y + row * square;
        amz_canvas_line(canvas, (amz_point){corner.x, y}, (amz_point){corner.x + width, y}, rule);
    }
    amz_canvas_rectangle(canvas, corner, width, height, (amz_pen){.stroke = INK, .width = 0.8});
}

// With the plus sign before it.
static double term_width(amz_sum sum, size_t index)
{
    return sum.boards[index].width * SQUARE + (index ? PLUS_WIDTH : 0);
}

static void draw_line(amz_sum sum, size_t first, size_t end, amz_canvas *canvas, double middle)
{
    double x = MARGIN;
    for (size_t i = first; i < end; i++) {
        const amz_board *board = &sum.boards[i];
        if (i)
            amz_canvas_math(canvas, (amz_point){x + PLUS_WIDTH / 2, middle}, "+", (amz_font){0});
        x += term_width(sum, i);
        amz_point corner = {x - board->width * SQUARE, middle - board->height * SQUARE / 2};
        amz_bare_board_draw(board, canvas, corner, SQUARE);
    }
}

// Sets the boards in lines, as words are set. With no canvas it only finds the size.
static amz_point lay_out(amz_sum sum, amz_canvas *canvas)
{
    amz_point size = {0, 0};
    for (size_t first = 0, end = 0; first < sum.count; first = end) {
        double width = 2 * MARGIN, height = 0;
        do {
            width += term_width(sum, end);
            height = fmax(height, sum.boards[end].height * SQUARE);
        } while (++end < sum.count && width + term_width(sum, end) <= AMZ_PAGE_WIDTH);
        double top = size.y + (first ? LINE_GAP : MARGIN);
        size = (amz_point){fmax(size.x, width), top + height + MARGIN};
        if (canvas) {
            draw_line(sum, first, end, canvas, top + height / 2);
            amz_canvas_break(canvas, (amz_point){width, size.y});
        }
    }
    return size;
}

char *amz_bare_picture(amz_sum sum, amz_picture_format format)
{
    g_autofree char *title = amz_sum_to_string(sum);
    amz_point size = lay_out(sum, NULL);
    amz_canvas *canvas = amz_canvas_new(format, size.x, size.y, title);
    lay_out(sum, canvas);
    return amz_canvas_finish(canvas);
}
