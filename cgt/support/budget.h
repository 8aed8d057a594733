// The time, memory and stack that a calculation may use. Every function is thread-safe.
//
// Long calculations poll cgt_budget_ok() and unwind when it fails. Small allocations never fail:
// they are charged, and the next poll stops the work. Nothing computed before a stop is lost.
#pragma once

#include "cgt/support/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cgt_budget cgt_budget;

typedef enum {
    CGT_RUNNING,
    CGT_OUT_OF_TIME,
    CGT_OUT_OF_MEMORY,
    CGT_TOO_DEEP,
    CGT_CANCELLED,
    CGT_TOO_LARGE, // never the budget's own: for callers whose problem is past a size limit
} cgt_stop;

#define CGT_NO_DEADLINE INT64_MAX

// The stack of a helper thread, and of a caller unless it says otherwise. A larger one serves only
// the calculator's deep games: a helper's depth is bounded by the squares of a board.
#define CGT_DEFAULT_STACK ((size_t)4 << 20)

// A limit of 0 bytes means half of cgt_usable_memory().
cgt_budget *cgt_budget_new(size_t memory_limit);
void cgt_budget_free(cgt_budget *budget);

// Deadlines are on g_get_monotonic_time()'s clock. Setting one clears a stop for time or depth,
// so that a step can have a shorter deadline than the job around it.
void cgt_budget_set_deadline(cgt_budget *budget, int64_t deadline);
int64_t cgt_budget_deadline(const cgt_budget *budget);

// Safe in a signal handler. Holds until it is called with false.
void cgt_budget_set_cancelled(cgt_budget *budget, bool cancelled);

// Reads the clock, which takes about 30 ns.
bool cgt_budget_ok(cgt_budget *budget);
cgt_stop cgt_budget_stop(cgt_budget *budget);

// As cgt_budget_ok(), for a recursion `depth` calls deep, of at most a kilobyte of stack each.
bool cgt_budget_ok_at(cgt_budget *budget, size_t depth);
void cgt_budget_set_stack(cgt_budget *budget, size_t bytes);

// Sets CGT_ERROR_BUDGET, with a message that names what ran out.
void cgt_budget_set_error(cgt_budget *budget, GError **error);

void cgt_budget_charge(cgt_budget *budget, size_t bytes);
void cgt_budget_refund(cgt_budget *budget, size_t bytes);
size_t cgt_budget_memory_used(const cgt_budget *budget);
size_t cgt_budget_memory_limit(const cgt_budget *budget);
size_t cgt_budget_memory_left(const cgt_budget *budget);

// Zeroed, charged and aligned to a cache line; pages are touched on first use. The try form, for
// a table that can be smaller, returns NULL in place of going over the limit.
void *cgt_budget_alloc(cgt_budget *budget, size_t bytes);
void *cgt_budget_try_alloc(cgt_budget *budget, size_t bytes);
void cgt_budget_release(cgt_budget *budget, void *block, size_t bytes);

// Gives back the pages of a block that other threads may still be reading: they will see zeros.
// False if the block is too small for that. If true, charge its bytes again before releasing it.
bool cgt_budget_blank(cgt_budget *budget, void *block, size_t bytes);
