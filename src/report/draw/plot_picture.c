#include "cgt/core/number.h"
#include "src/report/draw/plot_layout.h"

#include <math.h>
#include <string.h>

static const double FONT = 9, LINE = 13, TICK = 3, INSET = 14, EDGE = 4, SAMPLE = 24;
static const double PICTURE_HEIGHT = 210, LEAST_WIDTH = 150, MOST_WIDTH = 420;

static const amz_pen AXIS = {.stroke = AMZ_RGB(0x555555), .width = 0.6};
static const amz_pen GUIDE = {.stroke = AMZ_RGB(0xC8C8C8), .width = 0.4};

typedef struct {
    const amz_plot *plot;
    const amz_plot_layout *layout;
    amz_canvas *canvas;
    double box_left, box_right;
    double axis, axis_end; // the x of the temperature axis, and of the value axis's end
    double left, width;    // of the lines
    double bottom, height;
} figure;

// Okabe and Ito's colours, with dashes that tell them apart in grey.
static amz_pen pen_of(size_t graph)
{
    static const amz_colour colours[] = {AMZ_RGB(0x000000), AMZ_RGB(0xD55E00), AMZ_RGB(0x0072B2),
                                         AMZ_RGB(0x009E73), AMZ_RGB(0xCC79A7)};
    static const amz_dash dashes[] = {AMZ_SOLID, AMZ_DASHED, AMZ_DASH_DOTTED};
    return (amz_pen){.stroke = colours[graph % G_N_ELEMENTS(colours)],
                     .width = 1.3,
                     .dash = dashes[graph % G_N_ELEMENTS(dashes)]};
}

static amz_point point_of(const figure *view, double x, double y)
{
    return (amz_point){view->left + x * view->width, view->bottom - y * view->height};
}

static double label_width(const amz_plot *plot, cgt_game number)
{
    g_autofree char *text = cgt_number_to_string(plot->store, number);
    return amz_text_width(text, (amz_font){.size = FONT}) + (*text == '-' ? 0.3 * FONT : 0);
}

// A slash, even in LaTeX: stacked fractions are too small on an axis.
static void draw_label(const figure *view, amz_point at, cgt_game number, amz_align align)
{
    bool latex = amz_canvas_style(view->canvas) == CGT_LATEX;
    g_autofree char *text =
        cgt_write(view->plot->store, number, latex ? CGT_ASCII : CGT_UNICODE, SIZE_MAX);
    amz_canvas_math(view->canvas, at, text, (amz_font){.size = FONT, .align = align});
}

static void label_temperatures(const figure *view)
{
    g_autoptr(GArray) taken = g_array_new(false, false, sizeof(amz_point));
    for (guint i = 0; i < view->layout->temperatures->len; i++) {
        amz_tick tick = g_array_index(view->layout->temperatures, amz_tick, i);
        amz_point at = point_of(view, tick.reach, tick.place), foot = {view->axis, at.y};
        if (view->axis - 2 * TICK - label_width(view->plot, tick.number) < view->box_left ||
            !amz_claim_stretch(taken, at.y, at.y + FONT))
            continue;
        amz_canvas_line(view->canvas, foot, at, GUIDE);
        amz_canvas_line(view->canvas, foot, (amz_point){foot.x - TICK, foot.y}, AXIS);
        draw_label(view, (amz_point){foot.x - 2 * TICK, foot.y}, tick.number, AMZ_ALIGN_RIGHT);
    }
}

// A label that would touch another goes on a second row, if its tick can pass the first.
static void label_values(const figure *view)
{
    g_autoptr(GArray) first = g_array_new(false, false, sizeof(amz_point));
    g_autoptr(GArray) second = g_array_new(false, false, sizeof(amz_point));
    for (guint i = 0; i < view->layout->values->len; i++) {
        amz_tick tick = g_array_index(view->layout->values, amz_tick, i);
        amz_point at = point_of(view, tick.place, tick.reach), foot = {at.x, view->bottom};
        double half = label_width(view->plot, tick.number) / 2 + 1.5;
        if (at.x - half < view->box_left || at.x + half > view->box_right)
            continue;
        bool lower = !amz_claim_stretch(first, at.x - half, at.x + half);
        if (lower && !(amz_claim_stretch(first, at.x, at.x) &&
                       amz_claim_stretch(second, at.x - half, at.x + half)))
            continue;
        amz_point end = {foot.x, foot.y + TICK + (lower ? LINE - 2 : 0)};
        amz_canvas_line(view->canvas, foot, at, GUIDE);
        amz_canvas_line(view->canvas, foot, end, AXIS);
        draw_label(view, (amz_point){end.x, end.y + LINE / 2}, tick.number, AMZ_ALIGN_CENTRE);
    }
}

static void draw_axes(const figure *view)
{
    amz_canvas *canvas = view->canvas;
    amz_point origin = {view->axis, view->bottom}, top = {view->axis, view->bottom - view->height};
    double zero = point_of(view, 0, view->layout->zero).y;
    amz_canvas_arrow(canvas, origin, top, AXIS);
    amz_canvas_line(canvas, origin, (amz_point){view->axis_end, origin.y}, AXIS);
    amz_canvas_line(canvas, (amz_point){view->axis, zero}, (amz_point){view->axis_end, zero}, AXIS);
    amz_canvas_math(canvas, (amz_point){top.x + 2 * TICK, top.y + TICK}, "t",
                    (amz_font){.size = FONT, .align = AMZ_ALIGN_LEFT});
}

