// Thermographs as text and JSON. The caller frees each string with g_free().
#pragma once

#include "cgt/notation/write.h"
#include "cgt/thermo/thermograph.h"

#include <jansson.h>

// {"mean":"2","temperature":"1","left_wall":[{"temperature":"-1","value":"4"},...],"right_wall":...}
// and, if asked, "left_scaffold" and "right_scaffold".
json_t *amz_thermograph_json(cgt_store *store, const cgt_thermograph *graph, bool scaffolds);

// Rows for the value, mean, temperature and breakpoints. `graph` is the game's.
char *amz_thermograph_text(cgt_store *store, cgt_game game, const cgt_thermograph *graph,
                           bool scaffolds, cgt_style style);
