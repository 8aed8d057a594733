#include "src/proof/table.h"

#include <string.h>

#define MEMORY_SHARE 0.5

// Losing a name loses every proof that was filed under it, so it counts as a costly one.
#define WORK_OF_NAME (1 << 15)

// A key's kind is one of the two movers, or this.
#define NAMING 2

#define FIRST_NAME ((uint64_t)1 << 32)

// One cache line.
typedef struct {
    amz_entry_head head;
    uint16_t above_unproved; // the lead, less AMZ_UNPROVED
    int16_t missed;
    uint16_t cost;      // the upper half of a float
    uint8_t generation; // of the failure
    amz_bits spare;     // or a name
} entry;

struct amz_proof_table {
    amz_key_table entries;
    _Atomic uint64_t names;
    uint8_t generation;
    uint64_t least_work;
    void (*listener)(const amz_table_news *news, void *data);
    void *listener_data;
};

amz_proof_table *amz_proof_table_new(cgt_budget *budget)
{
    amz_proof_table *table = cgt_budget_alloc(budget, sizeof *table);
    amz_key_table_init(&table->entries, budget, sizeof(entry), MEMORY_SHARE);
    return table;
}

void amz_proof_table_free(amz_proof_table *table)
{
    amz_key_table_clear(&table->entries);
    cgt_budget_release(table->entries.budget, table, sizeof *table);
}

void amz_proof_table_forgive(amz_proof_table *table)
{
    if (++table->generation)
        return;
    // The count has come round, and old failures would look new.
    for (int i = 0; i < AMZ_SHARDS; i++) {
        const amz_table_shard *shard = &table->entries.shards[i];
        entry *entries = (void *)shard->entries;
        for (size_t k = 0; k < shard->capacity; k++)
            entries[k].cost = 0;
    }
}

uint64_t amz_proof_table_name(amz_proof_table *table, const amz_room *room, uint64_t context)
{
    amz_key key = amz_key_of(room, context, NAMING);
    amz_table_shard *shard;
    entry *slot = amz_make_entry(&table->entries, &key, WORK_OF_NAME, &shard);
    if (!slot->spare)
        slot->spare = FIRST_NAME + table->names++;
    uint64_t name = (uint64_t)slot->spare;
    amz_unlock_shard(shard);
    return name;
}

static int lead_of(const entry *slot)
{
    return AMZ_UNPROVED + slot->above_unproved;
}

amz_facts amz_proof_table_read(amz_proof_table *table, const amz_key *key)
{
    amz_facts facts = {.lead = AMZ_UNPROVED};
    amz_table_shard *shard;
    const entry *slot = amz_find_entry(&table->entries, key, &shard);
    if (slot) {
        facts = (amz_facts){slot->spare, lead_of(slot), slot->missed, 0};
        uint32_t cost = slot->generation == table->generation ? (uint32_t)slot->cost << 16 : 0;
        memcpy(&facts.cost, &cost, sizeof cost);
    }
    amz_unlock_shard(shard);
    return facts;
}

void amz_proof_table_watch(amz_proof_table *table, uint64_t least_work,
                           void (*listener)(const amz_table_news *news, void *data), void *data)
{
    table->least_work = least_work;
    table->listener = listener;
    table->listener_data = data;
}

static void tell(const amz_proof_table *table, const amz_key *key, int lead, float cost,
                 amz_bits spare)
{
    amz_table_news news = {amz_key_room(key), (cgt_side)(key->tag & 1), lead, cost, spare};
    amz_key plain = amz_key_of(&news.field, CGT_ZERO, news.mover);
    if (plain.tag == key->tag)
        table->listener(&news, table->listener_data);
}

void amz_proof_table_write(amz_proof_table *table, const amz_key *key, int lead, float cost,
                           amz_bits spare, uint64_t work)
{
    if (lead <= AMZ_UNPROVED || lead > INT16_MAX)
        return;
    amz_table_shard *shard;
    entry *slot = amz_make_entry(&table->entries, key, work, &shard);
    if (cost > 0) {
        uint32_t bits;
        memcpy(&bits, &cost, sizeof bits);
        slot->missed = (int16_t)lead;
        slot->cost = (uint16_t)((bits + 0xffff) >> 16);
        slot->generation = table->generation;
    } else if (lead > lead_of(slot)) {
        slot->above_unproved = (uint16_t)(lead - AMZ_UNPROVED);
        slot->spare = spare;
        if (slot->missed <= lead)
            slot->cost = 0;
        work = amz_entry_work(&slot->head);
    }
    amz_unlock_shard(shard);
    if (table->listener && work >= table->least_work)
        tell(table, key, lead, cost, spare);
}
