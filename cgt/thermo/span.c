#include "cgt/thermo/span.h"

#include "cgt/core/number.h"
#include "cgt/thermo/breakpoints.h"

#include <math.h>

cgt_span cgt_span_meet(const cgt_store *store, cgt_span a, cgt_span b)
{
    return (cgt_span){cgt_number_max(store, a.min, b.min), cgt_number_min(store, a.max, b.max)};
}

double cgt_span_clamp(const cgt_store *store, cgt_span span, double guess)
{
    double min = cgt_number_to_double(store, span.min), max = cgt_number_to_double(store, span.max);
    double least = ceil(2 * min), most = floor(2 * max);
    // Adding 0 turns a negative zero into a plain one.
    return least <= most ? CLAMP(round(2 * guess), least, most) / 2 + 0.0 : (min + max) / 2;
}

static cgt_span only(cgt_game number)
{
    return (cgt_span){number, number};
}

static cgt_span span_for_side(cgt_span span, cgt_side side)
{
    return side == CGT_LEFT ? span : (cgt_span){cgt_negate(span.max), cgt_negate(span.min)};
}

cgt_spans cgt_spans_of(cgt_store *store, const cgt_thermograph *graph)
{
    cgt_spans spans = {only(graph->mean),
                       only(graph->temperature),
                       {only(cgt_breakpoints_at(store, graph->walls[CGT_LEFT], CGT_ZERO).value),
                        only(cgt_breakpoints_at(store, graph->walls[CGT_RIGHT], CGT_ZERO).value)}};
    if (graph->temperature == CGT_ZERO && graph->walls[CGT_LEFT]->len == 1)
        spans.temperature.min = cgt_integer(store, -1);
    return spans;
}

// The most that moving first can gain over the mean.
static cgt_game most_gain(const cgt_store *store, const cgt_spans *spans)
{
    return cgt_number_max(store, spans->temperature.max, CGT_ZERO);
}

cgt_spans cgt_spans_meet(cgt_store *store, const cgt_spans *a, const cgt_spans *b)
{
    cgt_spans both = {.mean = cgt_span_meet(store, a->mean, b->mean),
                      .temperature = cgt_span_meet(store, a->temperature, b->temperature)};
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        cgt_span near = span_for_side(both.mean, side);
        near.max = cgt_number_add(store, near.max, most_gain(store, &both));
        both.stops[side] = cgt_span_meet(store, span_for_side(near, side),
                                         cgt_span_meet(store, a->stops[side], b->stops[side]));
    }
    return both;
}

static cgt_span span_add(cgt_store *store, cgt_span a, cgt_span b)
{
    return (cgt_span){cgt_number_add(store, a.min, b.min), cgt_number_add(store, a.max, b.max)};
}

// A sum is as hot as its hotter term, unless the two are equally hot.
static cgt_span sum_temperature(cgt_store *store, cgt_span a, cgt_span b)
{
    if (cgt_number_compare(store, a.min, b.max) > 0)
        return a;
    if (cgt_number_compare(store, b.min, a.max) > 0)
        return b;
    return (cgt_span){cgt_integer(store, -1), cgt_number_max(store, a.max, b.max)};
}

cgt_spans cgt_spans_add(cgt_store *store, const cgt_spans *a, const cgt_spans *b)
{
    cgt_spans sum = {.mean = span_add(store, a->mean, b->mean),
                     .temperature = sum_temperature(store, a->temperature, b->temperature)};
    // A side does no better than by moving first in both terms, and no worse than in one.
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        cgt_side other = cgt_opponent(side);
        cgt_span stop = span_for_side(span_add(store, a->stops[side], b->stops[side]), side);
        stop.min = cgt_number_max(
            store, span_for_side(span_add(store, a->stops[side], b->stops[other]), side).min,
            span_for_side(span_add(store, a->stops[other], b->stops[side]), side).min);
        sum.stops[side] = span_for_side(stop, side);
    }
    return cgt_spans_meet(store, &sum, &sum);
}

bool cgt_spans_are_not_hot(const cgt_store *store, const cgt_spans *spans)
{
    return cgt_number_compare(store, spans->temperature.max, CGT_ZERO) <= 0;
}
