// The comparison of games, with its common cases inline.
#pragma once

#include "cgt/core/store.h"

// For two different games whose floors neither prove nor refute a <= b.
bool cgt_leq_by_search(cgt_store *store, cgt_game a, cgt_game b);

static inline bool cgt_leq_given(cgt_store *store, cgt_game a, cgt_floors a_floors, cgt_game b,
                                 cgt_floors b_floors)
{
    return !cgt_floors_refute(a_floors, b_floors) &&
           (a == b || cgt_floors_prove(a_floors, b_floors) || cgt_leq_by_search(store, a, b));
}
