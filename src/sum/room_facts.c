#include "src/sum/room_facts.h"

#include "cgt/core/number.h"

static cgt_span span_of(cgt_store *store, amz_range range)
{
    return (cgt_span){cgt_integer(store, range.min), cgt_integer(store, range.max)};
}

// At temperature `size`, the tax has taken each scaffold to 0 or past it, so the two have met.
amz_room_facts amz_first_facts(cgt_store *store, amz_range bounds, int size)
{
    cgt_span span = span_of(store, bounds);
    return (amz_room_facts){bounds,
                            .spans = {span, span_of(store, (amz_range){-1, size}), {span, span}}};
}

void amz_room_facts_clear(amz_room_facts *facts)
{
    g_clear_pointer(&facts->thermograph, cgt_thermograph_free);
}

static void narrow(amz_room_facts *facts, amz_range bounds)
{
    facts->bounds.min = MAX(facts->bounds.min, bounds.min);
    facts->bounds.max = MIN(facts->bounds.max, bounds.max);
}

static int floor_of(cgt_store *store, cgt_game number)
{
    int64_t whole = 0;
    cgt_as_int64(store, cgt_number_floor(store, number), &whole);
    return (int)whole;
}

// A game is less than every number above its left stop, and likewise on the right.
static amz_range bounds_by_stops(cgt_store *store, cgt_game most_left, cgt_game least_right)
{
    return (amz_range){-floor_of(store, cgt_negate(least_right)) - 1,
                       floor_of(store, most_left) + 1};
}

amz_range amz_bounds_by_heat(cgt_store *store, cgt_game mean, cgt_game temperature)
{
    cgt_game heat = cgt_number_max(store, temperature, CGT_ZERO);
    return bounds_by_stops(store, cgt_number_add(store, mean, heat),
                           cgt_number_add(store, mean, cgt_negate(heat)));
}

void amz_learn_spans(amz_room_facts *facts, cgt_store *store, const cgt_spans *spans)
{
    facts->spans = cgt_spans_meet(store, &facts->spans, spans);
    const cgt_span *stops = facts->spans.stops;
    narrow(facts, bounds_by_stops(store, stops[CGT_LEFT].max, stops[CGT_RIGHT].min));
}

static void keep_thermograph(amz_room_facts *facts, cgt_store *store, cgt_thermograph *graph)
{
    cgt_spans spans = cgt_spans_of(store, graph);
    amz_learn_spans(facts, store, &spans);
    if (cgt_span_value(spans.temperature) == CGT_NONE) {
        cgt_thermograph_free(graph);
        return;
    }
    amz_room_facts_clear(facts);
    facts->thermograph = graph;
}

// Only numbers are colder than 0.
void amz_learn_thermograph(amz_room_facts *facts, cgt_thermometer *thermometer,
                           cgt_thermograph *graph)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    keep_thermograph(facts, store, graph);
    if (cgt_number_compare(store, facts->spans.temperature.max, CGT_ZERO) < 0)
        amz_learn_value(facts, thermometer, amz_known_mean(facts));
}

// The least integer that the game does not exceed. A comparison that is cut short gives one more.
static int ceiling_of(cgt_store *store, cgt_game value)
{
    int below = floor_of(store, cgt_stop_of(store, value, CGT_LEFT));
    bool is_ceiling = cgt_leq(store, value, cgt_integer(store, below));
    bool sure =
        cgt_is_number(store, value) || cgt_budget_stop(cgt_store_budget(store)) == CGT_RUNNING;
    return is_ceiling && sure ? below : below + 1;
}

static void bound_spans(amz_room_facts *facts, cgt_store *store)
{
    cgt_span span = span_of(store, facts->bounds);
    amz_learn_spans(facts, store, &(cgt_spans){span, facts->spans.temperature, {span, span}});
}

void amz_learn_value(amz_room_facts *facts, cgt_thermometer *thermometer, cgt_game value)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    facts->value = value;
    narrow(facts, (amz_range){-ceiling_of(store, cgt_negate(value)), ceiling_of(store, value)});
    cgt_thermograph *graph = cgt_thermograph_new(thermometer, value);
    if (graph)
        keep_thermograph(facts, store, graph);
    else
        bound_spans(facts, store);
}

void amz_learn_bounds(amz_room_facts *facts, cgt_thermometer *thermometer, amz_range bounds)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    narrow(facts, bounds);
    if (facts->bounds.min == facts->bounds.max)
        amz_learn_value(facts, thermometer, cgt_integer(store, facts->bounds.min));
    else
        bound_spans(facts, store);
}

amz_heat_guess amz_guess_of(const amz_room_facts *facts, const cgt_store *store)
{
    return (amz_heat_guess){
        cgt_span_clamp(store, facts->spans.mean, facts->guess.mean),
        cgt_span_clamp(store, facts->spans.temperature, facts->guess.temperature)};
}
