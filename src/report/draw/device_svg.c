#include "src/report/draw/device.h"
#include "src/report/escape.h"

static void put_length(GString *out, const char *name, double value)
{
    g_string_append_printf(out, " %s=\"%s\"", name, amz_decimal_of(value).text);
}

static void put_colour(GString *out, const char *name, amz_colour colour)
{
    if (colour)
        g_string_append_printf(out, " %s=\"#%06x\"", name, colour & 0xFFFFFFU);
}

static void end_shape(GString *out, amz_pen pen)
{
    put_colour(out, "fill", pen.fill);
    put_colour(out, "stroke", pen.stroke);
    if (pen.stroke)
        put_length(out, "stroke-width", pen.width);
    double dashes[AMZ_MAX_DASHES];
    size_t count = amz_dash_pattern(pen, dashes);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(out, "%s%s", i ? " " : " stroke-dasharray=\"",
                               amz_decimal_of(dashes[i]).text);
    g_string_append(out, count ? "\"/>\n" : "/>\n");
}

static void enclose(GString *out, const amz_picture_part *part)
{
    double width = part->size.x, height = part->size.y;
    g_string_append(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    put_length(out, "width", width);
    put_length(out, "height", height);
    g_string_append_printf(out,
                           " viewBox=\"0 0 %s %s\" fill=\"none\" stroke-linecap=\"round\""
                           " stroke-linejoin=\"round\" font-family=\"sans-serif\">\n",
                           amz_decimal_of(width).text, amz_decimal_of(height).text);
    if (part->title) {
        g_autofree char *escaped = amz_escape_xml(part->title);
        g_string_append_printf(out, "<title>%s</title>\n", escaped);
    }
    g_string_append(out, "<rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n");
    g_string_append(g_string_append(out, part->drawing), "</svg>\n");
}

static void draw_path(GString *out, const amz_point *points, size_t count, bool closed, amz_pen pen)
{
    g_string_append(out, "<path d=\"");
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(out, "%c%s %s", i ? 'L' : 'M', amz_decimal_of(points[i].x).text,
                               amz_decimal_of(points[i].y).text);
    g_string_append(out, closed ? "Z\"" : "\"");
    end_shape(out, pen);
}

static void draw_circle(GString *out, amz_point centre, double radius, amz_pen pen)
{
    g_string_append(out, "<circle");
    put_length(out, "cx", centre.x);
    put_length(out, "cy", centre.y);
    put_length(out, "r", radius);
    end_shape(out, pen);
}

static void draw_text(GString *out, amz_point at, const char *text, bool math, amz_font font)
{
    static const char *const anchors[] = {
        [AMZ_ALIGN_CENTRE] = "middle", [AMZ_ALIGN_LEFT] = "start", [AMZ_ALIGN_RIGHT] = "end"};
    (void)math;
    g_string_append(out, "<text");
    put_length(out, "x", at.x);
    // Renderers disagree about dominant-baseline, so the baseline is placed here.
    put_length(out, "y", at.y + 0.35 * font.size);
    put_length(out, "font-size", font.size);
    put_colour(out, "fill", font.colour);
    if (font.turned)
        g_string_append_printf(out, " transform=\"rotate(-90 %s %s)\"", amz_decimal_of(at.x).text,
                               amz_decimal_of(at.y).text);
    if (font.halo) {
        put_colour(out, "stroke", font.halo);
        put_length(out, "stroke-width", 0.3 * font.size);
        g_string_append(out, " paint-order=\"stroke\"");
    }
    g_autofree char *escaped = amz_escape_xml(text);
    g_string_append_printf(out, " text-anchor=\"%s\"%s%s>%s</text>\n", anchors[font.align],
                           font.bold ? " font-weight=\"bold\"" : "",
                           font.monospace ? " font-family=\"monospace\"" : "", escaped);
}

const amz_device amz_svg_device = {CGT_UNICODE, false, enclose, draw_path, draw_circle, draw_text};
