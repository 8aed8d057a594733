#include "src/report/draw/axis_labels.h"
#include "src/report/draw/plot_scale.h"

#include <math.h>

static const double FONT = AMZ_LABEL_FONT, LINE = 13, INSET = 12, EDGE = 4, SAMPLE = 24;
static const double TICK = 2, LEADER = 9; // how far from the axis each ends
static const double PICTURE_HEADROOM = 176, SHEET_HEADROOM = 130;
static const double LEAST_WIDTH = 150, MOST_WIDTH = 420;

// The most characters in a label.
enum { LONGEST_IN_PICTURE = 40, LONGEST_IN_BOX = 12 };

static const amz_pen AXIS = {.stroke = AMZ_RGB(0x555555), .width = 0.6};
static const amz_pen LEADER_PEN = {.stroke = AMZ_RGB(0x555555), .width = 0.4};
static const amz_pen GUIDE = {.stroke = AMZ_RGB(0xC8C8C8), .width = 0.4};

typedef struct {
    const amz_plot *plot;
    amz_plot_layout layout;
    GArray *values, *temperatures; // of amz_axis_label
    amz_canvas *canvas;
    double box_left, box_right, box_top;
    double axis, axis_end; // the x of the temperature axis, and of the value axis's end
    double left, width;    // of the lines
    double bottom, height;
    bool values_turned; // to read upwards
} figure;

static figure figure_of(const amz_plot *plot, amz_plot_range range, size_t longest)
{
    figure view = {.plot = plot};
    amz_plot_layout_init_in(&view.layout, plot, range);
    view.values = amz_axis_labels(plot->store, view.layout.values, longest);
    view.temperatures = amz_axis_labels(plot->store, view.layout.temperatures, longest);
    return view;
}

