// The arithmetic of thermograph walls.
//
// Everything is seen from one side: Right's walls are negated, so that every wall falls as the
// temperature t rises, with slope 0 or -1. Such a line is the maximum, over its corners, of
// min(intercept - t, level). The maximum of two lines is then the union of their corners.
#pragma once

#include "cgt/core/number.h"

// Both are numbers. A mast stays at its level for ever, and has CGT_NONE as its intercept.
typedef struct {
    cgt_game intercept, level;
} cgt_corner;

// Intercepts rise and levels fall along it.
typedef struct {
    const cgt_corner *corners;
    size_t count;
} cgt_line;

static inline cgt_line cgt_line_of(const GArray *corners)
{
    return (cgt_line){(const cgt_corner *)(const void *)corners->data, corners->len};
}

// Whether the line is nowhere below the corner.
bool cgt_line_covers(const cgt_store *store, cgt_line line, cgt_corner corner);

// Raises a scaffold, an array of cgt_corner, to the opposite wall of one more option, taxed.
// Temperatures below `floor` are ignored.
void cgt_scaffold_add(cgt_store *store, GArray *scaffold, cgt_line wall, cgt_game floor);

// The least temperature, from `floor` up, at which the two sides' scaffolds meet.
cgt_game cgt_scaffolds_meet(cgt_store *store, const cgt_line scaffolds[2], cgt_game floor);

// Replaces `wall` by the scaffold, followed by a mast from where it falls to `mean`.
void cgt_wall_set(cgt_store *store, GArray *wall, cgt_line scaffold, cgt_game mean, cgt_game floor);

cgt_game cgt_line_at(cgt_store *store, cgt_line line, cgt_game temperature);

// The temperatures above `floor` at which the line bends, rising, as a new array of cgt_game.
GArray *cgt_line_bends(cgt_store *store, cgt_line line, cgt_game floor);
