#include "regions/evaluator.h"

#include "cgt/number.h"
#include "cgt/thread.h"
#include "regions/cut.h"
#include "regions/descent.h"
#include "regions/sprawl.h"

// A thread costs about as much as a few hundred rooms, so a small job never starts one.
#define ROOMS_BEFORE_HELP 1024

struct amz_evaluator {
    cgt_store *store;
    amz_value_source source;
    void *source_context;
    amz_notebook book;
    cgt_pool sprawls;
    pthread_mutex_t lock;
    GPtrArray *idle; // of amz_descent, kept between calls for their leases and fillers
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
    amz_descent *descent;
    int threads;
} request;

amz_evaluator *amz_evaluator_new(cgt_store *store)
{
    cgt_budget *budget = cgt_store_budget(store);
    amz_evaluator *evaluator = cgt_budget_alloc(budget, sizeof *evaluator);
    evaluator->store = store;
    amz_notebook_init(&evaluator->book, budget);
    cgt_pool_init(&evaluator->sprawls, budget, sizeof(cgt_game), 0);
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
        amz_descent *descent = g_ptr_array_index(evaluator->idle, i);
        amz_filler_free(descent->filler);
        cgt_budget_release(budget, descent, sizeof *descent);
    }
    g_ptr_array_unref(evaluator->idle);
    pthread_mutex_destroy(&evaluator->lock);
    cgt_pool_clear(&evaluator->sprawls);
    amz_notebook_clear(&evaluator->book);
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
    return evaluator->rooms_valued + cgt_pool_size(&evaluator->sprawls);
}

static amz_descent *take_descent(amz_evaluator *evaluator)
{
    GPtrArray *idle = evaluator->idle;
    pthread_mutex_lock(&evaluator->lock);
    amz_descent *descent = idle->len ? g_ptr_array_steal_index_fast(idle, idle->len - 1) : NULL;
    pthread_mutex_unlock(&evaluator->lock);
    if (!descent) {
        cgt_budget *budget = cgt_store_budget(evaluator->store);
        descent = cgt_budget_alloc(budget, sizeof *descent);
        descent->store = evaluator->store;
        descent->book = &evaluator->book;
        descent->filler = amz_filler_new(budget);
    }
    descent->source = evaluator->source;
    descent->source_context = evaluator->source_context;
    return descent;
}

static void return_descent(amz_evaluator *evaluator, amz_descent *descent)
{
    pthread_mutex_lock(&evaluator->lock);
    g_ptr_array_add(evaluator->idle, descent);
    pthread_mutex_unlock(&evaluator->lock);
}

static void count_rooms(amz_evaluator *evaluator, amz_descent *descent)
{
    if (descent->rooms_valued)
        evaluator->rooms_valued += descent->rooms_valued;
    descent->rooms_valued = 0;
}

static void start_helpers(job *work);

static bool carry_on(amz_descent *descent)
{
    job *work = descent->job;
    if (descent->rooms_valued >= ROOMS_BEFORE_HELP) {
        count_rooms(work->evaluator, descent);
        if (!descent->seat && work->threads > 1) {
            descent->seat = 1;
            start_helpers(work);
        }
    }
    return !work->over && cgt_budget_ok(cgt_store_budget(descent->store));
}

static cgt_game do_job(job *work, amz_descent *descent, int seat)
{
    descent->carry_on = carry_on;
    descent->job = work;
    descent->seat = seat;
    cgt_game value = amz_descend(descent, work->placement);
    descent->job = NULL;
    count_rooms(work->evaluator, descent);
    return value;
}

static void *help(void *argument)
{
    job *work = argument;
    amz_descent *descent = take_descent(work->evaluator);
    do_job(work, descent, ++work->seats_taken);
    return_descent(work->evaluator, descent);
    return NULL;
}

// If the system refuses a thread, the job is done by fewer.
static void start_helpers(job *work)
{
    work->helpers = g_array_new(FALSE, FALSE, sizeof(pthread_t));
    pthread_t thread;
    for (int i = 1; i < work->threads && cgt_start_helper(&thread, work->helpers->len, help, work);
         i++)
        g_array_append_val(work->helpers, thread);
}

static cgt_game placement_value(const request *call, amz_placement placement)
{
    job work = {call->evaluator, placement, call->threads, NULL, 1, false};
    cgt_game value = do_job(&work, call->descent, 0);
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
            call, amz_atlas_place(&evaluator->book.atlas, &call->descent->lease, room));
    if (amz_room_is_contested(room))
        return amz_sprawl_value(evaluator->store, &evaluator->sprawls, room, sum_of_parts, call);
    int moves = amz_territory_moves(call->descent->filler, room);
    if (moves < 0)
        return CGT_NONE;
    return cgt_integer(evaluator->store, room->amazons[AMZ_BLACK] ? moves : -moves);
}

static cgt_game sum_of_parts(void *context, const amz_room *room)
{
    request *call = context;
    cgt_game sum = CGT_ZERO;
    for (amz_room rest = *room, part; sum && amz_room_take_part(&rest, &part);)
        sum = cgt_add(call->evaluator->store, sum, part_value(call, &part));
    return sum;
}

cgt_game amz_room_value(amz_evaluator *evaluator, const amz_room *room, int threads)
{
    request call = {evaluator, take_descent(evaluator), threads};
    cgt_game value = sum_of_parts(&call, room);
    return_descent(evaluator, call.descent);
    return value;
}

static bool check_sizes(const amz_cut *cut, GError **error)
{
    for (guint i = 0; i < cut->regions->len; i++) {
        const amz_region *region = amz_cut_region(cut, i);
        if (!region->fits && region->amazon_count[AMZ_BLACK] + region->amazon_count[AMZ_WHITE]) {
            g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                        "a room spans %dx%d squares, which is past the limit for a value: "
                        "it must fit 10x11, 7x16, 4x31, 3x40 or the like",
                        region->width, region->height);
            return false;
        }
    }
    return true;
}

cgt_game amz_board_value(amz_evaluator *evaluator, const amz_board *board, int threads,
                         GError **error)
{
    amz_cut cut;
    amz_cut_init(&cut, board);
    bool fits = check_sizes(&cut, error);
    cgt_game sum = fits ? CGT_ZERO : CGT_NONE;
    for (guint i = 0; sum && i < cut.regions->len; i++) {
        const amz_region *region = amz_cut_region(&cut, i);
        if (region->fits)
            sum = cgt_add(evaluator->store, sum, amz_room_value(evaluator, &region->room, threads));
    }
    amz_cut_clear(&cut);
    if (fits && !sum)
        cgt_budget_set_error(cgt_store_budget(evaluator->store), error);
    return sum;
}
