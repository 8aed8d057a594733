// Many questions at once. A position for each thread is far quicker than all threads on each.
#include "cgt/support/thread.h"
#include "src/api/context.h"
#include "src/api/convert.h"

#define WAIT_MICROSECONDS 1000

typedef struct {
    amazons_context *context;
    const amazons_position *const *positions;
    size_t count;
    amazons_goal goal;
    amazons_verdict **verdicts;

    size_t memory; // for each thread
    int threads;   // likewise
    atomic_size_t next, finished_threads;
    _Atomic(GError *) error;
} batch;

static void *work_through(void *data)
{
    batch *work = data;
    const amazons_context *parent = work->context;
    amazons_context *own = amazons_context_new(work->memory, work->threads);
    own->parent = parent;
    own->allowance = parent->allowance;
    own->options.exact_limit = parent->options.exact_limit;
    own->database_path = g_strdup(parent->database_path);
    for (size_t i; !work->error && (i = work->next++) < work->count;) {
        const amazons_position *position = work->positions[i];
        GError *error = NULL, *none = NULL;
        work->verdicts[i] =
            amazons_solve(own, position, amazons_position_to_move(position), work->goal, &error);
        if (error && !atomic_compare_exchange_strong(&work->error, &none, error))
            g_error_free(error);
    }
    amazons_context_free(own);
    work->finished_threads++;
    return NULL;
}

static cgt_stop share_out(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    (void)error;
    batch *work = data;
    size_t wanted = MIN((size_t)analyser->threads, work->count), started = 0;
    work->memory = MAX(cgt_budget_memory_left(limit.budget) / wanted, 1);
    work->threads = analyser->threads / (int)wanted;
    analyser->stage = AMZ_STAGE_VERDICT;
    g_autofree pthread_t *helpers = g_new(pthread_t, wanted);
    while (started < wanted &&
           cgt_start_helper(limit.budget, &helpers[started], started, work_through, work))
        started++;
    if (!started)
        work_through(work);
    // This thread only polls, which is what makes the context report its progress.
    while (work->finished_threads < started) {
        cgt_budget_spend(limit.budget, 0);
        g_usleep(WAIT_MICROSECONDS);
    }
    for (size_t i = 0; i < started; i++)
        pthread_join(helpers[i], NULL);
    return CGT_RUNNING;
}

bool amazons_solve_many(amazons_context *context, const amazons_position *const *positions,
                        size_t count, amazons_goal goal, amazons_verdict **verdicts, GError **error)
{
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        verdicts[i] = NULL;
        ok = ok &&
             amz_require(positions[i]->side_known, "each position must have a side to move", error);
    }
    batch work = {context, positions, count, goal, .verdicts = verdicts};
    ok = ok && (!count || amz_context_run(context, share_out, &work, error));
    GError *failure = work.error;
    if (ok && failure)
        g_propagate_error(error, failure);
    else
        g_clear_error(&failure);
    ok = ok && !work.error;
    for (size_t i = 0; i < count && !ok; i++)
        g_clear_pointer(&verdicts[i], amazons_verdict_free);
    return ok;
}
