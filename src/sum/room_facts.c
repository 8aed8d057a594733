#include "src/sum/room_facts.h"

#include "cgt/core/number.h"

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

// A game is less than every number above its left stop, which is at most its mean plus its
// temperature; and likewise on the right.
amz_range amz_bounds_by_heat(cgt_store *store, cgt_game mean, cgt_game temperature)
{
    cgt_game heat = cgt_number_compare(store, temperature, CGT_ZERO) > 0 ? temperature : CGT_ZERO;
    return (amz_range){-floor_of(store, cgt_number_add(store, cgt_negate(mean), heat)) - 1,
                       floor_of(store, cgt_number_add(store, mean, heat)) + 1};
}

void amz_learn_thermograph(amz_room_facts *facts, cgt_store *store, cgt_thermograph *graph)
{
    amz_room_facts_clear(facts);
    facts->thermograph = graph;
    narrow(facts, amz_bounds_by_heat(store, graph->mean, graph->temperature));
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

void amz_learn_value(amz_room_facts *facts, cgt_thermometer *thermometer, cgt_game value)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    facts->value = value;
    narrow(facts, (amz_range){-ceiling_of(store, cgt_negate(value)), ceiling_of(store, value)});
    cgt_thermograph *graph = facts->thermograph ? NULL : cgt_thermograph_new(thermometer, value);
    if (graph)
        amz_learn_thermograph(facts, store, graph);
}

void amz_learn_bounds(amz_room_facts *facts, cgt_thermometer *thermometer, amz_range bounds)
{
    narrow(facts, bounds);
    if (facts->bounds.min == facts->bounds.max)
        amz_learn_value(facts, thermometer,
                        cgt_integer(cgt_thermometer_store(thermometer), facts->bounds.min));
}
