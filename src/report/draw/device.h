// What a picture format implements. Pens and fonts arrive with their defaults filled in.
#pragma once

#include "cgt/notation/style.h"
#include "src/report/draw/pen.h"

#include <glib.h>

// A picture, or what lies between two of its breaks.
typedef struct {
    const char *drawing;
    const char *title; // may be NULL
    amz_point size;
    double scale; // at which it is to be shown: 1, unless the device is paged
    bool is_whole;
} amz_picture_part;

typedef struct {
    cgt_style style;
    bool is_paged; // whether its pictures must fit a page
    void (*enclose)(GString *out, const amz_picture_part *part);
    void (*path)(GString *out, const amz_point *points, size_t count, bool closed, amz_pen pen);
    void (*circle)(GString *out, amz_point centre, double radius, amz_pen pen);
    void (*text)(GString *out, amz_point at, const char *text, bool math, amz_font font);
} amz_device;

extern const amz_device amz_svg_device, amz_tikz_device;

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} amz_decimal;

// To two places at most, with a full stop in every locale.
amz_decimal amz_decimal_of(double value);

#define AMZ_MAX_DASHES 4

// The lengths of the dashes and gaps in turn. Returns how many there are: none for a solid pen.
size_t amz_dash_pattern(amz_pen pen, double lengths[AMZ_MAX_DASHES]);
