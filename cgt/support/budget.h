// Keeps account of the work and the memory that calculations use, and stops them at a limit.
//
// A limit is a value, which each step is given and may narrow for its own steps (limit.h). The
// inner loops take no limit: they poll the budget, which obeys the limit that was last entered.
// Once a poll has failed, all fail until that limit is left, and leaving it says why. Nothing that
// was computed before a stop is lost.
//
// Every function is thread-safe, except that a limit is entered and left while one thread is at
// work.
#pragma once

#include "cgt/support/error.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct cgt_budget cgt_budget;

typedef enum {
    CGT_RUNNING,
    CGT_OUT_OF_TIME,
    CGT_OUT_OF_NODES,
    CGT_OUT_OF_MEMORY,
    CGT_TOO_DEEP,
    CGT_CANCELLED,
    CGT_TOO_LARGE, // never the budget's own: for callers whose problem is past a size limit
} cgt_stop;

// The stack that callers are taken to have, unless they say otherwise.
#define CGT_DEFAULT_STACK ((size_t)4 << 20)

// A cap of 0 bytes means half of what the machine, its control group and ulimit allow.
cgt_budget *cgt_budget_new(size_t memory_cap);
void cgt_budget_free(cgt_budget *budget);
void cgt_budget_set_cap(cgt_budget *budget, size_t memory_cap);
void cgt_budget_set_stack(cgt_budget *budget, size_t bytes);

// ---- Limits

#define CGT_NO_DEADLINE INT64_MAX
#define CGT_NO_LAST_NODE UINT64_MAX

// Where work must end. A node is a unit of work, of which a core does a few million a second.
typedef struct {
    cgt_budget *budget;
    int64_t deadline;             // on g_get_monotonic_time()'s clock
    uint64_t last_node;           // on cgt_budget_nodes()'s count
    size_t memory;                // the most that may be in use
    const atomic_bool *cancelled; // may be NULL
    bool by_nodes;                // whether it is shared out by nodes, and not by time
} cgt_limit;

// Only the memory cap. A new budget obeys this.
cgt_limit cgt_no_limit(cgt_budget *budget);

// Why no work could start under the limit now, or CGT_RUNNING.
cgt_stop cgt_limit_stop(cgt_limit limit);

// What cgt_leave() puts back.
typedef struct {
    cgt_limit outer;
    cgt_stop outer_stop;
} cgt_scope;

cgt_scope cgt_enter(cgt_limit limit);

// Returns what stopped a poll since cgt_enter(), or CGT_RUNNING if none failed.
cgt_stop cgt_leave(cgt_scope scope);

// The limit that was last entered.
cgt_limit cgt_budget_limit(const cgt_budget *budget);

// ---- Polling

// Counts the nodes, and says whether to go on. It reads the clock, which takes about 30 ns.
bool cgt_budget_spend(cgt_budget *budget, uint64_t nodes);

static inline bool cgt_budget_ok(cgt_budget *budget)
{
    return cgt_budget_spend(budget, 1);
}

// As cgt_budget_ok(), for a recursion `depth` calls deep, of at most a kilobyte of stack each.
bool cgt_budget_ok_at(cgt_budget *budget, size_t depth);

// A poll that counts no node, and gives the reason.
cgt_stop cgt_budget_stop(cgt_budget *budget);

// They are counted only under a limit on them, since threads would contend for the count.
uint64_t cgt_budget_nodes(const cgt_budget *budget);

// While this is set, every limit counts as cancelled. It is for a fault that ends all work.
void cgt_budget_halt(cgt_budget *budget, bool halted);

// Has polls call `watcher` about ten times a second, on the thread that entered the limit. Not
// while work is going on. NULL removes it.
void cgt_budget_watch(cgt_budget *budget, void (*watcher)(void *context), void *context);

// These set CGT_ERROR_BUDGET, with a message that names what ran out.
void cgt_set_stop_error(const cgt_budget *budget, cgt_stop stop, GError **error);
void cgt_budget_set_error(cgt_budget *budget, GError **error);

// ---- Memory
//
// Small allocations never fail: they are charged, and the next poll stops the work. So that the
// system does not refuse one, which would end the process, the budget keeps checking that it would
// grant a margin more, and stops the work as soon as it would not.

// For memory that comes from GLib or GMP.
void cgt_budget_charge(cgt_budget *budget, size_t bytes);
void cgt_budget_refund(cgt_budget *budget, size_t bytes);

size_t cgt_budget_memory_used(const cgt_budget *budget);
size_t cgt_budget_memory_cap(const cgt_budget *budget);
size_t cgt_budget_memory_left(const cgt_budget *budget); // under the present limit

// Whether the system would grant this much and the margin.
bool cgt_budget_can_take(const cgt_budget *budget, size_t bytes);

// Makes the next allocation check the margin, after a pause in which others may have taken it.
void cgt_budget_doubt_margin(cgt_budget *budget);

// Zeroed, charged and aligned to a cache line. The try form, for a table that can be smaller,
// returns NULL in place of going over the limit or into the margin.
void *cgt_budget_alloc(cgt_budget *budget, size_t bytes);
void *cgt_budget_try_alloc(cgt_budget *budget, size_t bytes);
void cgt_budget_release(cgt_budget *budget, void *block, size_t bytes);

// Stops charging for a block whose pages are untouched, or blank again. Give such a block back with
// cgt_pages_give_back().
void cgt_budget_waive(cgt_budget *budget, size_t bytes);
