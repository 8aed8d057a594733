// Hash-consed records, shared between threads: looking up takes no lock, adding takes one of many.
//
// A record is a payload of fixed size and then its key, a run of 32-bit words. Keys are compared
// in full, and no key may be the start of another.
#pragma once

#include "cgt/support/arena.h"
#include "cgt/support/slots.h"

#define CGT_POOL_SHARD_BITS 5
#define CGT_POOL_SHARDS (1 << CGT_POOL_SHARD_BITS)

typedef struct {
    const uint32_t *words;
    size_t count;
    uint64_t hash;
} cgt_key;

typedef struct {
    _Alignas(64) pthread_mutex_t lock;
    cgt_lease lease;
    atomic_size_t count;
} cgt_pool_shard;

typedef struct {
    size_t payload_bytes;
    // Each word holds 32 bits of a record's hash above its reference.
    cgt_slots *_Atomic index[CGT_POOL_SHARDS];
    cgt_arena arena;
    cgt_pool_shard shards[CGT_POOL_SHARDS];
} cgt_pool;

// The pool must be aligned as cgt_budget_alloc() aligns. `reserved` is as for the arena.
void cgt_pool_init(cgt_pool *pool, cgt_budget *budget, size_t payload_bytes, size_t reserved);
void cgt_pool_clear(cgt_pool *pool);
size_t cgt_pool_size(const cgt_pool *pool);

// The record with this key. If there is none, it is made with `payload`, or with zeros for NULL.
cgt_ref cgt_pool_add(cgt_pool *pool, cgt_key key, const void *payload);

// As cgt_pool_add() with no payload, but a new record has `tail_bytes` of zeros after its key.
cgt_ref cgt_pool_add_with_tail(cgt_pool *pool, cgt_key key, size_t tail_bytes);

static inline cgt_key cgt_key_of(const uint32_t *words, size_t count)
{
    uint64_t hash = count;
    for (size_t i = 0; i < count; i++)
        hash = ((hash << 23 | hash >> 41) ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    return (cgt_key){words, count, hash ^ hash >> 32};
}

static inline size_t cgt_key_shard(cgt_key key)
{
    return (size_t)(key.hash >> (64 - CGT_POOL_SHARD_BITS));
}

static inline void *cgt_pool_at(const cgt_pool *pool, cgt_ref ref)
{
    return cgt_arena_at(&pool->arena, ref);
}

static inline bool cgt_pool_has_key(const cgt_pool *pool, cgt_ref ref, cgt_key key)
{
    const uint32_t *words = (const uint32_t *)cgt_pool_at(pool, ref) + pool->payload_bytes / 4;
    for (size_t i = 0; i < key.count; i++)
        if (words[i] != key.words[i])
            return false;
    return true;
}

// 0 if there is no such record, and now and then while another thread is adding to the pool.
static inline cgt_ref cgt_pool_find(const cgt_pool *pool, cgt_key key)
{
    const cgt_slots *slots =
        atomic_load_explicit(&pool->index[cgt_key_shard(key)], memory_order_acquire);
    for (size_t at = (uint32_t)key.hash;; at++) {
        uint64_t word = atomic_load_explicit(&slots->words[at & slots->mask], memory_order_acquire);
        if (!word)
            return 0;
        if (word >> 32 == (uint32_t)key.hash && cgt_pool_has_key(pool, (cgt_ref)word, key))
            return (cgt_ref)word;
    }
}
