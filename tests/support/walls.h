// Walls by search, against the evaluator that values every follower.
#pragma once

#include "src/proof/walls/walls.h"
#include "tests/support/samples.h"

// With one or two amazons a side.
amz_board any_room(sampler *from, int least, int most);

amz_walls walls_of(amz_solver *solver, const amz_room *room);
void check_walls(sampler *from, amz_solver *solver, const amz_board *board);
