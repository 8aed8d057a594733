#include "cgt/core/number.h"
#include "src/report/draw/plot_layout.h"

#include <math.h>
#include <string.h>

enum { LONGEST_LABEL = 14, MARGIN = 3, LABEL_ROWS = 2, LEAST_COLUMNS = 40 };

typedef struct {
    const amz_plot *plot;
    amz_plot_layout layout;
    char *cells;
    int rows, columns; // of the cells
    int axis;          // the column of the temperature axis
    int width, height; // from the first cell of the lines to their last
} screen;

static char *cell(const screen *view, int row, int column)
{
    return &view->cells[row * view->columns + column];
}

static int row_of(const screen *view, double y)
{
    return view->height - (int)lround(y * view->height);
}

static int column_of(const screen *view, double x)
{
    return view->axis + MARGIN + (int)lround(x * view->width);
}

static char letter_of(const screen *view, size_t graph)
{
    return (char)(view->plot->count > 1 ? 'a' + graph % 26 : '+');
}

// NULL if it is too long to be a label.
static char *label_of(const screen *view, const amz_tick *tick, size_t longest)
{
    char *text = cgt_number_to_string(view->plot->store, tick->number);
    if (strlen(text) > longest)
        g_clear_pointer(&text, g_free);
    return text;
}

static void draw_stroke(const screen *view, const amz_stroke *stroke)
{
    const amz_point *points = (const void *)stroke->points->data;
    for (guint i = 1; i < stroke->points->len; i++) {
        amz_point low = points[i - 1], high = points[i];
        const char *mark = stroke->kind == AMZ_SCAFFOLD ? "."
                           : high.x > low.x             ? "/"
                           : high.x < low.x             ? "\\"
                                                        : "|";
        int first = row_of(view, high.y), last = row_of(view, low.y);
        for (int row = first; row <= last; row++) {
            double part = last > first ? (double)(row - first) / (last - first) : 0;
            *cell(view, row, column_of(view, high.x + part * (low.x - high.x))) = *mark;
        }
    }
}

static void draw_corners(const screen *view, const amz_stroke *stroke)
{
    for (guint i = 0; stroke->kind == AMZ_WALL && i < stroke->points->len; i++) {
        amz_point point = g_array_index(stroke->points, amz_point, i);
        *cell(view, row_of(view, point.y), column_of(view, point.x)) =
            letter_of(view, stroke->graph);
    }
}

static void draw_axes(const screen *view)
{
    size_t length = (size_t)view->width + 2 * (size_t)MARGIN;
    memset(cell(view, row_of(view, view->layout.zero), view->axis), '-', length);
    for (int row = 0; row <= view->height; row++)
        *cell(view, row, view->axis) = '|';
    for (guint i = 0; i < view->layout.temperatures->len; i++) {
        const amz_tick *tick = &g_array_index(view->layout.temperatures, amz_tick, i);
        g_autofree char *text = label_of(view, tick, LONGEST_LABEL);
        char *axis = cell(view, row_of(view, tick->place), view->axis);
        if (text && *axis == '|') {
            *axis = '+';
            char *place = axis - 1 - strlen(text);
            for (const char *letter = text; *letter; letter++)
                *place++ = *letter;
        }
    }
}

static void label_values(const screen *view)
{
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(amz_point));
    for (guint i = 0; i < view->layout.values->len; i++) {
        const amz_tick *tick = &g_array_index(view->layout.values, amz_tick, i);
        g_autofree char *text = label_of(view, tick, (size_t)view->columns);
        int length = text ? (int)strlen(text) : 0;
        int start = CLAMP(column_of(view, tick->place) - length / 2, 0, view->columns - length);
        // The rows lie end to end, with a gap.
        for (int row = 0; text && row < LABEL_ROWS; row++) {
            int from = row * (view->columns + 1) + start;
            if (amz_claim_stretch(taken, from, from + length + 1)) {
                memcpy(cell(view, view->height + 1 + row, start), text, (size_t)length);
                break;
            }
        }
    }
}

static void add_rows(GString *text, const screen *view)
{
    for (int row = 0; row < view->rows; row++) {
        g_autofree char *line = g_strndup(cell(view, row, 0), (size_t)view->columns);
        if (*g_strchomp(line))
            g_string_append_printf(text, "%s\n", line);
    }
    for (size_t i = 0; view->plot->labels && view->plot->count > 1 && i < view->plot->count; i++) {
        g_autofree char *label = amz_shorten_label(view->plot->labels[i], view->columns - 3);
        g_string_append_printf(text, "%c: %s\n", letter_of(view, i), label);
    }
}

char *amz_plot_terminal(const amz_plot *plot, int columns)
{
    screen view = {.plot = plot, .columns = MAX(columns, LEAST_COLUMNS)};
    amz_plot_layout_init(&view.layout, plot);
    for (guint i = 0; i < view.layout.temperatures->len; i++) {
        g_autofree char *text =
            label_of(&view, &g_array_index(view.layout.temperatures, amz_tick, i), LONGEST_LABEL);
        view.axis = MAX(view.axis, text ? (int)strlen(text) + 1 : 0);
    }
    // A cell is about twice as high as it is wide.
    view.width = (int)fmin(ceil(2 * view.layout.width), view.columns - view.axis - 2 * MARGIN);
    view.height = (int)view.layout.height;
    view.rows = view.height + 1 + LABEL_ROWS;
    view.cells = g_strnfill((size_t)view.rows * (size_t)view.columns, ' ');

    draw_axes(&view);
    for (guint i = 0; i < view.layout.strokes->len; i++)
        draw_stroke(&view, &g_array_index(view.layout.strokes, amz_stroke, i));
    for (guint i = 0; i < view.layout.strokes->len; i++)
        draw_corners(&view, &g_array_index(view.layout.strokes, amz_stroke, i));
    label_values(&view);
    GString *text = g_string_new(NULL);
    add_rows(text, &view);
    g_free(view.cells);
    amz_plot_layout_clear(&view.layout);
    return g_string_free(text, false);
}
