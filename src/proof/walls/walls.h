// The thermograph of a room, by claims on its walls. No follower is valued.
#pragma once

#include "cgt/thermo/span.h"
#include "src/proof/solver.h"

typedef struct {
    cgt_spans spans;
    cgt_thermograph *graph; // NULL unless the walls are exact; it has no scaffolds
} amz_walls;

// An anytime search, like the solver's others: the spans are whatever is proved when the budget
// stops it. The room need not be connected, and its value must lie within `bounds`.
//
// The walls of a hot room start at temperature 0. Those of any other are then followed down to -1,
// which tells whether it is a number. The caller frees the graph.
amz_walls amz_solve_walls(amz_solver *solver, const amz_room *room, amz_range bounds);
