#include "regions/value/placement_cache.h"

void amz_placement_cache_init(amz_placement_cache *cache, cgt_budget *budget)
{
    amz_atlas_init(&cache->atlas, budget);
    cgt_pool_init(&cache->crowds, budget, 0, 0);
}

void amz_placement_cache_clear(amz_placement_cache *cache)
{
    cgt_pool_clear(&cache->crowds);
    amz_atlas_clear(&cache->atlas);
}

cgt_ref amz_open_pair_table(amz_placement_cache *cache, cgt_lease *lease, amz_shape *shape)
{
    size_t rows = (size_t)(shape->size * (shape->size + 1) / 2);
    cgt_ref table =
        cgt_arena_take(&cache->atlas.arena, lease, rows * AMZ_PAIR_WORDS * sizeof(amz_cache_word));
    cgt_ref earlier = 0;
    return atomic_compare_exchange_strong(&shape->entries, &earlier, table) ? table : earlier;
}

static inline amz_cache_word *find_or_add(amz_placement_cache *cache, cgt_key key,
                                          amz_placement placement)
{
    cgt_ref ref = cgt_pool_find(&cache->crowds, key);
    if (!ref) {
        size_t count = 1;
        if (placement.own && placement.other)
            count += (size_t)__builtin_popcountll(placement.own | placement.other);
        ref = cgt_pool_add_with_tail(&cache->crowds, key, count * sizeof(amz_cache_word));
    }
    return (amz_cache_word *)cgt_pool_at(&cache->crowds, ref) + key.count;
}

amz_cache_word *amz_crowd_entry(amz_placement_cache *cache, amz_placement placement)
{
    bool swapped = amz_cached_side(placement) == CGT_RIGHT;
    amz_squares first = swapped ? placement.other : placement.own;
    amz_squares second = swapped ? placement.own : placement.other;
    const uint32_t words[] = {placement.shape->ref, (uint32_t)first, (uint32_t)second,
                              (uint32_t)(first >> 32), (uint32_t)(second >> 32)};
    // The shape fixes the length of the key, so that no key is the start of another.
    if (placement.shape->size <= 32)
        return find_or_add(cache, cgt_key_of(words, 3), placement);
    return find_or_add(cache, cgt_key_of(words, 5), placement);
}
