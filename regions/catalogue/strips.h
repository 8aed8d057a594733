// Berlekamp's strips: two rows, with one amazon of each colour.
#pragma once

#include "regions/board/room.h"

typedef struct {
    int length;
    int max_burned; // no column is wholly burned, since that would cut the strip in two
    bool every;     // false keeps one placement of those that are reflections or colour swaps
} amz_strips;

// Returns false to stop.
typedef bool (*amz_strip_visitor)(void *context, const amz_room *room);

// Goes from the fewest burned squares to the most, and moves the amazons from left to right.
// False if the visitor stopped it.
bool amz_each_strip(const amz_strips *strips, amz_strip_visitor visit, void *context);
