// The labels of one axis of a plot. None is ever left out: those that would touch move apart, and
// a leader joins each to its tick.
#pragma once

#include "src/report/draw/plot_layout.h"

#define AMZ_LABEL_FONT 9.0

typedef struct {
    amz_tick tick;
    char *text;   // in ASCII, where ~ stands for digits that are left out
    double width; // of the text, at AMZ_LABEL_FONT
    double at;    // its centre along the axis, on the canvas
} amz_axis_label;

// A new array of amz_axis_label, from the greatest number down. A number of more than `longest`
// characters loses its middle digits.
GArray *amz_axis_labels(const cgt_store *store, const GArray *ticks, size_t longest);

double amz_widest_label(const GArray *labels);

// The length of axis that they need when they stand end to end.
double amz_labels_length(const GArray *labels);

// Moves each label's `at` as little as will keep them apart and between `low` and `high`. Each
// takes `pitch` of the axis, or they stand end to end if that is 0. There must be room for them.
void amz_spread_labels(GArray *labels, double pitch, double low, double high);

void amz_draw_label(amz_canvas *canvas, const amz_axis_label *label, amz_point at, amz_font font);
