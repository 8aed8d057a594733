#include "cgt/support/budget.h"

#include "cgt/support/machine.h"
#include "cgt/support/pages.h"

#include <pthread.h>

#define FRAME_BYTES 1024
#define WATCH_INTERVAL (G_USEC_PER_SEC / 10)

// The margin covers what a calculation allocates while it unwinds, and what is never charged.
#define LEAST_MARGIN ((size_t)6 << 20)
#define MARGIN_DIVISOR 8

// The margin is checked whenever the memory in use has grown by this much, or by this part.
#define LEAST_GROWTH ((size_t)256 << 10)
#define GROWTH_DIVISOR 32

struct cgt_budget {
    cgt_limit limit;
    _Atomic cgt_stop stop;
    atomic_bool halted, refused;
    size_t cap, max_depth;

    void (*watcher)(void *context);
    void *watcher_context;
    pthread_t owner;
    int64_t next_watch;

    atomic_size_t used, next_check;
    atomic_size_t on_heap; // the part of `used` that GLib or GMP holds
    _Atomic uint64_t nodes;
};

cgt_budget *cgt_budget_new(size_t memory_cap)
{
    cgt_budget *budget = g_new0(cgt_budget, 1);
    budget->limit = cgt_no_limit(budget);
    cgt_budget_set_cap(budget, memory_cap);
    budget->owner = pthread_self();
    cgt_budget_set_stack(budget, CGT_DEFAULT_STACK);
    return budget;
}

void cgt_budget_free(cgt_budget *budget)
{
    g_free(budget);
}

void cgt_budget_set_cap(cgt_budget *budget, size_t memory_cap)
{
    budget->limit.memory = budget->cap = memory_cap ? memory_cap : cgt_usable_memory() / 2;
}

void cgt_budget_set_stack(cgt_budget *budget, size_t bytes)
{
    budget->max_depth = bytes / FRAME_BYTES;
}

// ---- The margin

// GLib's arrays and hash tables grow by doubling, with the old and the new side by side.
bool cgt_budget_can_take(const cgt_budget *budget, size_t bytes)
{
    return cgt_pages_available(bytes + LEAST_MARGIN + budget->used / MARGIN_DIVISOR +
                               2 * budget->on_heap);
}

static void check_margin(cgt_budget *budget)
{
    size_t used = budget->used;
    budget->refused = !cgt_budget_can_take(budget, 0);
    budget->next_check = used + MAX(LEAST_GROWTH, used / GROWTH_DIVISOR);
}

void cgt_budget_doubt_margin(cgt_budget *budget)
{
    atomic_store_explicit(&budget->next_check, 0, memory_order_relaxed);
}

// ---- Limits

cgt_limit cgt_no_limit(cgt_budget *budget)
{
    return (cgt_limit){budget, CGT_NO_DEADLINE, CGT_NO_LAST_NODE, .memory = budget->cap};
}

static inline cgt_stop reason_to_stop(const cgt_limit *limit)
{
    const cgt_budget *budget = limit->budget;
    if (budget->halted || (limit->cancelled && *limit->cancelled))
        return CGT_CANCELLED;
    if (budget->used > limit->memory || budget->refused)
        return CGT_OUT_OF_MEMORY;
    if (limit->deadline != CGT_NO_DEADLINE && g_get_monotonic_time() >= limit->deadline)
        return CGT_OUT_OF_TIME;
    return budget->nodes >= limit->last_node ? CGT_OUT_OF_NODES : CGT_RUNNING;
}

cgt_stop cgt_limit_stop(cgt_limit limit)
{
    if (limit.budget->refused)
        check_margin(limit.budget);
    return reason_to_stop(&limit);
}

cgt_scope cgt_enter(cgt_limit limit)
{
    cgt_budget *budget = limit.budget;
    cgt_scope scope = {budget->limit, budget->stop};
    if (budget->refused)
        check_margin(budget);
    budget->limit = limit;
    budget->owner = pthread_self();
    atomic_store_explicit(&budget->stop, CGT_RUNNING, memory_order_relaxed);
    return scope;
}

cgt_stop cgt_leave(cgt_scope scope)
{
    cgt_budget *budget = scope.outer.budget;
    cgt_stop stop = budget->stop;
    budget->limit = scope.outer;
    atomic_store_explicit(&budget->stop, scope.outer_stop, memory_order_relaxed);
    return stop;
}

cgt_limit cgt_budget_limit(const cgt_budget *budget)
{
    return budget->limit;
}

// ---- Polling

// The first reason stands.
static cgt_stop stop_for(cgt_budget *budget, cgt_stop reason)
{
    cgt_stop earlier = CGT_RUNNING;
    return atomic_compare_exchange_strong(&budget->stop, &earlier, reason) ? reason : earlier;
}

