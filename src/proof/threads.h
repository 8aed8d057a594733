// The threads of a solver. All search the same claim, and share out the defender's moves.
#pragma once

#include "src/proof/search.h"

// The work of a search's first attempt. Threads start only once it has outlasted two of them.
#define AMZ_FIRST_WORK 4096

static inline bool amz_is_worth_sharing(const amz_worker *worker, uint64_t work_done)
{
    return work_done > 2 * AMZ_FIRST_WORK || !amz_uses(worker, AMZ_RULE_SOLO);
}

typedef struct amz_threads {
    amz_shared shared;
    GPtrArray *workers; // of amz_worker; the first is the caller's, and the rest come when needed
    int count;          // the most that may work at once
    uint64_t effort;    // for each territory that comes up in a search
} amz_threads;

typedef struct {
    amz_claim claim;
    cgt_side mover;
    amz_freedom freedom; // if the prover moves
    float limit;
    uint64_t work; // that the caller's thread may do
    bool is_shared;
} amz_attempt;

void amz_threads_init(amz_threads *threads, amz_evaluator *evaluator,
                      const amz_solver_options *options);
void amz_threads_clear(amz_threads *threads);

static inline amz_worker *amz_threads_worker(const amz_threads *threads, guint index)
{
    return g_ptr_array_index(threads->workers, index);
}

// Lets the caller's worker search on its own, for about this much more work.
amz_worker *amz_threads_solo(amz_threads *threads, uint64_t work);

// A search that any thread may finish, which stops the others.
typedef struct {
    void (*run)(amz_worker *worker, void *data, guint index);
    void *data;
    uint64_t work; // that the caller's thread may do
    bool is_shared;
} amz_task;

// Returns how many threads took part. Their indices count from 0, which is the caller's.
guint amz_threads_run(amz_threads *threads, const amz_task *task);

// Returns the cost, as in amz_outcome. If the prover moves and wins, `choice` is her option.
float amz_threads_attempt(amz_threads *threads, const amz_attempt *attempt, amz_option *choice);

// Raising the effort gives failed searches another chance.
void amz_threads_set_effort(amz_threads *threads, uint64_t effort);

// The effort that territories deserve in all: a fair share of a search's work, or any amount if it
// is stuck without them.
uint64_t amz_affordable_effort(uint64_t work_done, bool is_stuck);

// Raises the effort, if some territories lack an exact count and it is affordable.
bool amz_threads_raise_effort(amz_threads *threads, uint64_t affordable);

amz_solver_counters amz_threads_count(const amz_threads *threads);
