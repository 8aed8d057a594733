#include "regions/value/evaluator.h"

#include "cgt/core/number.h"
#include "cgt/support/thread.h"
#include "regions/board/cut.h"
#include "regions/value/large_room.h"
#include "regions/value/value_search.h"

// A thread costs about as much as a few hundred rooms, so a small job never starts one.
#define ROOMS_BEFORE_HELP 1024

// What valuing one room counts as, against a limit on nodes.
#define NODES_PER_ROOM 4

struct amz_evaluator {
    cgt_store *store;
    amz_value_source source;
    void *source_context;
    amz_placement_cache cache;
    cgt_pool large_rooms;
    pthread_mutex_t lock;
    GPtrArray *idle; // of amz_value_search, kept between calls for their leases and fillers
    _Atomic uint64_t rooms_valued;
};

// The valuing of one placement.
typedef struct {
    amz_evaluator *evaluator;
    amz_placement placement;
    int threads;
    GArray *helpers; // of pthread_t; NULL until they are started
    atomic_int seats_taken;
    atomic_bool over;
} job;

// One call from outside.
typedef struct {
    amz_evaluator *evaluator;
    amz_value_search *search;
    int threads;
} request;

amz_evaluator *amz_evaluator_new(cgt_store *store)
{
    cgt_budget *budget = cgt_store_budget(store);
    amz_evaluator *evaluator = cgt_budget_alloc(budget, sizeof *evaluator);
    evaluator->store = store;
    amz_placement_cache_init(&evaluator->cache, budget);
    cgt_pool_init(&evaluator->large_rooms, budget, sizeof(cgt_game), 0);
    pthread_mutex_init(&evaluator->lock, NULL);
    evaluator->idle = g_ptr_array_new();
    return evaluator;
}

void amz_evaluator_free(amz_evaluator *evaluator)
{
    if (!evaluator)
        return;
    cgt_budget *budget = cgt_store_budget(evaluator->store);
    for (guint i = 0; i < evaluator->idle->len; i++) {
        amz_value_search *search = g_ptr_array_index(evaluator->idle, i);
        amz_territory_solver_free(search->territory_solver);
        cgt_budget_release(budget, search, sizeof *search);
    }
    g_ptr_array_unref(evaluator->idle);
    pthread_mutex_destroy(&evaluator->lock);
    cgt_pool_clear(&evaluator->large_rooms);
    amz_placement_cache_clear(&evaluator->cache);
    cgt_budget_release(budget, evaluator, sizeof *evaluator);
}

cgt_store *amz_evaluator_store(const amz_evaluator *evaluator)
{
    return evaluator->store;
}

void amz_evaluator_set_source(amz_evaluator *evaluator, amz_value_source source, void *context)
{
    evaluator->source = source;
    evaluator->source_context = context;
}

uint64_t amz_evaluator_rooms_valued(const amz_evaluator *evaluator)
{
    return evaluator->rooms_valued + cgt_pool_size(&evaluator->large_rooms);
}

static amz_value_search *take_search(amz_evaluator *evaluator)
{
    GPtrArray *idle = evaluator->idle;
    pthread_mutex_lock(&evaluator->lock);
    amz_value_search *search = idle->len ? g_ptr_array_steal_index_fast(idle, idle->len - 1) : NULL;
    pthread_mutex_unlock(&evaluator->lock);
    if (!search) {
        cgt_budget *budget = cgt_store_budget(evaluator->store);
        search = cgt_budget_alloc(budget, sizeof *search);
        search->store = evaluator->store;
        search->cache = &evaluator->cache;
        search->territory_solver = amz_territory_solver_new(budget);
    }
    search->source = evaluator->source;
    search->source_context = evaluator->source_context;
    return search;
}

static void return_search(amz_evaluator *evaluator, amz_value_search *search)
{
    pthread_mutex_lock(&evaluator->lock);
    g_ptr_array_add(evaluator->idle, search);
    pthread_mutex_unlock(&evaluator->lock);
}

static void count_rooms(amz_evaluator *evaluator, amz_value_search *search)
{
    if (search->rooms_valued)
        evaluator->rooms_valued += search->rooms_valued;
    search->rooms_valued = 0;
}

