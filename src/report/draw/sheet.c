#include "src/report/draw/sheet.h"

#include "cgt/notation/breaks.h"
#include "cgt/notation/describe.h"
#include "src/report/draw/bare_board.h"
#include "src/report/draw/plot_scale.h"

#include <math.h>

enum { LONGEST_VALUE = 80 };

// A TikZ sheet is this wide before it is fitted to the page, and an SVG sheet twice as wide.
static const double SHEET_WIDTH = 400;
static const double PADDING = 6, LARGEST_SQUARE = 13, LINE = 14;
static const amz_font CAPTION = {.size = 10};

typedef struct {
    const amz_row *rows;
    size_t count, columns;
    double cell_width;
    cgt_style style;
    const amz_plot_scale *scale; // NULL for no thermographs
} sheet;

// Each of these draws one part of a cell downwards from `corner`, and returns its height. With no
// canvas it only measures.
typedef double (*cell_part)(const sheet *page, const amz_row *row, amz_canvas *canvas,
                            amz_point corner);

static double place_room(const sheet *page, const amz_row *row, amz_canvas *canvas,
                         amz_point corner)
{
    amz_board board;
    amz_row_board(row, &board);
    double square =
        fmin(LARGEST_SQUARE, (page->cell_width - 2 * PADDING) / MAX(board.width, board.height));
    corner =
        (amz_point){corner.x + (page->cell_width - square * board.width) / 2, corner.y + PADDING};
    if (canvas)
        amz_bare_board_draw(&board, canvas, corner, square);
    return square * board.height + 2 * PADDING;
}

static double place_value(const sheet *page, const amz_row *row, amz_canvas *canvas,
                          amz_point corner)
{
    size_t room = (size_t)((page->cell_width - PADDING) / amz_text_width("0", CAPTION));
    g_auto(GStrv) pieces = amz_row_value_pieces(row, page->style, LONGEST_VALUE, room);
    double height = 0;
    for (char **piece = pieces; *piece; height += LINE) {
        g_autoptr(GString) line = g_string_new(NULL);
        do
            g_string_append(line, *piece++);
        while (*piece &&
               cgt_piece_length(line->str, page->style) + cgt_piece_length(*piece, page->style) <=
                   room);
        amz_point centre = {corner.x + page->cell_width / 2, corner.y + height + LINE / 2};
        if (canvas)
            amz_canvas_math(canvas, centre, line->str, CAPTION);
    }
    return height + PADDING;
}

static double place_thermograph(const sheet *page, const amz_row *row, amz_canvas *canvas,
                                amz_point corner)
{
    const cgt_thermograph *graph = row->graph;
    amz_plot plot = {row->store, &graph, .count = 1};
    return page->scale ? amz_plot_draw_to_scale(&plot, page->scale, canvas, corner) : 0;
}

// The parts of neighbouring cells start level with each other. Returns the line's bottom.
static double place_line(const sheet *page, size_t first, amz_canvas *canvas, double top)
{
    static const cell_part parts[] = {place_room, place_value, place_thermograph};
    size_t count = MIN(page->columns, page->count - first);
    double bottom = top;
    for (size_t k = 0; k < G_N_ELEMENTS(parts); k++) {
        double y = bottom;
        for (size_t i = 0; i < count; i++) {
            amz_point corner = {page->cell_width * (double)i, y};
            bottom = fmax(bottom, y + parts[k](page, &page->rows[first + i], canvas, corner));
        }
    }
    for (size_t i = 0; canvas && i < count; i++)
        amz_canvas_rectangle(canvas, (amz_point){page->cell_width * (double)i, top},
                             page->cell_width, bottom - top,
                             (amz_pen){AMZ_RGB(0xcccccc), .width = 0.5});
    return bottom;
}

static amz_point lay_out(const sheet *page, amz_canvas *canvas)
{
    amz_point size = {page->cell_width * (double)CLAMP(page->count, 1, page->columns), 0};
    for (size_t first = 0; first < page->count; first += page->columns) {
        size.y = place_line(page, first, canvas, size.y);
        if (canvas)
            amz_canvas_break(canvas, size);
    }
    if (page->count)
        return size;
    if (canvas)
        amz_canvas_text(canvas, (amz_point){size.x / 2, LINE / 2}, "no rooms", CAPTION);
    return (amz_point){size.x, LINE};
}

static amz_plot_scale scale_of(const sheet *page)
{
    g_autofree const cgt_thermograph **graphs = g_new(const cgt_thermograph *, page->count);
    for (size_t i = 0; i < page->count; i++)
        graphs[i] = page->rows[i].graph;
    return amz_plot_shared_scale(&(amz_plot){page->rows->store, graphs, .count = page->count},
                                 page->cell_width);
}

char *amz_room_sheet(const amz_row *rows, size_t count, bool thermographs,
                     amz_picture_format format)
{
    size_t columns = thermographs ? 2 : 3;
    sheet page = {.rows = rows,
                  .count = count,
                  .columns = format == AMZ_SVG ? 2 * columns : columns,
                  .cell_width = SHEET_WIDTH / (double)columns,
                  .style = amz_picture_style(format)};
    amz_plot_scale scale;
    if (thermographs && count) {
        scale = scale_of(&page);
        page.scale = &scale;
    }
    amz_point size = lay_out(&page, NULL);
    amz_canvas *canvas = amz_canvas_new(
        format, size.x, size.y, thermographs ? "Thermographs of rooms" : "Rooms and their values");
    lay_out(&page, canvas);
    return amz_canvas_finish(canvas);
}
