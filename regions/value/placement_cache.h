// What is known about each way of standing amazons on a shape. All of it is thread-safe.
//
// Swapping the colours negates a placement's value, so both share one entry. An entry is a row of
// words that start at zero:
//
//   its value, as the owner of its first amazon sees it | each amazon's best arrows, in order
//
// A territory has the first word only. A lone amazon, or one of each colour, is found in a table
// of the shape's own; other placements are hashed.
#pragma once

#include "regions/value/shape.h"

typedef _Atomic uint32_t amz_cache_word;

#define AMZ_PAIR_WORDS 3

typedef struct {
    amz_atlas atlas;
    cgt_pool crowds;
} amz_placement_cache;

// The cache must be aligned as cgt_budget_alloc() aligns.
void amz_placement_cache_init(amz_placement_cache *cache, cgt_budget *budget);
void amz_placement_cache_clear(amz_placement_cache *cache);

cgt_ref amz_open_pair_table(amz_placement_cache *cache, cgt_lease *lease, amz_shape *shape);
amz_cache_word *amz_crowd_entry(amz_placement_cache *cache, amz_placement placement);

// For amazons on these two squares, or for a lone one if they are the same.
static inline amz_cache_word *amz_pair_entry(amz_placement_cache *cache, cgt_lease *lease,
                                             amz_shape *shape, unsigned one, unsigned another)
{
    cgt_ref table = atomic_load_explicit(&shape->entries, memory_order_acquire);
    if (G_UNLIKELY(!table))
        table = amz_open_pair_table(cache, lease, shape);
    unsigned low = MIN(one, another), high = MAX(one, another);
    amz_cache_word *entries = cgt_arena_at(&cache->atlas.arena, table);
    return entries + (high * (high + 1) / 2 + low) * AMZ_PAIR_WORDS;
}

static inline bool amz_is_crowd(amz_placement placement)
{
    return (placement.own & (placement.own - 1)) | (placement.other & (placement.other - 1));
}

// There must be an amazon.
static inline amz_cache_word *amz_cache_entry(amz_placement_cache *cache, cgt_lease *lease,
                                              amz_placement placement)
{
    if (amz_is_crowd(placement))
        return amz_crowd_entry(cache, placement);
    amz_squares amazons = placement.own | placement.other;
    return amz_pair_entry(cache, lease, placement.shape, (unsigned)amz_first_square(amazons),
                          (unsigned)amz_last_square(amazons));
}

// CGT_RIGHT if the cached value is the negative of the placement's.
static inline cgt_side amz_cached_side(amz_placement placement)
{
    amz_squares amazons = placement.own | placement.other;
    return placement.own & amazons & -amazons ? CGT_LEFT : CGT_RIGHT;
}
