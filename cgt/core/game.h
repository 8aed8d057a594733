// Short games in canonical form.
//
// A game is a handle into a store, and equal games have equal handles. Handles live as long as
// their store; their numeric order means nothing and varies with threads. Every function is
// thread-safe. One that the budget stops returns CGT_NONE, and those that return a game pass
// CGT_NONE through, so a chain of them needs one check at its end.
#pragma once

#include "cgt/support/budget.h"

#include <gmp.h>

typedef struct cgt_store cgt_store;
typedef uint32_t cgt_game;

#define CGT_NONE ((cgt_game)0)
#define CGT_ZERO ((cgt_game)2)

// The most ups, and the largest nimber, that have a short name and implicit options.
#define CGT_MAX_UPS 65535
#define CGT_MAX_NIMBER 65535

typedef enum { CGT_LEFT, CGT_RIGHT } cgt_side;

static inline cgt_side cgt_opponent(cgt_side side)
{
    return side == CGT_LEFT ? CGT_RIGHT : CGT_LEFT;
}

// The sign of the numbers that a side likes.
static inline int cgt_side_sign(cgt_side side)
{
    return side == CGT_LEFT ? 1 : -1;
}

typedef enum { CGT_EQUAL, CGT_LESS, CGT_GREATER, CGT_CONFUSED } cgt_order;

// number + ups * ^ + *nimber
typedef struct {
    cgt_game number;
    int32_t ups;
    uint32_t nimber;
} cgt_nus;

// The budget must outlive the store.
cgt_store *cgt_store_new(cgt_budget *budget);
void cgt_store_free(cgt_store *store);
cgt_budget *cgt_store_budget(const cgt_store *store);
size_t cgt_store_size(const cgt_store *store);

// The canonical form of {left | right}. Options may repeat, in any order.
cgt_game cgt_make(cgt_store *store, const cgt_game *left, size_t left_count, const cgt_game *right,
                  size_t right_count);

// The parts must be within CGT_MAX_UPS and CGT_MAX_NIMBER.
cgt_game cgt_from_nus(cgt_store *store, cgt_nus parts);

// Whether the game is a number plus ups plus a nimber, plain numbers included. `parts` may be NULL.
bool cgt_as_nus(const cgt_store *store, cgt_game game, cgt_nus *parts);
bool cgt_is_number(const cgt_store *store, cgt_game game);

// The canonical options, in no fixed order.
size_t cgt_option_count(const cgt_store *store, cgt_game game, cgt_side side);
cgt_game cgt_option(cgt_store *store, cgt_game game, cgt_side side, size_t index);

// Bit 0 of a handle negates it; bit 1 marks the games that are their own negatives.
static inline cgt_game cgt_negate(cgt_game game)
{
    return game == CGT_NONE ? game : game ^ (~game >> 1 & 1);
}

// Turns a game round so that `side` is Left, or back again.
static inline cgt_game cgt_for_side(cgt_game game, cgt_side side)
{
    return side == CGT_LEFT ? game : cgt_negate(game);
}

cgt_game cgt_add(cgt_store *store, cgt_game a, cgt_game b);
cgt_game cgt_subtract(cgt_store *store, cgt_game a, cgt_game b);

bool cgt_leq(cgt_store *store, cgt_game a, cgt_game b);
cgt_order cgt_compare(cgt_store *store, cgt_game a, cgt_game b);

// 'L', 'R', 'N' (the first player wins) or 'P' (the second).
char cgt_outcome(cgt_store *store, cgt_game game);

// The number at which play stops when `first` moves first.
cgt_game cgt_stop_of(const cgt_store *store, cgt_game game, cgt_side first);

// An integer, as a game: the birthday of a large number is as large.
cgt_game cgt_birthday(cgt_store *store, cgt_game game);