cgt_stop cgt_budget_stop(cgt_budget *budget)
{
    cgt_stop stop = budget->stop;
    if (stop != CGT_RUNNING)
        return stop;
    stop = reason_to_stop(&budget->limit);
    return stop == CGT_RUNNING ? stop : stop_for(budget, stop);
}

static void call_watcher(cgt_budget *budget)
{
    if (!pthread_equal(pthread_self(), budget->owner))
        return;
    int64_t now = g_get_monotonic_time();
    if (now < budget->next_watch)
        return;
    budget->next_watch = now + WATCH_INTERVAL;
    budget->watcher(budget->watcher_context);
}

bool cgt_budget_spend(cgt_budget *budget, uint64_t nodes)
{
    if (budget->limit.last_node != CGT_NO_LAST_NODE)
        atomic_fetch_add_explicit(&budget->nodes, nodes, memory_order_relaxed);
    if (budget->watcher)
        call_watcher(budget);
    return cgt_budget_stop(budget) == CGT_RUNNING;
}

bool cgt_budget_ok_at(cgt_budget *budget, size_t depth)
{
    if (depth > budget->max_depth)
        stop_for(budget, CGT_TOO_DEEP);
    return cgt_budget_ok(budget);
}

uint64_t cgt_budget_nodes(const cgt_budget *budget)
{
    return budget->nodes;
}

void cgt_budget_halt(cgt_budget *budget, bool halted)
{
    budget->halted = halted;
}

void cgt_budget_watch(cgt_budget *budget, void (*watcher)(void *context), void *context)
{
    budget->watcher = watcher;
    budget->watcher_context = context;
}

void cgt_set_stop_error(const cgt_budget *budget, cgt_stop stop, GError **error)
{
    static const char *const messages[] = {
        [CGT_OUT_OF_TIME] = "the time limit was reached",
        [CGT_OUT_OF_NODES] = "the node limit was reached",
        [CGT_OUT_OF_MEMORY] = "the system has no more memory to give",
        [CGT_TOO_DEEP] = "the game is too deep for the stack",
        [CGT_CANCELLED] = "interrupted",
        [CGT_TOO_LARGE] = "a room is too large to search",
    };
    g_autofree char *cap = g_format_size_full(budget->cap, G_FORMAT_SIZE_IEC_UNITS);
    if (stop == CGT_OUT_OF_MEMORY && !budget->refused)
        g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET, "the memory limit of %s was reached", cap);
    else
        g_set_error_literal(error, CGT_ERROR, CGT_ERROR_BUDGET, messages[stop]);
}

// Work that gives up with no poll having failed was refused a table that it cannot do without.
void cgt_budget_set_error(cgt_budget *budget, GError **error)
{
    cgt_budget_stop(budget);
    cgt_set_stop_error(budget, stop_for(budget, CGT_OUT_OF_MEMORY), error);
}

// ---- Memory

static void add_used(cgt_budget *budget, size_t bytes)
{
    size_t used = atomic_fetch_add(&budget->used, bytes) + bytes;
    if (used >= budget->next_check && !budget->refused)
        check_margin(budget);
}

void cgt_budget_charge(cgt_budget *budget, size_t bytes)
{
    budget->on_heap += bytes;
    add_used(budget, bytes);
}

void cgt_budget_refund(cgt_budget *budget, size_t bytes)
{
    budget->on_heap -= bytes;
    budget->used -= bytes;
}

size_t cgt_budget_memory_used(const cgt_budget *budget)
{
    return budget->used;
}

size_t cgt_budget_memory_cap(const cgt_budget *budget)
{
    return budget->cap;
}

size_t cgt_budget_memory_left(const cgt_budget *budget)
{
    size_t used = budget->used, most = budget->limit.memory;
    return used < most && !budget->refused ? most - used : 0;
}

void *cgt_budget_alloc(cgt_budget *budget, size_t bytes)
{
    void *block = cgt_pages_take(bytes);
    if (!block)
        g_error("the system refused %zu bytes that it had offered a moment before", bytes);
    add_used(budget, bytes);
    return block;
}

// Twice the size leaves the work that is to use the table some room to do so.
void *cgt_budget_try_alloc(cgt_budget *budget, size_t bytes)
{
    bool fits = bytes <= cgt_budget_memory_left(budget) &&
                cgt_budget_can_take(budget, 2 * bytes + LEAST_MARGIN / 2);
    void *block = fits ? cgt_pages_take(bytes) : NULL;
    if (block)
        add_used(budget, bytes);
    return block;
}

void cgt_budget_release(cgt_budget *budget, void *block, size_t bytes)
{
    if (!block)
        return;
    cgt_pages_give_back(block, bytes);
    cgt_budget_waive(budget, bytes);
}

void cgt_budget_waive(cgt_budget *budget, size_t bytes)
{
    budget->used -= bytes;
}
