#include "src/report/draw/device.h"
#include "src/report/escape.h"

static void put_point(GString *out, amz_point point)
{
    g_string_append_printf(out, "(%s,%s)", amz_decimal_of(point.x).text,
                           amz_decimal_of(point.y).text);
}

static void put_colour(GString *out, const char *name, amz_colour colour)
{
    if (colour)
        g_string_append_printf(out, ",%s={rgb,255:red,%u;green,%u;blue,%u}", name,
                               colour >> 16 & 0xFF, colour >> 8 & 0xFF, colour & 0xFF);
}

static void begin_shape(GString *out, amz_pen pen)
{
    g_string_append_printf(out, "\\path[line width=%spt", amz_decimal_of(pen.width).text);
    put_colour(out, "draw", pen.stroke);
    put_colour(out, "fill", pen.fill);
    double dashes[AMZ_MAX_DASHES];
    size_t count = amz_dash_pattern(pen, dashes);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(out, "%s%s %spt", i ? " " : ",dash pattern=", i % 2 ? "off" : "on",
                               amz_decimal_of(dashes[i]).text);
    g_string_append(out, "] ");
}

static void begin(GString *out, double width, double height, const char *title)
{
    if (title) {
        g_autofree char *escaped = amz_escape_latex(title);
        g_string_append_printf(out, "%% %s\n", escaped);
    }
    g_string_append(out, "\\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round]\n"
                         "\\useasboundingbox (0,0) rectangle ");
    put_point(out, (amz_point){width, height});
    g_string_append(out, ";\n");
}

static void draw_path(GString *out, const amz_point *points, size_t count, bool closed, amz_pen pen)
{
    begin_shape(out, pen);
    for (size_t i = 0; i < count; i++) {
        g_string_append(out, i ? " -- " : "");
        put_point(out, points[i]);
    }
    g_string_append(out, closed ? " -- cycle;\n" : ";\n");
}

static void draw_circle(GString *out, amz_point centre, double radius, amz_pen pen)
{
    begin_shape(out, pen);
    put_point(out, centre);
    g_string_append_printf(out, " circle[radius=%spt];\n", amz_decimal_of(radius).text);
}

static void draw_text(GString *out, amz_point at, const char *text, bool math, amz_font font)
{
    static const char *const anchors[] = {
        [AMZ_ALIGN_CENTRE] = "center", [AMZ_ALIGN_LEFT] = "west", [AMZ_ALIGN_RIGHT] = "east"};
    amz_decimal size = amz_decimal_of(font.size);
    g_string_append_printf(
        out, "\\node[anchor=%s,inner sep=0.5pt,font=\\fontsize{%s}{%s}\\selectfont%s%s",
        anchors[font.align], size.text, size.text, font.bold ? "\\bfseries" : "",
        font.monospace ? "\\ttfamily" : "");
    put_colour(out, "text", font.colour);
    put_colour(out, "fill", font.halo);
    g_string_append(out, "] at ");
    put_point(out, at);
    g_autofree char *content = math ? g_strconcat("$", text, "$", NULL) : amz_escape_latex(text);
    g_string_append_printf(out, " {%s};\n", content);
}

const amz_device amz_tikz_device = {CGT_LATEX,   begin,     draw_path,
                                    draw_circle, draw_text, "\\end{tikzpicture}\n"};
