#include "cgt/support/arena.h"

#include "cgt/support/pages.h"

#define PAGE_UNITS ((size_t)1 << CGT_ARENA_PAGE_BITS)
#define PAGE_BYTES (PAGE_UNITS * CGT_ARENA_UNIT)
#define TABLE_BYTES (CGT_ARENA_PAGES * sizeof(char *))
#define LEASE_UNITS 256

// An arena starts with one page, so that small queries stay small, and then grows by huge pages.
#define BLOCK_PAGES 8

// Calculations are stopped this far before references run out, which leaves them room to unwind.
#define SPARE_PAGES 4096

typedef struct {
    char *start;
    size_t bytes;
} block;

static size_t units_for(size_t bytes)
{
    return (bytes + CGT_ARENA_UNIT - 1) / CGT_ARENA_UNIT;
}

static void add_block(cgt_arena *arena, size_t units)
{
    size_t first = arena->unleased.end / PAGE_UNITS;
    bool roomy = first && cgt_budget_memory_left(arena->budget) > PAGE_BYTES * BLOCK_PAGES * 8;
    size_t count = MAX((units + PAGE_UNITS - 1) / PAGE_UNITS, roomy ? BLOCK_PAGES : 1);
    if (first + count > CGT_ARENA_PAGES)
        g_error("a calculation went on after its memory ran out");
    if (first + count > CGT_ARENA_PAGES - SPARE_PAGES && !arena->surcharge) {
        arena->surcharge = MIN(cgt_budget_memory_cap(arena->budget), SIZE_MAX / 4);
        cgt_budget_charge(arena->budget, arena->surcharge);
    }
    block added = {cgt_budget_alloc(arena->budget, count * PAGE_BYTES), count * PAGE_BYTES};
    g_array_append_val(arena->blocks, added);
    for (size_t i = 0; i < count; i++)
        arena->pages[first + i] = added.start + i * PAGE_BYTES;
    arena->unleased =
        (cgt_lease){(cgt_ref)(first * PAGE_UNITS), (cgt_ref)((first + count) * PAGE_UNITS)};
}

void cgt_arena_init(cgt_arena *arena, cgt_budget *budget, size_t reserved)
{
    *arena = (cgt_arena){.pages = cgt_budget_alloc(budget, TABLE_BYTES),
                         .budget = budget,
                         .blocks = g_array_new(FALSE, FALSE, sizeof(block))};
    // Only the start of the table is ever touched: a word for each page that is charged.
    cgt_budget_waive(budget, TABLE_BYTES);
    pthread_mutex_init(&arena->lock, NULL);
    add_block(arena, 1);
    arena->unleased.next = (cgt_ref)units_for(MAX(reserved, 1));
}

void cgt_arena_clear(cgt_arena *arena)
{
    for (guint i = 0; i < arena->blocks->len; i++) {
        const block *each = &g_array_index(arena->blocks, block, i);
        cgt_budget_release(arena->budget, each->start, each->bytes);
    }
    g_array_unref(arena->blocks);
    cgt_pages_give_back(arena->pages, TABLE_BYTES);
    cgt_budget_refund(arena->budget, arena->surcharge);
    pthread_mutex_destroy(&arena->lock);
}

static cgt_ref take_unleased(cgt_arena *arena, size_t units)
{
    pthread_mutex_lock(&arena->lock);
    if (arena->unleased.next + units > arena->unleased.end)
        add_block(arena, units);
    cgt_ref ref = arena->unleased.next;
    arena->unleased.next += (cgt_ref)units;
    pthread_mutex_unlock(&arena->lock);
    return ref;
}

cgt_ref cgt_arena_take(cgt_arena *arena, cgt_lease *lease, size_t bytes)
{
    size_t units = units_for(bytes);
    if (lease->next + units > lease->end) {
        if (units > LEASE_UNITS / 4)
            return take_unleased(arena, units);
        lease->next = take_unleased(arena, LEASE_UNITS);
        lease->end = lease->next + LEASE_UNITS;
    }
    cgt_ref ref = lease->next;
    lease->next += (cgt_ref)units;
    return ref;
}
