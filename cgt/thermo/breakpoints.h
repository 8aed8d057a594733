// The lines of a thermograph: arrays of cgt_point, with rising temperatures.
#pragma once

#include "cgt/thermo/thermograph.h"

// Where a line is at a temperature. Below its start this is its first point, and above its end it
// goes straight up, as a mast does. The line must have a point.
cgt_point cgt_breakpoints_at(cgt_store *store, const GArray *line, cgt_game temperature);
