// One small drawing interface, with SVG and TikZ behind it.
// Lengths are in points (pixels in SVG). x runs right and y down, from the top left corner.
#pragma once

#include "cgt/notation/write.h"
#include "src/report/draw/pen.h"

typedef struct amz_canvas amz_canvas;

typedef enum { AMZ_SVG, AMZ_TIKZ } amz_picture_format;

// The most that a TikZ picture takes of an `article` page, whose text is 345 by 550 points. The
// rest is for an indent and a caption. A larger picture is scaled down, or cut at its breaks.
#define AMZ_PAGE_WIDTH 325.0
#define AMZ_PAGE_HEIGHT 500.0

// `title` is for screen readers, and may be NULL. The background is white.
amz_canvas *amz_canvas_new(amz_picture_format format, double width, double height,
                           const char *title);

// Frees the canvas. The text is one <svg> element, good as a file or inside HTML, or a
// tikzpicture for each part, which needs no TikZ library. The caller frees it with g_free().
char *amz_canvas_finish(amz_canvas *canvas);

// Lets a page end here. All that was drawn since the last break lies above and to the left of
// `end`, and all that is still to be drawn lies below it.
void amz_canvas_break(amz_canvas *canvas, amz_point end);

void amz_canvas_line(amz_canvas *canvas, amz_point from, amz_point to, amz_pen pen);
void amz_canvas_polyline(amz_canvas *canvas, const amz_point *points, size_t count, amz_pen pen);
void amz_canvas_polygon(amz_canvas *canvas, const amz_point *points, size_t count, amz_pen pen);
void amz_canvas_rectangle(amz_canvas *canvas, amz_point corner, double width, double height,
                          amz_pen pen);
void amz_canvas_circle(amz_canvas *canvas, amz_point centre, double radius, amz_pen pen);

// A line whose head, in the colour of the stroke, has its tip at `to`. A pen with a fill makes it
// hollow: an outline around that colour.
void amz_canvas_arrow(amz_canvas *canvas, amz_point from, amz_point to, amz_pen pen);

// Any text, which is escaped here. It is centred vertically on `at`.
void amz_canvas_text(amz_canvas *canvas, amz_point at, const char *text, amz_font font);

// A value that write.h or describe.h wrote in amz_canvas_style().
void amz_canvas_math(amz_canvas *canvas, amz_point at, const char *text, amz_font font);
cgt_style amz_canvas_style(const amz_canvas *canvas);
cgt_style amz_picture_style(amz_picture_format format);

// An estimate, for layout.
double amz_text_width(const char *text, amz_font font);
