#include "src/report/draw/canvas.h"

#include "src/report/draw/device.h"

#include <math.h>

// A picture that would have to be made smaller than this to fit a page is cut at its breaks.
#define LEAST_SCALE 0.65

struct amz_canvas {
    const amz_device *device;
    GString *finished, *text; // the parts that have ended, and the drawing since then
    char *title;
    amz_point size;
    double top; // of the present part
};

static const amz_colour BLACK = AMZ_RGB(0x000000);

static amz_pen full_pen(amz_pen pen)
{
    pen.width = pen.width > 0 ? pen.width : 1;
    return pen;
}

static amz_font full_font(amz_font font)
{
    font.size = font.size > 0 ? font.size : 10;
    font.colour = font.colour ? font.colour : BLACK;
    return font;
}

static const amz_device *device_of(amz_picture_format format)
{
    return format == AMZ_SVG ? &amz_svg_device : &amz_tikz_device;
}

amz_canvas *amz_canvas_new(amz_picture_format format, double width, double height,
                           const char *title)
{
    amz_canvas *canvas = g_new(amz_canvas, 1);
    *canvas = (amz_canvas){device_of(format), g_string_new(NULL), g_string_new(NULL),
                           g_strdup(title), .size = {width, height}};
    return canvas;
}

static double scale_to_fit(const amz_canvas *canvas, amz_point size)
{
    if (!canvas->device->is_paged)
        return 1;
    return fmin(1, fmin(AMZ_PAGE_WIDTH / size.x, AMZ_PAGE_HEIGHT / size.y));
}

static void end_part(amz_canvas *canvas, amz_point end, bool is_whole)
{
    amz_point size = {end.x, end.y - canvas->top};
    amz_picture_part part = {canvas->text->str, canvas->finished->len ? NULL : canvas->title, size,
                             scale_to_fit(canvas, size), is_whole};
    canvas->device->enclose(canvas->finished, &part);
    g_string_truncate(canvas->text, 0);
    canvas->top = end.y;
}

void amz_canvas_break(amz_canvas *canvas, amz_point end)
{
    if (canvas->text->len && scale_to_fit(canvas, canvas->size) < LEAST_SCALE)
        end_part(canvas, end, canvas->top == 0 && end.y >= canvas->size.y);
}

char *amz_canvas_finish(amz_canvas *canvas)
{
    if (canvas->text->len || !canvas->finished->len)
        end_part(canvas, canvas->size, !canvas->finished->len);
    char *text = g_string_free(canvas->finished, false);
    g_string_free(canvas->text, true);
    g_free(canvas->title);
    g_free(canvas);
    return text;
}

cgt_style amz_canvas_style(const amz_canvas *canvas)
{
    return canvas->device->style;
}

cgt_style amz_picture_style(amz_picture_format format)
{
    return device_of(format)->style;
}

// Each part has its own origin, since TeX cannot hold a length of more than 16,383 points.
static amz_point in_part(const amz_canvas *canvas, amz_point point)
{
    return (amz_point){point.x, point.y - canvas->top};
}

static void draw_path(amz_canvas *canvas, const amz_point *points, size_t count, bool closed,
                      amz_pen pen)
{
    if (count < 2)
        return;
    g_autofree amz_point *moved = g_new(amz_point, count);
    for (size_t i = 0; i < count; i++)
        moved[i] = in_part(canvas, points[i]);
    canvas->device->path(canvas->text, moved, count, closed, full_pen(pen));
}

void amz_canvas_polyline(amz_canvas *canvas, const amz_point *points, size_t count, amz_pen pen)
{
    draw_path(canvas, points, count, false, pen);
}

void amz_canvas_polygon(amz_canvas *canvas, const amz_point *points, size_t count, amz_pen pen)
{
    draw_path(canvas, points, count, true, pen);
}

void amz_canvas_line(amz_canvas *canvas, amz_point from, amz_point to, amz_pen pen)
{
    amz_canvas_polyline(canvas, (amz_point[]){from, to}, 2, pen);
}

void amz_canvas_rectangle(amz_canvas *canvas, amz_point corner, double width, double height,
                          amz_pen pen)
{
    double right = corner.x + width, bottom = corner.y + height;
    amz_point corners[] = {corner, {right, corner.y}, {right, bottom}, {corner.x, bottom}};
    amz_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners), pen);
}

void amz_canvas_circle(amz_canvas *canvas, amz_point centre, double radius, amz_pen pen)
{
    canvas->device->circle(canvas->text, in_part(canvas, centre), radius, full_pen(pen));
}

void amz_canvas_arrow(amz_canvas *canvas, amz_point from, amz_point to, amz_pen pen)
{
    double length = hypot(to.x - from.x, to.y - from.y);
    if (length <= 0)
        return;
    double head = fmin(3 + 2.5 * full_pen(pen).width, length);
    amz_point back = {(from.x - to.x) * head / length, (from.y - to.y) * head / length};
    amz_point base = {to.x + back.x, to.y + back.y};
    amz_point across = {back.y * 0.45, -back.x * 0.45};
    amz_point corners[] = {
        to, {base.x + across.x, base.y + across.y}, {base.x - across.x, base.y - across.y}};
    amz_canvas_line(canvas, from, base, (amz_pen){pen.stroke, 0, pen.width, pen.dash});
    if (pen.fill)
        amz_canvas_line(canvas, from, base, (amz_pen){pen.fill, 0, pen.width / 2, pen.dash});
    amz_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners),
                       pen.fill ? (amz_pen){pen.stroke, pen.fill, .width = 1}
                                : (amz_pen){.fill = pen.stroke});
}

void amz_canvas_text(amz_canvas *canvas, amz_point at, const char *text, amz_font font)
{
    canvas->device->text(canvas->text, in_part(canvas, at), text, false, full_font(font));
}

void amz_canvas_math(amz_canvas *canvas, amz_point at, const char *text, amz_font font)
{
    canvas->device->text(canvas->text, in_part(canvas, at), text, true, full_font(font));
}

double amz_text_width(const char *text, amz_font font)
{
    double em = font.monospace || font.bold ? 0.62 : 0.58;
    return (double)g_utf8_strlen(text, -1) * em * full_font(font).size;
}
