#include "cgt/support/memo.h"

typedef struct cgt_memo_slot {
    uint64_t key;
    uint32_t value;
} slot;

enum { FIRST_CAPACITY = 32 };

static slot *find_slot(const cgt_memo *memo, uint64_t key)
{
    size_t mask = memo->capacity - 1;
    size_t at = (size_t)((key ^ key >> 29) * 0x9E3779B97F4A7C15U >> 32) & mask;
    while (memo->slots[at].key && memo->slots[at].key != key)
        at = (at + 1) & mask;
    return &memo->slots[at];
}

static void grow(cgt_memo *memo)
{
    cgt_memo old = *memo;
    memo->capacity = MAX(2 * old.capacity, FIRST_CAPACITY);
    memo->slots = g_new0(slot, memo->capacity);
    cgt_budget_charge(memo->budget, memo->capacity * sizeof(slot));
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key)
            *find_slot(memo, old.slots[i].key) = old.slots[i];
    cgt_memo_clear(&old);
}

void cgt_memo_clear(cgt_memo *memo)
{
    if (memo->capacity)
        cgt_budget_refund(memo->budget, memo->capacity * sizeof(slot));
    g_free(memo->slots);
    *memo = (cgt_memo){.budget = memo->budget};
}

uint32_t cgt_memo_get(const cgt_memo *memo, uint64_t key)
{
    return memo->count ? find_slot(memo, key)->value : 0;
}

void cgt_memo_set(cgt_memo *memo, uint64_t key, uint32_t value)
{
    if (4 * memo->count >= 3 * memo->capacity)
        grow(memo);
    slot *place = find_slot(memo, key);
    memo->count += !place->key;
    *place = (slot){key, value};
}
