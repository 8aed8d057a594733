// Thermographs as text and JSON. The caller frees each string with g_free().
#pragma once

#include "cgt/notation/write.h"
#include "src/sum/room_facts.h"

#include <jansson.h>

// {"mean":"2","temperature":"1","left_wall":[{"temperature":"-1","value":"4"},...],"right_wall":...}
// and, if asked, "left_scaffold" and "right_scaffold".
json_t *amz_thermograph_json(cgt_store *store, const cgt_thermograph *graph, bool scaffolds);

// The mean, temperature and stops, with the ranges and estimates of the first two.
json_t *amz_heat_json(cgt_store *store, const amz_room_facts *facts);

// Rows for the value, mean, temperature and breakpoints; or for the stops, if there are no walls.
char *amz_thermograph_text(cgt_store *store, const amz_room_facts *facts, bool scaffolds,
                           cgt_style style);
