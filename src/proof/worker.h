// One thread of a proof search. In this folder the prover is always Black, and the defender White.
#pragma once

#include "regions/territory/bounds.h"
#include "regions/value/evaluator.h"
#include "src/estimate/guide/guide.h"
#include "src/proof/replies.h"
#include "src/proof/rules.h"
#include "src/proof/table.h"

#include <stdatomic.h>

#define AMZ_PROVER AMZ_BLACK
#define AMZ_DEFENDER AMZ_WHITE

#define AMZ_MAX_DEPTH 400
#define AMZ_KILLERS 4
#define AMZ_RESERVATIONS 1024

// What the threads have in common.
typedef struct {
    amz_evaluator *evaluator;
    cgt_store *store;
    cgt_budget *budget;
    amz_proof_table *table;
    amz_key_table *walls; // of the searches in walls/; NULL until the first
    const amz_guide *guide;
    unsigned rules;   // of amz_rule: those that are on
    bool is_parallel; // whether several threads are at work
    atomic_bool finished;
    _Atomic uint64_t nodes; // of all threads, as of their last polls
    _Atomic uint64_t
        reservations[AMZ_RESERVATIONS]; // hashes of the moves that some thread is answering
} amz_shared;

typedef struct amz_worker {
    _Alignas(64) amz_shared *shared;
    amz_counter *counter;
    amz_scout *scout; // NULL until the guide is first asked
    amz_solver_counters counters;
    uint64_t work; // so far, in the unit of costs: about one position visited
    uint64_t work_limit, next_poll;
    uint64_t nodes_told, work_told; // as of the last poll
    bool stopped;                   // every search then returns its present estimate
    int depth;
    amz_replies *replies[AMZ_MAX_DEPTH + 3]; // the page that is open at each depth
    amz_reply_book book;
    amz_room_move killers[AMZ_MAX_DEPTH + 2][AMZ_KILLERS]; // for the searches in walls/, by depth
} amz_worker;

static inline bool amz_uses(const amz_worker *worker, amz_rule rule)
{
    return worker->shared->rules & rule;
}

static inline void amz_count_use(amz_worker *worker, amz_rule rule, uint64_t times)
{
    worker->counters.uses[__builtin_ctz(rule)] += times;
}

// The room with `prover` as Black.
static inline amz_room amz_view_of(const amz_room *room, cgt_side prover)
{
    return (amz_room){
        room->empty, {room->amazons[prover], room->amazons[cgt_opponent(prover)]}, room->stride};
}

// Reports the worker's progress to the budget, and learns whether it must stop.
void amz_poll(amz_worker *worker);

static inline void amz_visit(amz_worker *worker)
{
    worker->counters.nodes++;
    if (++worker->work >= worker->next_poll)
        amz_poll(worker);
}

// Opens the page for the prover's turn at a depth.
static inline amz_replies *amz_turn_to(amz_worker *worker, int depth, const amz_room *field)
{
    return worker->replies[depth] =
               amz_open_replies(&worker->book, field->amazons[AMZ_PROVER], worker->replies[depth]);
}

// Marks some work as this thread's, until it clears the result. NULL if another thread has it.
_Atomic uint64_t *amz_reserve(amz_shared *shared, const amz_key *key);
