#include "src/report/draw/sheet.h"

#include "regions/board/board.h"
#include "src/report/draw/plot.h"

#include <string.h>

enum { COLUMNS = 4, CELL_WIDTH = 220, PLOT_HEIGHT = 170, STRIP_HEIGHT = 44, LARGEST_SQUARE = 15 };

static void draw_square(amz_canvas *canvas, amz_point corner, double side, char cell)
{
    const amz_colour ink = AMZ_RGB(0x000000), paper = AMZ_RGB(0xffffff), grey = AMZ_RGB(0x777777);
    amz_canvas_rectangle(canvas, corner, side, side,
                         (amz_pen){grey, cell == AMZ_BURNED ? grey : paper, .width = 0.5});
    if (cell == AMZ_BLACK_AMAZON || cell == AMZ_WHITE_AMAZON)
        amz_canvas_circle(canvas, (amz_point){corner.x + side / 2, corner.y + side / 2},
                          side * 0.34,
                          (amz_pen){ink, .fill = cell == AMZ_BLACK_AMAZON ? ink : paper});
}

static void draw_strip(amz_canvas *canvas, amz_point cell, const char *position)
{
    double length = (double)strcspn(position, "|");
    double side = MIN(LARGEST_SQUARE, (CELL_WIDTH - 20) / length);
    double left = cell.x + (CELL_WIDTH - side * length) / 2;
    amz_point corner = {left, cell.y + STRIP_HEIGHT - 2 * side - 2};
    for (const char *at = position; *at; at++) {
        if (*at == '|') {
            corner = (amz_point){left, corner.y + side};
        } else {
            draw_square(canvas, corner, side, *at);
            corner.x += side;
        }
    }
}

char *amz_strip_sheet(const amz_row *rows, size_t count, amz_picture_format format)
{
    const double height = STRIP_HEIGHT + PLOT_HEIGHT;
    size_t lines = (count + COLUMNS - 1) / COLUMNS;
    amz_canvas *canvas = amz_canvas_new(format, (double)(CELL_WIDTH * MIN(count, COLUMNS)),
                                        height * (double)lines, "Thermographs of strips");
    for (size_t i = 0; i < count; i++) {
        size_t line = i / COLUMNS;
        amz_point cell = {(double)(CELL_WIDTH * (i % COLUMNS)), height * (double)line};
        const cgt_thermograph *graph = rows[i].graph;
        amz_canvas_rectangle(canvas, cell, CELL_WIDTH, height,
                             (amz_pen){AMZ_RGB(0xcccccc), .width = 0.5});
        draw_strip(canvas, cell, rows[i].position);
        amz_plot_draw(&(amz_plot){rows[i].store, &graph, .count = 1}, canvas,
                      (amz_point){cell.x, cell.y + STRIP_HEIGHT}, CELL_WIDTH, PLOT_HEIGHT);
    }
    return amz_canvas_finish(canvas);
}