static void draw_stroke(const figure *view, const amz_stroke *stroke)
{
    g_autoptr(GArray) line = g_array_copy(stroke->points);
    amz_point *points = (void *)line->data;
    for (guint i = 0; i < line->len; i++)
        points[i] = point_of(view, points[i].x, points[i].y);
    amz_pen pen = pen_of(stroke->graph);
    if (stroke->kind == AMZ_SCAFFOLD)
        pen = (amz_pen){.stroke = pen.stroke, .width = 0.9, .dash = AMZ_DOTTED};
    if (stroke->kind == AMZ_MAST) {
        amz_canvas_arrow(view->canvas, points[0], points[1], pen);
        amz_canvas_circle(view->canvas, points[0], 1.8, (amz_pen){.fill = pen.stroke});
    } else {
        amz_canvas_polyline(view->canvas, points, line->len, pen);
    }
}

static double legend_height(const amz_plot *plot)
{
    return plot->labels ? (double)plot->count * LINE : 0;
}

static amz_font legend_font(void)
{
    return (amz_font){.size = FONT, .align = AMZ_ALIGN_LEFT, .monospace = true};
}

static void draw_legend(const figure *view, double top)
{
    double left = view->box_left + 2 * EDGE, text_left = left + SAMPLE + EDGE;
    long room = lround(floor((view->box_right - text_left) / amz_text_width("m", legend_font())));
    for (size_t i = 0; view->plot->labels && i < view->plot->count; i++) {
        double y = top + ((double)i + 0.5) * LINE;
        g_autofree char *label = amz_shorten_label(view->plot->labels[i], room);
        amz_canvas_line(view->canvas, (amz_point){left, y}, (amz_point){left + SAMPLE, y},
                        pen_of(i));
        amz_canvas_text(view->canvas, (amz_point){text_left, y}, label, legend_font());
    }
}

// The room for the temperatures' labels and ticks.
static double left_margin(const amz_plot *plot, const amz_plot_layout *layout, double most)
{
    double widest = 0;
    for (guint i = 0; i < layout->temperatures->len; i++) {
        double width = label_width(plot, g_array_index(layout->temperatures, amz_tick, i).number);
        widest = width <= most ? fmax(widest, width) : widest;
    }
    return EDGE + widest + 2 * TICK;
}

static double lines_height(double box_height)
{
    return box_height - 2 * EDGE - 2 * LINE;
}

void amz_plot_draw(const amz_plot *plot, amz_canvas *canvas, amz_point corner, double width,
                   double height)
{
    g_auto(amz_plot_layout) layout;
    amz_plot_layout_init(&layout, plot);
    figure view = {plot,
                   &layout,
                   canvas,
                   .box_left = corner.x,
                   .box_right = corner.x + width,
                   .axis = corner.x + left_margin(plot, &layout, width / 4),
                   .axis_end = corner.x + width - EDGE};
    double room = view.axis_end - view.axis - 2 * INSET;
    double headroom = lines_height(height - legend_height(plot));
    // Slopes stay at 45 degrees, unless that would leave the plot less than half its height.
    double scale = fmin(headroom / layout.height, room / fmax(layout.width, 1));
    view.width = scale * layout.width;
    view.height = scale * layout.height < headroom / 2 ? headroom : scale * layout.height;
    view.left = (view.axis + view.axis_end - view.width) / 2;
    view.bottom = corner.y + EDGE + headroom;

    label_temperatures(&view);
    label_values(&view);
    draw_axes(&view);
    for (guint i = 0; i < layout.strokes->len; i++)
        draw_stroke(&view, &g_array_index(layout.strokes, amz_stroke, i));
    draw_legend(&view, view.bottom + 2 * LINE);
}

char *amz_plot_picture(const amz_plot *plot, amz_picture_format format)
{
    g_auto(amz_plot_layout) layout;
    amz_plot_layout_init(&layout, plot);
    double width = left_margin(plot, &layout, MOST_WIDTH / 4) + 2 * INSET + EDGE +
                   lines_height(PICTURE_HEIGHT) * layout.width / layout.height;
    for (guint i = 0; i < layout.values->len; i++)
        width =
            fmax(width, 1.5 * label_width(plot, g_array_index(layout.values, amz_tick, i).number));
    for (size_t i = 0; plot->labels && i < plot->count; i++) {
        g_autofree char *label = amz_shorten_label(plot->labels[i], (long)MOST_WIDTH);
        width = fmax(width, 4 * EDGE + SAMPLE + amz_text_width(label, legend_font()));
    }
    width = ceil(CLAMP(width, LEAST_WIDTH, MOST_WIDTH));
    double height = PICTURE_HEIGHT + legend_height(plot);
    amz_canvas *canvas = amz_canvas_new(format, width, height, "Thermograph");
    amz_plot_draw(plot, canvas, (amz_point){0, 0}, width, height);
    return amz_canvas_finish(canvas);
}
