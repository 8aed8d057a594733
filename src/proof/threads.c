#include "src/proof/threads.h"

#include "cgt/support/thread.h"
#include "src/proof/search.h"

// Valuing a larger room takes longer than it saves.
#define VALUED_SIZE 4

// An attempt does this much even after the deadline: it is what finds a move that counting proves.
#define FIRST_POLL 256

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
                                        .model = &amz_fitted_model,
                                        .rules = AMZ_ALL_RULES & ~options->rules_off},
                             .workers = g_ptr_array_new_with_free_func(free_worker),
                             .count = MAX(options->threads, 1)};
    amz_threads_set_exact_limit(threads, options->exact_limit);
    add_worker(threads);
}

void amz_threads_set_exact_limit(amz_threads *threads, int exact_limit)
{
    int size = threads->shared.rules & AMZ_RULE_VALUES ? VALUED_SIZE : 0;
    threads->shared.valued_size = exact_limit == AMZ_NO_EXACT_LIMIT ? size : MIN(size, exact_limit);
}

void amz_threads_clear(amz_threads *threads)
{
    g_ptr_array_unref(threads->workers);
    amz_proof_table_free(threads->shared.table);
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
    const amz_attempt *attempt;
    amz_worker *worker;
    pthread_t thread;
    float cost;
    amz_option choice;
} shift;

static void *work_on(void *data)
{
    shift *job = data;
    const amz_attempt *attempt = job->attempt;
    amz_outcome outcome;
    if (attempt->mover == AMZ_PROVER) {
        outcome = amz_attack(job->worker, &attempt->claim, attempt->limit, attempt->may_pass, true,
                             &job->choice);
    } else {
        float guess = amz_guess_cost(job->worker, &attempt->claim, AMZ_DEFENDER, NULL);
        amz_effort query = {AMZ_DEFENDER, MIN(guess, attempt->limit), attempt->limit, false};
        outcome = amz_prove(job->worker, &attempt->claim, query);
    }
    job->cost = outcome.cost;
    job->worker->shared->finished = true;
    return NULL;
}

float amz_threads_attempt(amz_threads *threads, const amz_attempt *attempt, amz_option *choice)
{
    guint count = attempt->is_shared ? (guint)threads->count : 1, started = 1;
    g_autofree shift *jobs = g_new(shift, count);
    jobs[0] = (shift){.attempt = attempt, .worker = amz_threads_solo(threads, attempt->work)};
    threads->shared.is_parallel = count > 1;
    for (; started < count; started++) {
        if (started == threads->workers->len && !cgt_budget_can_take(threads->shared.budget, 0))
            break;
        if (started == threads->workers->len)
            add_worker(threads);
        jobs[started] = (shift){.attempt = attempt,
                                .worker = start(amz_threads_worker(threads, started), UINT64_MAX)};
        if (!cgt_start_helper(threads->shared.budget, &jobs[started].thread, started - 1, work_on,
                              &jobs[started]))
            break;
    }
    work_on(jobs);
    const shift *best = jobs;
    for (const shift *job = jobs + 1; job < jobs + started; job++) {
        pthread_join(job->thread, NULL);
        if (best->cost > 0 && (job->cost == 0 || !job->worker->stopped))
            best = job;
    }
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

uint64_t amz_threads_doubts(const amz_threads *threads)
{
    uint64_t doubts = 0;
    for (guint i = 0; i < threads->workers->len; i++)
        doubts += amz_counter_doubts(amz_threads_worker(threads, i)->counter);
    return doubts;
}

amz_solver_counters amz_threads_count(const amz_threads *threads)
{
    amz_solver_counters total = {0};
    for (guint i = 0; i < threads->workers->len; i++) {
        const amz_solver_counters *some = &amz_threads_worker(threads, i)->counters;
        total.nodes += some->nodes;
        total.table += some->table;
        total.territory += some->territory;
        total.values += some->values;
        total.inverses += some->inverses;
        total.counting += some->counting;
        total.local += some->local;
        total.zones += some->zones;
    }
    return total;
}
