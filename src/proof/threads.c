#include "src/proof/threads.h"

#include "cgt/support/thread.h"
#include "src/proof/search.h"

// An attempt does this much even after the deadline: it is what finds a move that counting proves.
#define FIRST_POLL 256

#define WORK_PER_EFFORT 100
#define EFFORT_GROWTH 8
#define LAST_EFFORT ((uint64_t)1 << 48)

static void add_worker(amz_threads *threads)
{
    amz_worker *worker = cgt_budget_alloc(threads->shared.budget, sizeof *worker);
    worker->shared = &threads->shared;
    worker->counter = amz_counter_new(threads->shared.budget);
    amz_counter_set_effort(worker->counter, threads->effort);
    g_ptr_array_add(threads->workers, worker);
}

static void free_worker(void *data)
{
    amz_worker *worker = data;
    amz_counter_free(worker->counter);
    amz_scout_free(worker->scout);
    cgt_budget_release(worker->shared->budget, worker, sizeof *worker);
}

void amz_threads_init(amz_threads *threads, amz_evaluator *evaluator,
                      const amz_solver_options *options)
{
    cgt_store *store = amz_evaluator_store(evaluator);
    cgt_budget *budget = cgt_store_budget(store);
    *threads = (amz_threads){.shared = {.evaluator = evaluator,
                                        .store = store,
                                        .budget = budget,
                                        .table = amz_proof_table_new(budget),
                                        .guide = amz_trained_guide(),
                                        .rules = AMZ_ALL_RULES & ~options->rules_off},
                             .workers = g_ptr_array_new_with_free_func(free_worker),
                             .count = MAX(options->threads, 1)};
    add_worker(threads);
}

void amz_threads_clear(amz_threads *threads)
{
    g_ptr_array_unref(threads->workers);
    amz_proof_table_free(threads->shared.table);
    if (!threads->shared.walls)
        return;
    amz_key_table_clear(threads->shared.walls);
    cgt_budget_release(threads->shared.budget, threads->shared.walls, sizeof(amz_key_table));
}

static amz_worker *start(amz_worker *worker, uint64_t work)
{
    worker->stopped = false;
    worker->work_limit = worker->work + MIN(work, UINT64_MAX - worker->work);
    worker->next_poll = worker->work + MIN(work, FIRST_POLL);
    return worker;
}

amz_worker *amz_threads_solo(amz_threads *threads, uint64_t work)
{
    threads->shared.finished = false;
    threads->shared.is_parallel = false;
    return start(amz_threads_worker(threads, 0), work);
}

typedef struct {
    const amz_task *task;
    amz_worker *worker;
    guint index;
    pthread_t thread;
} shift;

static void *work_on(void *data)
{
    const shift *job = data;
    job->task->run(job->worker, job->task->data, job->index);
    job->worker->shared->finished = true;
    return NULL;
}

guint amz_threads_run(amz_threads *threads, const amz_task *task)
{
    guint count = task->is_shared ? (guint)threads->count : 1, started = 1;
    g_autofree shift *jobs = g_new(shift, count);
    jobs[0] = (shift){.task = task, .worker = amz_threads_solo(threads, task->work)};
    threads->shared.is_parallel = count > 1;
    for (; started < count; started++) {
        if (started == threads->workers->len && !cgt_budget_can_take(threads->shared.budget, 0))
            break;
        if (started == threads->workers->len)
            add_worker(threads);
        jobs[started] = (shift){.task = task,
                                .worker = start(amz_threads_worker(threads, started), UINT64_MAX),
                                .index = started};
        if (!cgt_start_helper(threads->shared.budget, &jobs[started].thread, started - 1, work_on,
                              &jobs[started]))
            break;
    }
    work_on(jobs);
    for (guint i = 1; i < started; i++)
        pthread_join(jobs[i].thread, NULL);
    return started;
}

// One thread's result.
typedef struct {
    const amz_attempt *attempt;
    float cost;
    amz_option choice;
} trial;

static void try_claim(amz_worker *worker, void *data, guint index)
{
    trial *own = (trial *)data + index;
    const amz_attempt *attempt = own->attempt;
    amz_effort query = {attempt->mover, AMZ_NO_GUESS, attempt->limit, false};
    if (attempt->mover == AMZ_PROVER) {
        own->cost =
            amz_attack(worker, &attempt->claim, query, attempt->freedom, true, &own->choice).cost;
        return;
    }
    own->cost = amz_prove(worker, &attempt->claim, query).cost;
}

float amz_threads_attempt(amz_threads *threads, const amz_attempt *attempt, amz_option *choice)
{
    g_assert(threads->count > 0);
    g_autofree trial *tries = g_new(trial, (size_t)threads->count);
    for (int i = 0; i < threads->count; i++)
        tries[i] = (trial){.attempt = attempt};
    guint count =
        amz_threads_run(threads, &(amz_task){try_claim, tries, attempt->work, attempt->is_shared});
    const trial *best = tries;
    for (guint i = 1; i < count; i++)
        if (best->cost > 0 && (tries[i].cost == 0 || !amz_threads_worker(threads, i)->stopped))
            best = &tries[i];
    *choice = best->choice;
    return best->cost;
}

void amz_threads_set_effort(amz_threads *threads, uint64_t effort)
{
    if (effort > threads->effort)
        amz_proof_table_forgive(threads->shared.table);
    threads->effort = effort;
    for (guint i = 0; i < threads->workers->len; i++)
        amz_counter_set_effort(amz_threads_worker(threads, i)->counter, effort);
}

uint64_t amz_affordable_effort(uint64_t work_done, bool is_stuck)
{
    return is_stuck ? LAST_EFFORT : work_done / WORK_PER_EFFORT;
}

bool amz_threads_raise_effort(amz_threads *threads, uint64_t affordable)
{
    uint64_t doubts = 0;
    for (guint i = 0; i < threads->workers->len; i++)
        doubts += amz_counter_doubts(amz_threads_worker(threads, i)->counter);
    if (!doubts || threads->effort * EFFORT_GROWTH >= affordable / doubts)
        return false;
    amz_threads_set_effort(threads, threads->effort * EFFORT_GROWTH);
    return true;
}

amz_solver_counters amz_threads_count(const amz_threads *threads)
{
    amz_solver_counters total = {0};
    for (guint i = 0; i < threads->workers->len; i++) {
        const amz_solver_counters *some = &amz_threads_worker(threads, i)->counters;
        total.nodes += some->nodes;
        for (int rule = 0; rule < AMZ_COUNTED_RULES; rule++)
            total.uses[rule] += some->uses[rule];
    }
    return total;
}
