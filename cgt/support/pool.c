#include "cgt/support/pool.h"

#include <string.h>

#define FIRST_SLOTS 16

void cgt_pool_init(cgt_pool *pool, cgt_budget *budget, size_t payload_bytes, size_t reserved)
{
    *pool = (cgt_pool){.payload_bytes = payload_bytes};
    cgt_arena_init(&pool->arena, budget, reserved);
    for (size_t i = 0; i < CGT_POOL_SHARDS; i++) {
        pthread_mutex_init(&pool->shards[i].lock, NULL);
        atomic_init(&pool->index[i], cgt_slots_new(budget, FIRST_SLOTS, NULL));
    }
}

void cgt_pool_clear(cgt_pool *pool)
{
    for (size_t i = 0; i < CGT_POOL_SHARDS; i++) {
        pthread_mutex_destroy(&pool->shards[i].lock);
        cgt_slots_free(pool->arena.budget, pool->index[i]);
    }
    cgt_arena_clear(&pool->arena);
}

size_t cgt_pool_size(const cgt_pool *pool)
{
    size_t count = 0;
    for (size_t i = 0; i < CGT_POOL_SHARDS; i++)
        count += atomic_load_explicit(&pool->shards[i].count, memory_order_relaxed);
    return count;
}

static void place(cgt_slots *slots, uint64_t word)
{
    size_t at = (size_t)(word >> 32);
    while (atomic_load_explicit(&slots->words[at & slots->mask], memory_order_relaxed))
        at++;
    atomic_store_explicit(&slots->words[at & slots->mask], word, memory_order_release);
}

static void grow(cgt_pool *pool, size_t shard)
{
    cgt_slots *old = pool->index[shard];
    cgt_slots *slots = cgt_slots_new(pool->arena.budget, 2 * (old->mask + 1), old);
    // Writing first costs each fresh page one fault, where reading first would cost it two.
    memset((void *)slots->words, 0, (slots->mask + 1) * sizeof *slots->words);
    for (size_t i = 0; i <= old->mask; i++) {
        uint64_t word = atomic_load_explicit(&old->words[i], memory_order_relaxed);
        if (word)
            place(slots, word);
    }
    pool->index[shard] = slots;
    cgt_slots_retire(pool->arena.budget, old);
}

static cgt_ref add_new(cgt_pool *pool, cgt_key key, const void *payload, size_t tail_bytes)
{
    size_t at = cgt_key_shard(key), key_bytes = key.count * sizeof *key.words;
    cgt_pool_shard *shard = &pool->shards[at];
    cgt_ref ref =
        cgt_arena_take(&pool->arena, &shard->lease, pool->payload_bytes + key_bytes + tail_bytes);
    char *record = cgt_pool_at(pool, ref);
    if (payload)
        memcpy(record, payload, pool->payload_bytes);
    memcpy(record + pool->payload_bytes, key.words, key_bytes);

    size_t count = atomic_load_explicit(&shard->count, memory_order_relaxed) + 1;
    atomic_store_explicit(&shard->count, count, memory_order_relaxed);
    if (count * 8 > pool->index[at]->mask * 5)
        grow(pool, at);
    place(pool->index[at], key.hash << 32 | ref);
    return ref;
}

static cgt_ref find_or_add(cgt_pool *pool, cgt_key key, const void *payload, size_t tail_bytes)
{
    cgt_pool_shard *shard = &pool->shards[cgt_key_shard(key)];
    pthread_mutex_lock(&shard->lock);
    cgt_ref ref = cgt_pool_find(pool, key);
    if (!ref)
        ref = add_new(pool, key, payload, tail_bytes);
    pthread_mutex_unlock(&shard->lock);
    return ref;
}

cgt_ref cgt_pool_add(cgt_pool *pool, cgt_key key, const void *payload)
{
    return find_or_add(pool, key, payload, 0);
}

cgt_ref cgt_pool_add_with_tail(cgt_pool *pool, cgt_key key, size_t tail_bytes)
{
    return find_or_add(pool, key, NULL, tail_bytes);
}
