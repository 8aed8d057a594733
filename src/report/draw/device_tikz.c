#include "src/report/draw/device.h"
#include "src/report/escape.h"

enum { LONGEST_TITLE = 2000 };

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

// The parts of a picture are paragraphs, so that a page can end after any of them.
static void enclose(GString *out, const amz_picture_part *part)
{
    if (part->title) {
        g_autofree char *escaped = amz_escape_latex(part->title);
        // TeX reads even a comment into a buffer of limited size.
        if (g_utf8_strlen(escaped, -1) > LONGEST_TITLE)
            *g_utf8_offset_to_pointer(escaped, LONGEST_TITLE) = '\0';
        g_string_append_printf(out, "%% %s\n", escaped);
    }
    if (!part->is_whole)
        g_string_append(out, "\\par\\noindent\n");
    if (part->scale < 1)
        g_string_append_printf(out, "\\scalebox{0.%03d}{%%\n", (int)(1000 * part->scale));
    g_string_append(out, "\\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round]\n"
                         "\\useasboundingbox (0,0) rectangle ");
    put_point(out, part->size);
    g_string_append(g_string_append(out, ";\n"), part->drawing);
    g_string_append_printf(out, "\\end{tikzpicture}%s%s\n", part->scale < 1 ? "}" : "",
                           part->is_whole ? "" : "\\par");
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
    g_string_append(out, font.turned ? ",rotate=90" : "");
    put_colour(out, "text", font.colour);
    put_colour(out, "fill", font.halo);
    g_string_append(out, "] at ");
    put_point(out, at);
    g_autofree char *content = math ? g_strconcat("$", text, "$", NULL) : amz_escape_latex(text);
    g_string_append_printf(out, " {%s};\n", content);
}

const amz_device amz_tikz_device = {CGT_LATEX, true, enclose, draw_path, draw_circle, draw_text};
