// What the guide is told about each square, beside the inputs of graph.h: how much could be shut
// off there. That depends on squares too far away for the layers to find it out.
#pragma once

#include "src/estimate/network/graph.h"

#define AMZ_MARKS 5

// Each mark is one of so many classes. They are numbered in one run.
enum {
    AMZ_SIZE_CLASSES = 9,
    AMZ_CUT_CLASSES = 3 * AMZ_SIZE_CLASSES, // for an empty square, and for each side's amazon
    AMZ_MARK_CLASSES = 2 * AMZ_CUT_CLASSES + 3 * AMZ_SIZE_CLASSES,
};

typedef struct {
    uint8_t of[AMZ_ROOM_BITS + 1][AMZ_MARKS]; // by vertex
} amz_marks;

// The graph must show the grid's room. `deficit` is as in amz_guide_question.
void amz_mark_squares(const amz_graph *graph, const amz_grid *grid, float deficit,
                      amz_marks *marks);
