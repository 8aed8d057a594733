// Plots of thermographs. Positive values are to the left, as is usual.
// The caller frees each string with g_free().
#pragma once

#include "cgt/thermo/thermograph.h"
#include "src/report/draw/canvas.h"

// Games to overlay on one pair of axes.
typedef struct {
    cgt_store *store;
    const cgt_thermograph *const *graphs;
    const char *const *labels; // the legend: any text, one for each graph; NULL for no legend
    size_t count;
    bool scaffolds;
} amz_plot;

// Lines of ASCII, at most `columns` wide, or 40 if that is more.
char *amz_plot_terminal(const amz_plot *plot, int columns);

// Draws axes, labels and legend, all inside the box. 180 by 150 is about the least that reads well.
void amz_plot_draw(const amz_plot *plot, amz_canvas *canvas, amz_point corner, double width,
                   double height);

// A picture of the plot alone.
char *amz_plot_picture(const amz_plot *plot, amz_picture_format format);
