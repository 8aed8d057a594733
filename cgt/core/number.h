// Exact arithmetic on the games that are numbers: one word while they fit, GMP after that.
// Every game passed here must be a number. Nothing here fails, and all of it is thread-safe.
#pragma once

#include "cgt/core/game.h"

cgt_game cgt_integer(cgt_store *store, int64_t value);

// numerator / 2^exponent
cgt_game cgt_dyadic(cgt_store *store, int64_t numerator, unsigned exponent);

// CGT_NONE unless the denominator is a power of two. `value` must be in lowest terms.
cgt_game cgt_from_mpq(cgt_store *store, const mpq_t value);
void cgt_to_mpq(const cgt_store *store, cgt_game number, mpq_t value);

// These two take any game.
bool cgt_is_integer(const cgt_store *store, cgt_game game);
bool cgt_as_int64(const cgt_store *store, cgt_game game, int64_t *value);

// The k of m/2^k in lowest terms.
size_t cgt_number_exponent(const cgt_store *store, cgt_game number);

// Rounded: for pictures and move ordering only.
double cgt_number_to_double(const cgt_store *store, cgt_game number);

// "-3/4". The caller frees it with g_free().
char *cgt_number_to_string(const cgt_store *store, cgt_game number);

// Negative, zero or positive, as a - b is.
int cgt_number_compare(const cgt_store *store, cgt_game a, cgt_game b);

static inline cgt_game cgt_number_max(const cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_number_compare(store, a, b) >= 0 ? a : b;
}

static inline cgt_game cgt_number_min(const cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_number_compare(store, a, b) <= 0 ? a : b;
}

cgt_game cgt_number_add(cgt_store *store, cgt_game a, cgt_game b);
cgt_game cgt_number_multiply(cgt_store *store, cgt_game a, cgt_game b);
cgt_game cgt_number_half(cgt_store *store, cgt_game number);
cgt_game cgt_number_floor(cgt_store *store, cgt_game number);

// One end of an interval. CGT_NONE as its number leaves that side unbounded.
typedef struct {
    cgt_game number;
    bool included;
} cgt_endpoint;

// The simplest number in an interval, or CGT_NONE if it is empty.
cgt_game cgt_simplest_number(cgt_store *store, cgt_endpoint low, cgt_endpoint high);
