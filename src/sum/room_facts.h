// The three things that can be known of a room's game. Each implies those before it, but takes more
// work, so any may be known without the next.
#pragma once

#include "cgt/thermo/thermograph.h"
#include "regions/territory/territory.h"

// Black is positive.
typedef struct {
    amz_range bounds;             // proved integers on either side of the value; always known
    cgt_thermograph *thermograph; // or NULL
    cgt_game value;               // or CGT_NONE
} amz_room_facts;

void amz_room_facts_clear(amz_room_facts *facts);

// Each of these adds a fact, and whatever follows from it before the budget runs out.
void amz_learn_bounds(amz_room_facts *facts, cgt_thermometer *thermometer, amz_range bounds);
void amz_learn_value(amz_room_facts *facts, cgt_thermometer *thermometer, cgt_game value);

// Takes over the thermograph.
void amz_learn_thermograph(amz_room_facts *facts, cgt_store *store, cgt_thermograph *graph);

// Integers on either side of any game that has this mean and is no hotter than this.
amz_range amz_bounds_by_heat(cgt_store *store, cgt_game mean, cgt_game temperature);

// These two are CGT_NONE while the thermograph is unknown.
static inline cgt_game amz_known_mean(const amz_room_facts *facts)
{
    return facts->thermograph ? facts->thermograph->mean : CGT_NONE;
}

static inline cgt_game amz_known_temperature(const amz_room_facts *facts)
{
    return facts->thermograph ? facts->thermograph->temperature : CGT_NONE;
}
