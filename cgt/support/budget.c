#include "cgt/support/budget.h"

#include "cgt/support/machine.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define FRAME_BYTES 1024
#define CACHE_LINE 64

// Blocks this large come from the kernel, which zeroes them lazily and takes them back whole.
#define MAPPED_BYTES ((size_t)64 << 10)
#define HUGE_PAGE ((size_t)2 << 20)

struct cgt_budget {
    _Atomic int64_t deadline;
    _Atomic cgt_stop stop; // for time or depth: the other two are read afresh
    atomic_bool cancelled;
    atomic_size_t max_depth;
    atomic_size_t used;
    size_t limit;
};

cgt_budget *cgt_budget_new(size_t memory_limit)
{
    cgt_budget *budget = g_new0(cgt_budget, 1);
    budget->deadline = CGT_NO_DEADLINE;
    budget->limit = memory_limit ? memory_limit : cgt_usable_memory() / 2;
    cgt_budget_set_stack(budget, CGT_DEFAULT_STACK);
    return budget;
}

void cgt_budget_free(cgt_budget *budget)
{
    g_free(budget);
}

void cgt_budget_set_deadline(cgt_budget *budget, int64_t deadline)
{
    budget->deadline = deadline;
    budget->stop = CGT_RUNNING;
}

int64_t cgt_budget_deadline(const cgt_budget *budget)
{
    return budget->deadline;
}

void cgt_budget_set_cancelled(cgt_budget *budget, bool cancelled)
{
    budget->cancelled = cancelled;
}

cgt_stop cgt_budget_stop(cgt_budget *budget)
{
    if (budget->cancelled)
        return CGT_CANCELLED;
    if (budget->used > budget->limit)
        return CGT_OUT_OF_MEMORY;
    int64_t deadline = budget->deadline;
    if (budget->stop == CGT_RUNNING && deadline != CGT_NO_DEADLINE &&
        g_get_monotonic_time() >= deadline)
        return CGT_OUT_OF_TIME;
    return budget->stop;
}

bool cgt_budget_ok(cgt_budget *budget)
{
    return cgt_budget_stop(budget) == CGT_RUNNING;
}

bool cgt_budget_ok_at(cgt_budget *budget, size_t depth)
{
    if (depth > budget->max_depth)
        budget->stop = CGT_TOO_DEEP;
    return cgt_budget_ok(budget);
}

void cgt_budget_set_stack(cgt_budget *budget, size_t bytes)
{
    budget->max_depth = bytes / FRAME_BYTES;
}

void cgt_budget_set_error(cgt_budget *budget, GError **error)
{
    g_autofree char *limit = g_format_size_full(budget->limit, G_FORMAT_SIZE_IEC_UNITS);
    switch (cgt_budget_stop(budget)) {
    case CGT_CANCELLED:
        g_set_error_literal(error, CGT_ERROR, CGT_ERROR_BUDGET, "interrupted");
        break;
    case CGT_OUT_OF_TIME:
        g_set_error_literal(error, CGT_ERROR, CGT_ERROR_BUDGET, "the time limit was reached");
        break;
    case CGT_TOO_DEEP:
        g_set_error_literal(error, CGT_ERROR, CGT_ERROR_BUDGET,
                            "the game is too deep for the stack");
        break;
    default: // memory, which may have been given back while the calculation unwound
        g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET, "the memory limit of %s was reached",
                    limit);
    }
}

void cgt_budget_charge(cgt_budget *budget, size_t bytes)
{
    budget->used += bytes;
}

void cgt_budget_refund(cgt_budget *budget, size_t bytes)
{
    budget->used -= bytes;
}

size_t cgt_budget_memory_used(const cgt_budget *budget)
{
    return budget->used;
}

size_t cgt_budget_memory_limit(const cgt_budget *budget)
{
    return budget->limit;
}

size_t cgt_budget_memory_left(const cgt_budget *budget)
{
    size_t used = budget->used;
    return used < budget->limit ? budget->limit - used : 0;
}

static char *map_pages(size_t bytes)
{
    void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return block == MAP_FAILED ? NULL : block;
}

// Huge pages spare a table most of its page faults and TLB misses, if it is aligned to them.
static void *map_huge_pages(size_t bytes)
{
    char *start = map_pages(bytes + HUGE_PAGE);
    if (!start)
        return NULL;
    size_t before = -(uintptr_t)start % HUGE_PAGE;
    if (before)
        munmap(start, before);
    munmap(start + before + bytes, HUGE_PAGE - before);
#ifdef MADV_HUGEPAGE
    madvise(start + before, bytes, MADV_HUGEPAGE);
#endif
    return start + before;
}

static size_t round_up(size_t bytes, size_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

static void *take_zeroed(size_t bytes)
{
    if (bytes >= HUGE_PAGE)
        return map_huge_pages(round_up(bytes, (size_t)sysconf(_SC_PAGESIZE)));
    if (bytes >= MAPPED_BYTES)
        return map_pages(bytes);
    void *block = aligned_alloc(CACHE_LINE, round_up(MAX(bytes, 1), CACHE_LINE));
    return block ? memset(block, 0, bytes) : NULL;
}

void *cgt_budget_alloc(cgt_budget *budget, size_t bytes)
{
    void *block = take_zeroed(bytes);
    if (!block)
        g_error("the system refused %zu bytes: set a lower memory limit", bytes);
    cgt_budget_charge(budget, bytes);
    return block;
}

void *cgt_budget_try_alloc(cgt_budget *budget, size_t bytes)
{
    void *block = bytes <= cgt_budget_memory_left(budget) ? take_zeroed(bytes) : NULL;
    if (block)
        cgt_budget_charge(budget, bytes);
    return block;
}

void cgt_budget_release(cgt_budget *budget, void *block, size_t bytes)
{
    if (!block)
        return;
    if (bytes >= MAPPED_BYTES)
        munmap(block, bytes);
    else
        free(block);
    cgt_budget_refund(budget, bytes);
}

// Only Linux promises zeros after MADV_DONTNEED. Fresh pages in the same place do it anywhere.
static bool drop_pages(void *block, size_t bytes)
{
#ifdef __linux__
    return madvise(block, bytes, MADV_DONTNEED) == 0;
#else
    return mmap(block, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1,
                0) != MAP_FAILED;
#endif
}

bool cgt_budget_blank(cgt_budget *budget, void *block, size_t bytes)
{
    if (bytes < MAPPED_BYTES || !drop_pages(block, bytes))
        return false;
    cgt_budget_refund(budget, bytes);
    return true;
}
