// A flat table from non-zero keys to non-zero words, charged to a budget. For one thread.
#pragma once

#include "cgt/support/budget.h"

// Start one as {.budget = budget}.
typedef struct {
    cgt_budget *budget;
    struct cgt_memo_slot *slots;
    size_t capacity, count;
} cgt_memo;

void cgt_memo_clear(cgt_memo *memo);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cgt_memo, cgt_memo_clear)

// 0, which is CGT_NONE, for a key that is not there.
uint32_t cgt_memo_get(const cgt_memo *memo, uint64_t key);
void cgt_memo_set(cgt_memo *memo, uint64_t key, uint32_t value);

static inline uint64_t cgt_memo_pair(uint32_t a, uint32_t b)
{
    return (uint64_t)a << 32 | b;
}
