// What can be known of a room's game: bounds, ranges, a thermograph and a value. Each implies those
// before it, but takes more work, so any may be known without the next.
#pragma once

#include "cgt/thermo/span.h"
#include "regions/territory/territory.h"
#include "src/estimate/heat_guess.h"

// Black is positive.
typedef struct {
    amz_range bounds;             // proved integers on either side of the value; always known
    cgt_spans spans;              // always known
    cgt_thermograph *thermograph; // or NULL. Without a value, it may start at 0 and lack scaffolds
    cgt_game value;               // or CGT_NONE
    amz_heat_guess guess;         // not proved; read it through amz_guess_of()
} amz_room_facts;

// For a game within `bounds` whose followers' stops are all within `size` of 0. A room's size is
// its number of empty squares.
amz_room_facts amz_first_facts(cgt_store *store, amz_range bounds, int size);

void amz_room_facts_clear(amz_room_facts *facts);

// Each of these adds a fact, and whatever follows from it before the budget runs out.
void amz_learn_bounds(amz_room_facts *facts, cgt_thermometer *thermometer, amz_range bounds);
void amz_learn_value(amz_room_facts *facts, cgt_thermometer *thermometer, cgt_game value);

void amz_learn_spans(amz_room_facts *facts, cgt_store *store, const cgt_spans *spans);

// Takes over the thermograph.
void amz_learn_thermograph(amz_room_facts *facts, cgt_thermometer *thermometer,
                           cgt_thermograph *graph);

// The guess, moved into the proved ranges.
amz_heat_guess amz_guess_of(const amz_room_facts *facts, const cgt_store *store);

// Integers on either side of any game that has this mean and is no hotter than this.
amz_range amz_bounds_by_heat(cgt_store *store, cgt_game mean, cgt_game temperature);

// These two are CGT_NONE until they are exact. The temperature waits for the stops as well, so that
// whoever is given it can rely on all four numbers.
static inline cgt_game amz_known_mean(const amz_room_facts *facts)
{
    return cgt_span_value(facts->spans.mean);
}

static inline cgt_game amz_known_temperature(const amz_room_facts *facts)
{
    const cgt_spans *spans = &facts->spans;
    bool has_stops =
        cgt_span_value(spans->stops[CGT_LEFT]) && cgt_span_value(spans->stops[CGT_RIGHT]);
    return has_stops && amz_known_mean(facts) ? cgt_span_value(spans->temperature) : CGT_NONE;
}
