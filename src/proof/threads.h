// The threads of a solver. All search the same claim, and share out the defender's moves.
#pragma once

#include "src/proof/options.h"

typedef struct {
    amz_shared shared;
    GPtrArray *workers; // of amz_worker; the first is the caller's, and the rest come when needed
    int count;          // the most that may work at once
    uint64_t effort;    // for each territory that comes up in a search
} amz_threads;

typedef struct {
    amz_claim claim;
    cgt_side mover;
    bool may_pass; // if the prover moves
    float limit;
    uint64_t work; // that the caller's thread may do
    bool is_shared;
} amz_attempt;

void amz_threads_init(amz_threads *threads, amz_evaluator *evaluator,
                      const amz_solver_options *options);
void amz_threads_clear(amz_threads *threads);
void amz_threads_set_exact_limit(amz_threads *threads, int exact_limit);

static inline amz_worker *amz_threads_worker(const amz_threads *threads, guint index)
{
    return g_ptr_array_index(threads->workers, index);
}

// Lets the caller's worker search on its own, for about this much more work.
amz_worker *amz_threads_solo(amz_threads *threads, uint64_t work);

// Returns the cost, as in amz_outcome. If the prover moves and wins, `choice` is her option.
float amz_threads_attempt(amz_threads *threads, const amz_attempt *attempt, amz_option *choice);

// Raising the effort gives failed searches another chance.
void amz_threads_set_effort(amz_threads *threads, uint64_t effort);

// How many territories the present effort has left without an exact count.
uint64_t amz_threads_doubts(const amz_threads *threads);

amz_solver_counters amz_threads_count(const amz_threads *threads);
