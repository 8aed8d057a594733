// Zeroed memory that never moves, named by 30-bit references. It is freed all at once.
#pragma once

#include "cgt/support/budget.h"

#include <pthread.h>

typedef uint32_t cgt_ref;

#define CGT_ARENA_UNIT 16
#define CGT_ARENA_PAGE_BITS 14 // units in a page: 256 KiB
#define CGT_ARENA_PAGES ((size_t)1 << (30 - CGT_ARENA_PAGE_BITS))

// A run of units that one owner hands out without taking the arena's lock. It starts zeroed.
typedef struct {
    cgt_ref next, end;
} cgt_lease;

typedef struct {
    char **pages;
    _Alignas(64) pthread_mutex_t lock;
    cgt_budget *budget;
    GArray *blocks;
    cgt_lease unleased;
    size_t surcharge;
} cgt_arena;

// Reference 0 is never handed out, but `reserved` bytes are usable there.
void cgt_arena_init(cgt_arena *arena, cgt_budget *budget, size_t reserved);
void cgt_arena_clear(cgt_arena *arena);

// Thread-safe, as long as each lease has one user at a time.
cgt_ref cgt_arena_take(cgt_arena *arena, cgt_lease *lease, size_t bytes);

static inline void *cgt_arena_at(const cgt_arena *arena, cgt_ref ref)
{
    size_t offset = ref & ((1U << CGT_ARENA_PAGE_BITS) - 1);
    return arena->pages[ref >> CGT_ARENA_PAGE_BITS] + offset * CGT_ARENA_UNIT;
}
