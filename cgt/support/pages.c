#include "cgt/support/pages.h"

#include <glib.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define CACHE_LINE 64

// Blocks this large come from the kernel, which zeroes them lazily and takes them back whole.
#define MAPPED_BYTES ((size_t)64 << 10)
#define HUGE_PAGE ((size_t)2 << 20)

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

void *cgt_pages_take(size_t bytes)
{
    if (bytes >= HUGE_PAGE)
        return map_huge_pages(round_up(bytes, (size_t)sysconf(_SC_PAGESIZE)));
    if (bytes >= MAPPED_BYTES)
        return map_pages(bytes);
    void *block = aligned_alloc(CACHE_LINE, round_up(MAX(bytes, 1), CACHE_LINE));
    return block ? memset(block, 0, bytes) : NULL;
}

void cgt_pages_give_back(void *block, size_t bytes)
{
    if (bytes >= MAPPED_BYTES)
        munmap(block, bytes);
    else
        free(block);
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

bool cgt_pages_blank(void *block, size_t bytes)
{
    return bytes >= MAPPED_BYTES && drop_pages(block, bytes);
}

bool cgt_pages_available(size_t bytes)
{
    char *block = map_pages(bytes);
    if (block)
        munmap(block, bytes);
    return block;
}