static void figure_clear(figure *view)
{
    amz_plot_layout_clear(&view->layout);
    g_array_unref(view->values);
    g_array_unref(view->temperatures);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(figure, figure_clear)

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

// ---- Labels

// The room for the temperatures' labels and leaders.
static double left_margin(const figure *view)
{
    return EDGE + amz_widest_label(view->temperatures) + LEADER + 1;
}

static double temperatures_height(const figure *view)
{
    return FONT * view->temperatures->len;
}

static double values_height(const figure *view)
{
    return LEADER + EDGE + (view->values_turned ? amz_widest_label(view->values) : FONT + 1);
}

// Returns how far the labels have had to move from their ticks, at most.
static double spread_values(const figure *view, double pitch)
{
    amz_axis_label *labels = (void *)view->values->data;
    for (guint i = 0; i < view->values->len; i++)
        labels[i].at = point_of(view, labels[i].tick.place, 0).x;
    amz_spread_labels(view->values, pitch, view->box_left, view->box_right);
    double furthest = 0;
    for (guint i = 0; i < view->values->len; i++)
        furthest = fmax(furthest, fabs(labels[i].at - point_of(view, labels[i].tick.place, 0).x));
    return furthest;
}

// A leader that is nearly level is hard to follow.
static bool values_need_turning(const figure *view)
{
    return amz_labels_length(view->values) > view->box_right - view->box_left ||
           spread_values(view, 0) > 2 * LEADER;
}

static void label_temperatures(const figure *view)
{
    amz_axis_label *labels = (void *)view->temperatures->data;
    guint count = view->temperatures->len;
    double low = view->box_top, high = view->bottom + FONT / 2;
    amz_font font = {.size = fmin(FONT, (high - low) / count), .align = AMZ_ALIGN_RIGHT};
    for (guint i = 0; i < count; i++)
        labels[i].at = point_of(view, 0, labels[i].tick.place).y;
    amz_spread_labels(view->temperatures, font.size, low, high);
    for (guint i = 0; i < count; i++) {
        amz_point at = point_of(view, labels[i].tick.reach, labels[i].tick.place);
        amz_point leader[] = {
            {view->axis, at.y}, {view->axis - TICK, at.y}, {view->axis - LEADER, labels[i].at}};
        amz_canvas_line(view->canvas, leader[0], at, GUIDE);
        amz_canvas_polyline(view->canvas, leader, G_N_ELEMENTS(leader), LEADER_PEN);
        amz_draw_label(view->canvas, &labels[i], (amz_point){leader[2].x - 1, leader[2].y}, font);
    }
}

static void label_values(const figure *view)
{
    amz_axis_label *labels = (void *)view->values->data;
    guint count = view->values->len;
    double box_width = view->box_right - view->box_left;
    amz_font font = {.size = FONT};
    if (view->values_turned)
        font = (amz_font){fmin(FONT, box_width / count), .align = AMZ_ALIGN_RIGHT, .turned = true};
    spread_values(view, font.turned ? font.size : 0);
    for (guint i = 0; i < count; i++) {
        amz_point at = point_of(view, labels[i].tick.place, labels[i].tick.reach);
        amz_point leader[] = {{at.x, view->bottom},
                              {at.x, view->bottom + TICK},
                              {labels[i].at, view->bottom + LEADER}};
        amz_canvas_line(view->canvas, leader[0], at, GUIDE);
        amz_canvas_polyline(view->canvas, leader, G_N_ELEMENTS(leader), LEADER_PEN);
        double drop = 1 + (font.turned ? 0 : FONT / 2);
        amz_draw_label(view->canvas, &labels[i], (amz_point){leader[2].x, leader[2].y + drop},
                       font);
    }
}

// ---- Lines and legend

static void draw_axes(const figure *view)
{
    amz_canvas *canvas = view->canvas;
    amz_point origin = {view->axis, view->bottom}, top = {view->axis, view->bottom - view->height};
    double zero = point_of(view, 0, view->layout.zero).y;
    amz_canvas_arrow(canvas, origin, top, AXIS);
    amz_canvas_line(canvas, origin, (amz_point){view->axis_end, origin.y}, AXIS);
    amz_canvas_line(canvas, (amz_point){view->axis, zero}, (amz_point){view->axis_end, zero}, AXIS);
    amz_canvas_math(canvas, (amz_point){top.x + EDGE, top.y + EDGE}, "t",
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

// ---- The whole plot

// The length that is left for the lines across a box.
static double breadth_of(double box_width, double margin)
{
    return box_width - margin - EDGE - 2 * INSET;
}

// Centres the lines in a box, at this length for a unit of value.
static void place_across(figure *view, double left, double box_width, double margin, double unit)
{
    view->box_left = left;
    view->box_right = left + box_width;
    view->axis = left + margin;
    view->axis_end = view->box_right - EDGE;
    view->width = unit * view->layout.width;
    view->left = (view->axis + view->axis_end - view->width) / 2;
}

// Makes the lines as large as a box allows. `headroom` is the room above the value axis.
static void fit_lines(figure *view, double left, double box_width, double headroom)
{
    const amz_plot_layout *layout = &view->layout;
    double margin = left_margin(view);
    double unit =
        fmin(headroom / layout->height, breadth_of(box_width, margin) / fmax(layout->width, 1));
    place_across(view, left, box_width, margin, unit);
    // Slopes stay at 45 degrees, unless that would leave the plot less than half its height.
    view->height = unit * layout->height < headroom / 2 ? headroom : unit * layout->height;
}

static void draw_figure(figure *view, amz_canvas *canvas, double top, double headroom)
{
    view->canvas = canvas;
    view->box_top = top;
    view->bottom = top + EDGE + headroom;
    label_temperatures(view);
    label_values(view);
    draw_axes(view);
    for (guint i = 0; i < view->layout.strokes->len; i++)
        draw_stroke(view, &g_array_index(view->layout.strokes, amz_stroke, i));
    draw_legend(view, view->bottom + values_height(view));
}

// What a box needs besides its headroom.
static double spare_height(const figure *view)
{
    return EDGE + values_height(view) + legend_height(view->plot);
}

void amz_plot_draw(const amz_plot *plot, amz_canvas *canvas, amz_point corner, double width,
                   double height)
{
    g_auto(figure) view = figure_of(plot, amz_plot_range_of(plot), LONGEST_IN_BOX);
    fit_lines(&view, corner.x, width, height - spare_height(&view));
    view.values_turned = values_need_turning(&view);
    fit_lines(&view, corner.x, width, height - spare_height(&view));
    draw_figure(&view, canvas, corner.y, height - spare_height(&view));
}

char *amz_plot_picture(const amz_plot *plot, amz_picture_format format)
{
    g_auto(figure) view = figure_of(plot, amz_plot_range_of(plot), LONGEST_IN_PICTURE);
    double headroom = fmax(PICTURE_HEADROOM, temperatures_height(&view));
    double width =
        left_margin(&view) + 2 * INSET + EDGE + headroom * view.layout.width / view.layout.height;
    width = fmax(width, amz_labels_length(view.values));
    for (size_t i = 0; plot->labels && i < plot->count; i++) {
        g_autofree char *label = amz_shorten_label(plot->labels[i], (long)MOST_WIDTH);
        width = fmax(width, 4 * EDGE + SAMPLE + amz_text_width(label, legend_font()));
    }
    width = ceil(fmax(CLAMP(width, LEAST_WIDTH, MOST_WIDTH), FONT * view.values->len));
    fit_lines(&view, 0, width, headroom);
    view.values_turned = values_need_turning(&view);
    amz_canvas *canvas =
        amz_canvas_new(format, width, ceil(headroom + spare_height(&view)), "Thermograph");
    draw_figure(&view, canvas, 0, headroom);
    return amz_canvas_finish(canvas);
}

// ---- Many plots to one scale

amz_plot_scale amz_plot_shared_scale(const amz_plot *all, double width)
{
    amz_plot_scale scale = {amz_plot_range_of(all), .width = width};
    double widest = 1;
    for (size_t i = 0; i < all->count; i++) {
        amz_plot one = {all->store, all->graphs + i, .count = 1};
        g_auto(figure) view = figure_of(&one, scale.range, LONGEST_IN_BOX);
        widest = fmax(widest, view.layout.width);
        scale.margin = fmax(scale.margin, left_margin(&view));
        scale.headroom = fmax(scale.headroom, temperatures_height(&view));
    }
    scale.unit =
        fmin(SHEET_HEADROOM / scale.range.height, breadth_of(width, scale.margin) / widest);
    scale.headroom = fmax(scale.headroom, scale.unit * scale.range.height);
    return scale;
}

double amz_plot_draw_to_scale(const amz_plot *plot, const amz_plot_scale *scale, amz_canvas *canvas,
                              amz_point corner)
{
    g_auto(figure) view = figure_of(plot, scale->range, LONGEST_IN_BOX);
    place_across(&view, corner.x, scale->width, scale->margin, scale->unit);
    view.height = scale->unit * view.layout.height;
    view.values_turned = values_need_turning(&view);
    if (canvas)
        draw_figure(&view, canvas, corner.y, scale->headroom);
    return scale->headroom + spare_height(&view);
}
