// Where the lines and labels of a plot go, for any device. Exact numbers are scaled before they are
// rounded, so that a small feature next to a huge mean keeps its shape.
#pragma once

#include "src/report/draw/plot.h"

typedef enum { AMZ_SCAFFOLD, AMZ_WALL, AMZ_MAST } amz_stroke_kind;

// x runs from 0 at the greatest value to 1 at the least; y from 0 at the bottom to 1 at the top.
typedef struct {
    amz_stroke_kind kind;
    size_t graph;
    GArray *points; // of amz_point, rising
} amz_stroke;

// A breakpoint's value or temperature.
typedef struct {
    cgt_game number;
    double place; // its x or y
    double reach; // the other coordinate of the breakpoint
} amz_tick;

typedef struct {
    GArray *strokes;               // of amz_stroke, scaffolds first
    GArray *values, *temperatures; // of amz_tick, with no number twice, the most telling first
    double zero;                   // the y of temperature 0
    double width, height;          // in one unit, a power of two; the height is a small integer
} amz_plot_layout;

// The temperatures that a plot shows.
typedef struct {
    cgt_game bottom, top, unit;
    double height; // in that unit
} amz_plot_range;

amz_plot_range amz_plot_range_of(const amz_plot *plot);

// The second form takes the range of a plot that has these graphs among its own.
void amz_plot_layout_init(amz_plot_layout *layout, const amz_plot *plot);
void amz_plot_layout_init_in(amz_plot_layout *layout, const amz_plot *plot, amz_plot_range range);
void amz_plot_layout_clear(amz_plot_layout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_plot_layout, amz_plot_layout_clear)

// Stretches of an axis that labels have taken: a GArray of amz_point, from x to y.
// Takes this one and returns true, if it is free.
bool amz_claim_stretch(GArray *taken, double from, double to);

// Cut to `characters`, with dots at the end if it was longer. The caller frees it with g_free().
char *amz_shorten_label(const char *label, long characters);
