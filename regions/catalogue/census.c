#include "regions/catalogue/census.h"

#include "cgt/core/number.h"
#include "cgt/support/thread.h"
#include "regions/territory/territory.h"

#include <stdatomic.h>

enum { LEAST_BATCH = 64, LARGEST_BATCH = 1 << 17, LARGEST_CHUNK = 256 };

// One batch while it is being valued.
typedef struct {
    const amz_census *census;
    cgt_budget *budget;
    GArray *entries; // of amz_entry
    size_t shape_count;
    size_t chunk; // how many entries a thread takes at once
    atomic_size_t next;
    atomic_bool failed;
    GError *error; // belongs to whoever sets `failed`
} shift;

static void fail(shift *work, GError *error)
{
    if (atomic_exchange(&work->failed, true))
        g_clear_error(&error);
    else
        work->error = error;
}

// Territories go round the evaluator, which would keep millions that are never asked for again.
static cgt_game value_of(const shift *work, amz_territory_solver *territory_solver,
                         const amz_entry *entry, GError **error)
{
    const amz_census *census = work->census;
    if (census->value)
        return census->value(census->context, entry, error);
    if (amz_room_is_contested(&entry->room))
        return amz_room_value(census->evaluator, &entry->room, 1);
    int moves = amz_territory_moves(territory_solver, &entry->room);
    if (moves < 0)
        return CGT_NONE;
    return cgt_integer(amz_evaluator_store(census->evaluator),
                       entry->room.amazons[AMZ_BLACK] ? moves : -moves);
}

static void *value_entries(void *data)
{
    shift *work = data;
    amz_territory_solver *territory_solver = amz_territory_solver_new(work->budget);
    for (size_t start = atomic_fetch_add(&work->next, work->chunk); start < work->entries->len;
         start = atomic_fetch_add(&work->next, work->chunk)) {
        size_t end = MIN(start + work->chunk, work->entries->len);
        for (size_t i = start; i < end && !atomic_load(&work->failed); i++) {
            amz_entry *entry = &g_array_index(work->entries, amz_entry, i);
            GError *error = NULL;
            entry->value = value_of(work, territory_solver, entry, &error);
            if (entry->value == CGT_NONE)
                fail(work, error);
        }
    }
    amz_territory_solver_free(territory_solver);
    return NULL;
}

// Lists whole shapes from `*shape` on, until there are `wanted` rooms.
static void list_entries(shift *work, size_t *shape, size_t wanted)
{
    const amz_census *census = work->census;
    g_autoptr(GArray) rooms = g_array_new(false, false, sizeof(amz_room));
    for (; *shape < census->list.count && work->entries->len < wanted; *shape += census->step) {
        g_array_set_size(rooms, 0);
        if (!amz_class_placements(census->class, census->list.shapes[*shape], work->budget,
                                  rooms)) {
            fail(work, NULL);
            break;
        }
        for (size_t i = 0; i < rooms->len; i++) {
            amz_entry entry = {g_array_index(rooms, amz_room, i), *shape, CGT_NONE};
            g_array_append_val(work->entries, entry);
        }
        work->shape_count++;
    }
    work->chunk = CLAMP(work->entries->len / (32 * (size_t)census->threads), 1, LARGEST_CHUNK);
}

// Values one batch, while the caller's thread first hands over the one before it.
static void run_shift(shift *work, const amz_census_batch *before)
{
    const amz_census *census = work->census;
    pthread_t *helpers = g_new(pthread_t, (size_t)census->threads);
    size_t started = 0;
    for (size_t i = 1; i < (size_t)census->threads && i < work->entries->len; i++)
        started += cgt_start_helper(work->budget, &helpers[started], started, value_entries, work);
    GError *error = NULL;
    if (before->shape_count && !census->take(census->context, before, &error))
        fail(work, error);
    value_entries(work);
    for (size_t i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
    g_free(helpers);
}

// Aims at batches of about a second, so that little is lost if the process dies.
static size_t next_batch_size(size_t size, int64_t microseconds, size_t largest)
{
    if (microseconds < G_USEC_PER_SEC / 2)
        size *= 2;
    else if (microseconds > 2 * G_USEC_PER_SEC)
        size /= 2;
    return MAX(LEAST_BATCH, MIN(size, largest));
}

bool amz_census_run(const amz_census *census, GError **error)
{
    cgt_budget *budget = cgt_store_budget(amz_evaluator_store(census->evaluator));
    size_t largest = MIN(LARGEST_BATCH, cgt_budget_memory_cap(budget) / 64 / sizeof(amz_entry));
    g_autoptr(GArray) current = g_array_new(false, false, sizeof(amz_entry));
    g_autoptr(GArray) previous = g_array_new(false, false, sizeof(amz_entry));
    amz_census_batch before = {0};
    size_t shape = census->first, wanted = LEAST_BATCH;
    do {
        int64_t start = g_get_monotonic_time();
        shift work = {.census = census, .budget = budget, .entries = g_array_set_size(current, 0)};
        list_entries(&work, &shape, wanted);
        if (work.shape_count && !cgt_budget_ok(budget))
            fail(&work, NULL);
        size_t bytes = (current->len + previous->len) * sizeof(amz_entry);
        cgt_budget_charge(budget, bytes);
        run_shift(&work, &before);
        if (work.error)
            g_propagate_error(error, work.error);
        else if (work.failed)
            cgt_budget_set_error(budget, error);
        cgt_budget_refund(budget, bytes);
        if (work.failed)
            return false;
        before = (amz_census_batch){(const amz_entry *)(void *)current->data, current->len,
                                    work.shape_count};
        current = previous;
        previous = work.entries;
        wanted = next_batch_size(wanted, g_get_monotonic_time() - start, largest);
    } while (before.shape_count);
    return true;
}
