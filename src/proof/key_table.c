#include "src/proof/key_table.h"

#include "regions/board/topology.h"

#include <string.h>

#define FIRST_CAPACITY 32
#define WINDOW 4

// A shard grows only into this part of the memory that is left.
#define GROWTH_DIVISOR 16

#define WORTH_BITS 8
#define WORTH_MASK ((1u << WORTH_BITS) - 1)

void amz_key_table_init(amz_key_table *table, cgt_budget *budget, size_t entry_bytes, double share)
{
    table->budget = budget;
    table->entry_bytes = entry_bytes;
    table->shard_limit = (size_t)((double)cgt_budget_memory_cap(budget) * share) / AMZ_SHARDS;
    for (amz_table_shard *shard = table->shards; shard < table->shards + AMZ_SHARDS; shard++) {
        *shard = (amz_table_shard){.entries = NULL};
        pthread_mutex_init(&shard->lock, NULL);
    }
}

void amz_key_table_clear(amz_key_table *table)
{
    for (amz_table_shard *shard = table->shards; shard < table->shards + AMZ_SHARDS; shard++) {
        cgt_budget_release(table->budget, shard->entries, shard->capacity * table->entry_bytes);
        pthread_mutex_destroy(&shard->lock);
    }
}

uint64_t amz_key_hash(const amz_key *key)
{
    return amz_mix_bits(amz_mix_bits(amz_mix_bits(0, key->tag), key->planes[0]), key->planes[1]);
}

static uint64_t tag_of(const amz_entry_head *head)
{
    return head->tag_and_worth >> WORTH_BITS;
}

static uint64_t worth_of(const amz_entry_head *head)
{
    return head->tag_and_worth & WORTH_MASK;
}

uint64_t amz_entry_work(const amz_entry_head *head)
{
    return (uint64_t)1 << (worth_of(head) - 1);
}

static bool holds(const amz_entry_head *head, const amz_key *key)
{
    return tag_of(head) == key->tag && memcmp(head->planes, key->planes, sizeof key->planes) == 0;
}

static amz_entry_head *entry_at(const amz_key_table *table, char *entries, size_t index)
{
    return (void *)(entries + index * table->entry_bytes);
}

// The slot that holds the key, or else a free one, or else the one that is worth least.
static amz_entry_head *find_slot(const amz_key_table *table, const amz_table_shard *shard,
                                 uint64_t hash, const amz_key *key)
{
    amz_entry_head *cheapest = NULL;
    for (size_t i = 0; i < WINDOW; i++) {
        amz_entry_head *slot =
            entry_at(table, shard->entries, ((hash >> AMZ_SHARD_BITS) + i) & (shard->capacity - 1));
        if (!tag_of(slot) || holds(slot, key))
            return slot;
        if (!cheapest || worth_of(slot) < worth_of(cheapest))
            cheapest = slot;
    }
    return cheapest;
}

static void grow(const amz_key_table *table, amz_table_shard *shard)
{
    char *old = shard->entries;
    size_t count = shard->capacity, bytes = MAX(2 * count, FIRST_CAPACITY) * table->entry_bytes;
    if (old && (bytes > table->shard_limit ||
                bytes > cgt_budget_memory_left(table->budget) / GROWTH_DIVISOR))
        return;
    char *grown =
        old ? cgt_budget_try_alloc(table->budget, bytes) : cgt_budget_alloc(table->budget, bytes);
    if (!grown)
        return;
    // A page that is read before it is written faults twice, and stalls the other threads.
    shard->entries = memset(grown, 0, bytes);
    shard->capacity = bytes / table->entry_bytes;
    for (size_t i = 0; old && i < count; i++) {
        const amz_entry_head *head = entry_at(table, old, i);
        amz_key key = {.tag = tag_of(head)};
        memcpy(key.planes, head->planes, sizeof key.planes);
        if (key.tag)
            memcpy(find_slot(table, shard, amz_key_hash(&key), &key), head, table->entry_bytes);
    }
    cgt_budget_release(table->budget, old, count * table->entry_bytes);
}

void *amz_find_entry(amz_key_table *table, const amz_key *key, amz_table_shard **locked)
{
    uint64_t hash = amz_key_hash(key);
    amz_table_shard *shard = *locked = &table->shards[hash % AMZ_SHARDS];
    pthread_mutex_lock(&shard->lock);
    amz_entry_head *slot = shard->entries ? find_slot(table, shard, hash, key) : NULL;
    return slot && holds(slot, key) ? slot : NULL;
}

void *amz_make_entry(amz_key_table *table, const amz_key *key, uint64_t work,
                     amz_table_shard **locked)
{
    uint64_t hash = amz_key_hash(key);
    amz_table_shard *shard = *locked = &table->shards[hash % AMZ_SHARDS];
    pthread_mutex_lock(&shard->lock);
    if (!shard->entries || shard->added == shard->capacity / 2)
        grow(table, shard);
    amz_entry_head *slot = find_slot(table, shard, hash, key);
    if (!holds(slot, key)) {
        shard->added++;
        memset(slot, 0, table->entry_bytes);
        memcpy(slot->planes, key->planes, sizeof key->planes);
    }
    uint64_t worth = 64 - (uint64_t)__builtin_clzll(work | 1);
    slot->tag_and_worth = key->tag << WORTH_BITS | MAX(worth_of(slot), worth);
    return slot;
}
