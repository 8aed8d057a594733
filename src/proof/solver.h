// Proof search on a sum of boards: who wins, by how much, and with which move.
//
// Every call is an anytime search. It returns within a few milliseconds of the budget's
// limit, with whatever is proved by then. Proofs are kept from call to call, so asking
// again, or about a nearby position, goes on from there. A solver takes one call at a time.
#pragma once

#include "regions/board/cut.h"
#include "regions/value/evaluator.h"
#include "src/proof/rules.h"
#include "src/proof/verdict.h"

typedef struct amz_solver amz_solver;
struct amz_threads;
struct amz_proof_table;

// The evaluator must outlive the solver, which shares its budget. Tables grow on demand, and
// forget when they reach their share of the budget's memory.
amz_solver *amz_solver_new(amz_evaluator *evaluator, const amz_solver_options *options);
void amz_solver_free(amz_solver *solver);

// For the searches of this folder that take one room.
struct amz_threads *amz_solver_threads(amz_solver *solver);

struct amz_proof_table *amz_solver_table(amz_solver *solver);

// Totals since the solver was made.
amz_solver_counters amz_solver_count(const amz_solver *solver);

// For the budget's watcher: the verdict so far of the call at work, or NULL between calls; and the
// positions that all threads have visited for it.
const amz_verdict *amz_solver_progress(const amz_solver *solver, uint64_t *nodes);

// A guess at the nodes that a proof of the winner takes.
double amz_guess_work(amz_solver *solver, amz_sum sum, cgt_side to_move);

// Stops as soon as the winner is proved; the lead is then seldom exact.
amz_verdict amz_solve_winner(amz_solver *solver, amz_sum sum, cgt_side to_move);

// Proves the winner first, then narrows the lead until it is exact. `known` may be NULL, or an
// earlier verdict on the same sum and mover to start from.
amz_verdict amz_solve_margin(amz_solver *solver, amz_sum sum, cgt_side to_move,
                             const amz_verdict *known);

// Whether the mover still wins after handing over `lead` free moves. It stops as soon as
// lead.min >= `lead` (she does) or lead.max < `lead` (she does not).
amz_verdict amz_solve_lead(amz_solver *solver, amz_sum sum, cgt_side to_move, int lead);

// Integers with min <= value <= max for one room of a board's cut, Black positive, after searching
// at most about `effort` positions. A room that fits no bitboard gets bounds too.
amz_range amz_solve_region(amz_solver *solver, const amz_board *board, const amz_cut *cut,
                           size_t index, uint64_t effort);

// False if a room with an amazon fits no bitboard. Such a room is only counted, so a verdict may
// stay open however long it is given.
bool amz_is_searchable(amz_sum sum);
