// Thermographs, means and temperatures, all exact.
//
// Integers have temperature -1, m/2^k has -1/2^k, and every other game has 0 or more. As in
// game.h, CGT_NONE passes through, and is the result when the budget runs out.
#pragma once

#include "cgt/core/game.h"

// Remembers the walls of every subgame that it has seen. Cheap to make. Use one per thread.
typedef struct cgt_thermometer cgt_thermometer;

// The store must outlive it.
cgt_thermometer *cgt_thermometer_new(cgt_store *store);
void cgt_thermometer_free(cgt_thermometer *thermometer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cgt_thermometer, cgt_thermometer_free)
cgt_store *cgt_thermometer_store(const cgt_thermometer *thermometer);

cgt_game cgt_mean(cgt_thermometer *thermometer, cgt_game game);
cgt_game cgt_temperature(cgt_thermometer *thermometer, cgt_game game);

// Where a wall is at a temperature of -1 or more. From 0 up, this is a stop of the cooled game.
cgt_game cgt_wall_at(cgt_thermometer *thermometer, cgt_game game, cgt_side side,
                     cgt_game temperature);

// Both are numbers.
typedef struct {
    cgt_game temperature, value;
} cgt_point;

// Each GArray holds the breakpoints of a line, as cgt_point, from temperature -1 upwards.
typedef struct {
    cgt_game mean, temperature;
    // By side. Both end at the foot of the mast, (temperature, mean).
    GArray *walls[2];
    // By side: the best of the options' opposite walls, taxed. They follow the walls, then cross,
    // and end one degree above their last bend or the foot of the mast. Empty for an integer.
    GArray *scaffolds[2];
} cgt_thermograph;

// NULL if the budget runs out.
cgt_thermograph *cgt_thermograph_new(cgt_thermometer *thermometer, cgt_game game);
void cgt_thermograph_free(cgt_thermograph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cgt_thermograph, cgt_thermograph_free)
