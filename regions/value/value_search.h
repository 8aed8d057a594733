// One thread's depth-first walk through the placements that play can reach, caching their values.
//
// A move is taken in halves. The arrows that an amazon can shoot do not depend on where she came
// from, so the best of them are cached once, and each room merges the entries of its destinations.
//
// Threads on one job all start at its top and share the cache. Each marks what it is working on,
// and leaves what another has marked until last.
#pragma once

#include "regions/territory/territory.h"
#include "regions/value/placement_cache.h"

#define AMZ_ROOMS_PER_POLL 16

typedef struct amz_value_search amz_value_search;

struct amz_value_search {
    cgt_store *store;
    amz_placement_cache *cache;
    amz_territory_solver *territory_solver;
    cgt_lease lease;
    cgt_game (*source)(void *context, const amz_room *room); // see evaluator.h; may be NULL
    void *source_context;

    // Called every few rooms. Returning false abandons the walk, but nothing cached is lost.
    bool (*carry_on)(amz_value_search *search);
    void *job;
    int seat; // 0 alone; from 1 in company, where it varies the order of moves
    uint64_t rooms_valued;
};

// As the placement's own side sees it, or CGT_NONE if the walk is abandoned. There must be an
// amazon.
cgt_game amz_search_value(amz_value_search *search, amz_placement placement);

bool amz_is_cached(amz_value_search *search, amz_placement placement);
