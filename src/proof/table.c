#include "src/proof/table.h"

#include "regions/board/topology.h"

#include <pthread.h>
#include <string.h>

#define SHARD_BITS 6
#define SHARDS (1 << SHARD_BITS)
#define FIRST_CAPACITY 32
#define WINDOW 4

// The table takes at most this part of the memory cap, and a shard grows only into this part of
// what is left.
#define CAP_DIVISOR 2
#define GROWTH_DIVISOR 16

// Losing a name loses every proof that was filed under it, so it counts as a costly one.
#define WORTH_OF_NAME 16

// A tag holds the context, the stride and a kind: one of the two movers, or this.
#define NAMING 2

// One cache line. A free slot has a tag of 0.
typedef struct {
    amz_bits planes[2];
    amz_bits spare; // or a name
    uint64_t tag;
    int16_t lead, missed;
    uint16_t cost;      // the upper half of a float
    uint8_t worth;      // the logarithm of the work that went into it
    uint8_t generation; // of the failure
} entry;

// Shards grow one at a time, so no thread waits long.
typedef struct {
    _Alignas(64) pthread_mutex_t lock;
    entry *entries;
    size_t capacity, added;
    uint64_t last_name;
} shard;

struct amz_proof_table {
    shard shards[SHARDS];
    cgt_budget *budget;
    size_t shard_limit; // in bytes
    uint8_t generation;
};

amz_proof_table *amz_proof_table_new(cgt_budget *budget)
{
    amz_proof_table *table = cgt_budget_alloc(budget, sizeof *table);
    table->budget = budget;
    table->shard_limit = cgt_budget_memory_cap(budget) / CAP_DIVISOR / SHARDS;
    for (int i = 0; i < SHARDS; i++) {
        pthread_mutex_init(&table->shards[i].lock, NULL);
        table->shards[i].last_name = ((uint64_t)1 << 32) + (uint64_t)i;
    }
    return table;
}

void amz_proof_table_free(amz_proof_table *table)
{
    for (int i = 0; i < SHARDS; i++) {
        shard *part = &table->shards[i];
        cgt_budget_release(table->budget, part->entries, part->capacity * sizeof(entry));
        pthread_mutex_destroy(&part->lock);
    }
    cgt_budget_release(table->budget, table, sizeof *table);
}

void amz_proof_table_forgive(amz_proof_table *table)
{
    if (++table->generation)
        return;
    // The count has come round, and old failures would look new.
    for (shard *part = table->shards; part < table->shards + SHARDS; part++)
        for (size_t i = 0; i < part->capacity; i++)
            part->entries[i].cost = 0;
}

static amz_key key_of_kind(const amz_room *room, uint64_t context, unsigned kind)
{
    return (amz_key){{room->empty | room->amazons[0], room->empty | room->amazons[1]},
                     context << 8 | (uint64_t)room->stride << 2 | kind};
}

amz_key amz_key_of(const amz_room *room, uint64_t context, cgt_side mover)
{
    return key_of_kind(room, context, mover);
}

uint64_t amz_key_hash(const amz_key *key)
{
    return amz_mix_bits(amz_mix_bits(amz_mix_bits(0, key->tag), key->planes[0]), key->planes[1]);
}

static bool holds(const entry *slot, const amz_key *key)
{
    return slot->tag == key->tag && slot->planes[0] == key->planes[0] &&
           slot->planes[1] == key->planes[1];
}

// The slot that holds the key, or else a free one, or else the one that is worth least.
static entry *find_slot(const shard *part, uint64_t hash, const amz_key *key)
{
    entry *cheapest = NULL;
    for (size_t i = 0; i < WINDOW; i++) {
        entry *slot = &part->entries[((hash >> SHARD_BITS) + i) & (part->capacity - 1)];
        if (!slot->tag || holds(slot, key))
            return slot;
        if (!cheapest || slot->worth < cheapest->worth)
            cheapest = slot;
    }
    return cheapest;
}

static void grow(const amz_proof_table *table, shard *part)
{
    entry *old = part->entries;
    size_t count = part->capacity, bytes = MAX(2 * count, FIRST_CAPACITY) * sizeof(entry);
    if (old && (bytes > table->shard_limit ||
                bytes > cgt_budget_memory_left(table->budget) / GROWTH_DIVISOR))
        return;
    entry *grown =
        old ? cgt_budget_try_alloc(table->budget, bytes) : cgt_budget_alloc(table->budget, bytes);
    if (!grown)
        return;
    part->entries = grown;
    part->capacity = bytes / sizeof(entry);
    for (size_t i = 0; old && i < count; i++) {
        amz_key key = {{old[i].planes[0], old[i].planes[1]}, old[i].tag};
        if (key.tag)
            *find_slot(part, amz_key_hash(&key), &key) = old[i];
    }
    cgt_budget_release(table->budget, old, count * sizeof(entry));
}

// The key's entry, made if need be. Its shard is left locked.
static entry *lock_entry(amz_proof_table *table, const amz_key *key, shard **locked)
{
    uint64_t hash = amz_key_hash(key);
    shard *part = *locked = &table->shards[hash % SHARDS];
    pthread_mutex_lock(&part->lock);
    if (!part->entries || part->added == part->capacity / 2)
        grow(table, part);
    entry *slot = find_slot(part, hash, key);
    if (!holds(slot, key)) {
        part->added++;
        *slot = (entry){
            .planes = {key->planes[0], key->planes[1]}, .tag = key->tag, .lead = AMZ_UNPROVED};
    }
    return slot;
}

uint64_t amz_proof_table_name(amz_proof_table *table, const amz_room *room, uint64_t context)
{
    amz_key key = key_of_kind(room, context, NAMING);
    shard *part;
    entry *slot = lock_entry(table, &key, &part);
    if (!slot->spare)
        slot->spare = part->last_name += SHARDS;
    slot->worth = WORTH_OF_NAME;
    uint64_t name = (uint64_t)slot->spare;
    pthread_mutex_unlock(&part->lock);
    return name;
}

amz_facts amz_proof_table_read(amz_proof_table *table, const amz_key *key)
{
    amz_facts facts = {.lead = AMZ_UNPROVED};
    uint64_t hash = amz_key_hash(key);
    shard *part = &table->shards[hash % SHARDS];
    pthread_mutex_lock(&part->lock);
    const entry *slot = part->entries ? find_slot(part, hash, key) : NULL;
    if (slot && holds(slot, key)) {
        facts = (amz_facts){slot->spare, slot->lead, slot->missed, 0};
        uint32_t cost = slot->generation == table->generation ? (uint32_t)slot->cost << 16 : 0;
        memcpy(&facts.cost, &cost, sizeof cost);
    }
    pthread_mutex_unlock(&part->lock);
    return facts;
}

void amz_proof_table_write(amz_proof_table *table, const amz_key *key, int lead, float cost,
                           amz_bits spare, uint64_t work)
{
    if (lead <= AMZ_UNPROVED || lead > INT16_MAX)
        return;
    shard *part;
    entry *slot = lock_entry(table, key, &part);
    if (cost > 0) {
        uint32_t bits;
        memcpy(&bits, &cost, sizeof bits);
        slot->missed = (int16_t)lead;
        slot->cost = (uint16_t)((bits + 0xffff) >> 16);
        slot->generation = table->generation;
    } else if (lead > slot->lead) {
        slot->lead = (int16_t)lead;
        slot->spare = spare;
        if (slot->missed <= lead)
            slot->cost = 0;
    }
    slot->worth = (uint8_t)MAX(slot->worth, 64 - __builtin_clzll(work | 1));
    pthread_mutex_unlock(&part->lock);
}
