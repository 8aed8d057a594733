// Plain words for values. The caller frees each string with g_free(). What a spent budget
// leaves unknown goes unsaid.
#pragma once

#include "cgt/notation/write.h"
#include "cgt/thermo/thermograph.h"

typedef enum {
    CGT_KIND_INTEGER,
    CGT_KIND_FRACTION,
    CGT_KIND_INFINITESIMAL, // not 0, but closer to it than any number
    CGT_KIND_TEPID,         // a number other than 0, plus an infinitesimal
    CGT_KIND_SWITCH,        // {a|b}, for numbers a > b
    CGT_KIND_HOT,           // any other game whose stops differ
} cgt_value_kind;

cgt_value_kind cgt_kind_of(cgt_store *store, cgt_game game);

// "integer", "fraction", "infinitesimal", "tepid", "switch" or "hot".
const char *cgt_kind_name(cgt_value_kind kind);

// "integer", "infinitesimal, atomic weight 2", "2 plus an infinitesimal of atomic weight 0",
// "switch, mean 2, temperature 1", "hot, mean 3/4, temperature 5/4".
char *cgt_describe(cgt_thermometer *thermometer, cgt_game game);

// "1,204 subgames"
char *cgt_write_size(cgt_store *store, cgt_game game);

// The reduced canonical form. NULL if it is the game itself, too long, or too costly to find.
char *cgt_write_reduced(cgt_store *store, cgt_game game, cgt_style style, size_t max_length);

// The value if it has at most `max_length` characters. Failing that, its reduced canonical form, as
// in "{3|1} + infinitesimal"; failing that, its size, as in "(1,204 subgames)".
char *cgt_write_brief(cgt_store *store, cgt_game game, cgt_style style, size_t max_length);

// A line of a thermograph, an array of cgt_point, as (value,temperature): "(4,-1) (3,0) (2,1)".
char *cgt_write_breakpoints(const cgt_store *store, const GArray *points, cgt_style style);
