// Entries under the full keys of positions, for all threads to share. The table grows on demand,
// and forgets the cheapest entries when it has reached its share of the budget's memory.
#pragma once

#include "regions/board/room.h"

#include <pthread.h>

#define AMZ_SHARD_BITS 6
#define AMZ_SHARDS (1 << AMZ_SHARD_BITS)

// Equal keys mean equal games, and the same question about them.
typedef struct {
    amz_bits planes[2];
    uint64_t tag; // never 0, and of at most 56 bits
} amz_key;

// The first member of every entry. The rest of a new entry is zeros.
typedef struct {
    uint64_t planes[4];
    uint64_t tag_and_worth; // the worth is the logarithm of the work that went into the entry
} amz_entry_head;

// Shards grow one at a time, so no thread waits long.
typedef struct {
    _Alignas(64) pthread_mutex_t lock;
    char *entries;
    size_t capacity, added;
} amz_table_shard;

typedef struct {
    amz_table_shard shards[AMZ_SHARDS];
    cgt_budget *budget;
    size_t entry_bytes, shard_limit;
} amz_key_table;

// It takes at most `share` of the memory cap. It must be aligned as cgt_budget_alloc() aligns.
void amz_key_table_init(amz_key_table *table, cgt_budget *budget, size_t entry_bytes, double share);
void amz_key_table_clear(amz_key_table *table);

// `context` stands for the rest of a sum, and `kind`, which is from 0 to 3, for the question.
static inline amz_key amz_key_of(const amz_room *room, uint64_t context, unsigned kind)
{
    return (amz_key){{room->empty | room->amazons[0], room->empty | room->amazons[1]},
                     context << 8 | (uint64_t)room->stride << 2 | kind};
}

static inline amz_room amz_key_room(const amz_key *key)
{
    amz_bits empty = key->planes[0] & key->planes[1];
    return (amz_room){
        empty, {key->planes[0] ^ empty, key->planes[1] ^ empty}, (uint8_t)key->tag >> 2};
}

uint64_t amz_key_hash(const amz_key *key);

// The most work that was ever credited to an entry, rounded down to a power of 2.
uint64_t amz_entry_work(const amz_entry_head *head);

// Both leave the key's shard locked, until amz_unlock_shard(). The first gives NULL if there is no
// such entry. The second makes one if need be, and credits it with `work`.
void *amz_find_entry(amz_key_table *table, const amz_key *key, amz_table_shard **locked);
void *amz_make_entry(amz_key_table *table, const amz_key *key, uint64_t work,
                     amz_table_shard **locked);

static inline void amz_unlock_shard(amz_table_shard *shard)
{
    pthread_mutex_unlock(&shard->lock);
}
