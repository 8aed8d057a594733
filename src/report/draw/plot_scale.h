// Thermographs on separate axes, all drawn to one scale so that they can be compared by eye.
#pragma once

#include "src/report/draw/plot_layout.h"

typedef struct {
    amz_plot_range range;
    double width;    // of each plot's box
    double margin;   // for the temperatures' labels
    double unit;     // the length of the range's unit, on both axes
    double headroom; // above the value axis
} amz_plot_scale;

// The largest scale at which each of the graphs fits a box of this width.
amz_plot_scale amz_plot_shared_scale(const amz_plot *all, double width);

// Draws one of those graphs, and returns the height of its box. With no canvas it only measures.
double amz_plot_draw_to_scale(const amz_plot *plot, const amz_plot_scale *scale, amz_canvas *canvas,
                              amz_point corner);
