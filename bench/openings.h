// Varied openings for games between programs.
#pragma once

#include <amazons-cgt/amazons.h>

#define BENCH_OPENING_PLIES 8

// The standard start after that many moves, each drawn from the best few. The same seed gives the
// same position. `moves`, which may be NULL, has them appended in UCI's form, each after a space.
amazons_position *bench_opening(guint32 seed, GString *moves);