static void start_helpers(job *work);

static bool carry_on(amz_value_search *search)
{
    job *work = search->job;
    if (search->rooms_valued >= ROOMS_BEFORE_HELP) {
        count_rooms(work->evaluator, search);
        if (!search->seat && work->threads > 1) {
            search->seat = 1;
            start_helpers(work);
        }
    }
    return !work->over && cgt_budget_spend(cgt_store_budget(search->store),
                                           (uint64_t)AMZ_ROOMS_PER_POLL * NODES_PER_ROOM);
}

static cgt_game do_job(job *work, amz_value_search *search, int seat)
{
    search->carry_on = carry_on;
    search->job = work;
    search->seat = seat;
    cgt_game value = amz_search_value(search, work->placement);
    search->job = NULL;
    count_rooms(work->evaluator, search);
    return value;
}

static void *help(void *argument)
{
    job *work = argument;
    amz_value_search *search = take_search(work->evaluator);
    do_job(work, search, ++work->seats_taken);
    return_search(work->evaluator, search);
    return NULL;
}

// If the system refuses a thread, the job is done by fewer.
static void start_helpers(job *work)
{
    work->helpers = g_array_new(FALSE, FALSE, sizeof(pthread_t));
    const cgt_budget *budget = cgt_store_budget(work->evaluator->store);
    pthread_t thread;
    for (int i = 1;
         i < work->threads && cgt_start_helper(budget, &thread, work->helpers->len, help, work);
         i++)
        g_array_append_val(work->helpers, thread);
}

static cgt_game placement_value(const request *call, amz_placement placement)
{
    job work = {call->evaluator, placement, call->threads, NULL, 1, false};
    cgt_game value = do_job(&work, call->search, 0);
    if (work.helpers) {
        work.over = true;
        for (guint i = 0; i < work.helpers->len; i++)
            pthread_join(g_array_index(work.helpers, pthread_t, i), NULL);
        g_array_unref(work.helpers);
    }
    return value;
}

static cgt_game sum_of_parts(void *context, const amz_room *room);

static cgt_game part_value(request *call, const amz_room *room)
{
    amz_evaluator *evaluator = call->evaluator;
    if (!room->empty)
        return CGT_ZERO;
    if (amz_room_has_shape(room))
        return placement_value(
            call, amz_atlas_place(&evaluator->cache.atlas, &call->search->lease, room));
    if (amz_room_is_contested(room))
        return amz_large_room_value(evaluator->store, &evaluator->large_rooms, room,
                                    (amz_valuer){sum_of_parts, call});
    int moves = amz_territory_moves(call->search->territory_solver, room);
    if (moves < 0)
        return CGT_NONE;
    return cgt_integer(evaluator->store, room->amazons[AMZ_BLACK] ? moves : -moves);
}

static cgt_game sum_of_parts(void *context, const amz_room *room)
{
    request *call = context;
    cgt_game sum = CGT_ZERO;
    for (amz_room rest = *room, part; sum && amz_take_room(&rest, &part);)
        sum = cgt_add(call->evaluator->store, sum, part_value(call, &part));
    return sum;
}

cgt_game amz_room_value(amz_evaluator *evaluator, const amz_room *room, int threads)
{
    request call = {evaluator, take_search(evaluator), threads};
    cgt_game value = sum_of_parts(&call, room);
    return_search(evaluator, call.search);
    return value;
}

static cgt_game value_alone(void *evaluator, const amz_room *room)
{
    return amz_room_value(evaluator, room, 1);
}

amz_valuer amz_evaluator_valuer(amz_evaluator *evaluator)
{
    return (amz_valuer){value_alone, evaluator};
}

bool amz_room_is_valued(amz_evaluator *evaluator, const amz_room *room)
{
    if (!amz_room_has_shape(room))
        return false;
    amz_value_search *search = take_search(evaluator);
    bool valued =
        amz_is_cached(search, amz_atlas_place(&evaluator->cache.atlas, &search->lease, room));
    return_search(evaluator, search);
    return valued;
}
