// Proved ranges for the numbers of a thermograph, where the game itself may be unknown.
#pragma once

#include "cgt/thermo/thermograph.h"

// Both ends are numbers, and are included.
typedef struct {
    cgt_game min, max;
} cgt_span;

// CGT_NONE unless the ends meet.
static inline cgt_game cgt_span_value(cgt_span span)
{
    return span.min == span.max ? span.min : CGT_NONE;
}

// The part that both have. They must have one.
cgt_span cgt_span_meet(const cgt_store *store, cgt_span a, cgt_span b);

// The nearest multiple of 1/2 to `guess` that lies in the span, or else its middle.
double cgt_span_clamp(const cgt_store *store, cgt_span span, double guess);

typedef struct {
    cgt_span mean, temperature;
    cgt_span stops[2]; // by side
} cgt_spans;

// What a thermograph says. One whose walls start at 0 and meet there says only that the game is not
// hot.
cgt_spans cgt_spans_of(cgt_store *store, const cgt_thermograph *graph);

// What both say, and what follows from a game's stops lying within its temperature of its mean.
cgt_spans cgt_spans_meet(cgt_store *store, const cgt_spans *a, const cgt_spans *b);

// What follows for the sum of two games.
cgt_spans cgt_spans_add(cgt_store *store, const cgt_spans *a, const cgt_spans *b);

bool cgt_spans_are_not_hot(const cgt_store *store, const cgt_spans *spans);
