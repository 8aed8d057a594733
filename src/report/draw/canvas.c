#include "src/report/draw/canvas.h"

#include "src/report/draw/device.h"

#include <math.h>

struct amz_canvas {
    const amz_device *device;
    GString *text;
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

amz_canvas *amz_canvas_new(amz_picture_format format, double width, double height,
                           const char *title)
{
    amz_canvas *canvas = g_new(amz_canvas, 1);
    *canvas =
        (amz_canvas){format == AMZ_SVG ? &amz_svg_device : &amz_tikz_device, g_string_new(NULL)};
    canvas->device->begin(canvas->text, width, height, title);
    return canvas;
}

char *amz_canvas_finish(amz_canvas *canvas)
{
    g_string_append(canvas->text, canvas->device->ending);
    char *text = g_string_free(canvas->text, false);
    g_free(canvas);
    return text;
}

cgt_style amz_canvas_style(const amz_canvas *canvas)
{
    return canvas->device->style;
}

void amz_canvas_polyline(amz_canvas *canvas, const amz_point *points, size_t count, amz_pen pen)
{
    if (count > 1)
        canvas->device->path(canvas->text, points, count, false, full_pen(pen));
}

void amz_canvas_polygon(amz_canvas *canvas, const amz_point *points, size_t count, amz_pen pen)
{
    if (count > 1)
        canvas->device->path(canvas->text, points, count, true, full_pen(pen));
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
    canvas->device->circle(canvas->text, centre, radius, full_pen(pen));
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
    amz_canvas_line(canvas, from, base, pen);
    amz_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners), (amz_pen){.fill = pen.stroke});
}

void amz_canvas_text(amz_canvas *canvas, amz_point at, const char *text, amz_font font)
{
    canvas->device->text(canvas->text, at, text, false, full_font(font));
}

void amz_canvas_math(amz_canvas *canvas, amz_point at, const char *text, amz_font font)
{
    canvas->device->text(canvas->text, at, text, true, full_font(font));
}

double amz_text_width(const char *text, amz_font font)
{
    double em = font.monospace || font.bold ? 0.62 : 0.58;
    return (double)g_utf8_strlen(text, -1) * em * full_font(font).size;
}
