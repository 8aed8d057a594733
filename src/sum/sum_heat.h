// The thermograph of a whole position, or as much of it as a limit allows.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/room_facts.h"

// *Patience* is how many seconds the value is worth waiting for, when the walls can do without it.
// This gives a few if the evaluator should need no more, and otherwise a moment.
double amz_usual_patience(amz_sum sum);

typedef struct {
    amz_room_facts facts;
    cgt_stop stop; // what left the thermograph unknown, or CGT_RUNNING
} amz_sum_heat;

// False with CGT_ERROR_INPUT if a room is past the size limit. The caller clears the facts.
bool amz_find_sum_heat(amz_analyser *analyser, cgt_limit limit, amz_sum sum, double patience,
                       amz_sum_heat *heat, GError **error);
