// Proof search on a sum of boards: who wins, by how much, and with which move.
//
// Every call is an anytime search. It returns within a few milliseconds of the budget's deadline
// or cancellation, with whatever is proved by then. Proofs are kept from call to call, so asking
// again, or about a nearby position, goes on from there. A solver takes one call at a time.
#pragma once

#include "regions/board/cut.h"
#include "regions/value/evaluator.h"
#include "regions/territory/territory.h"

typedef struct amz_solver amz_solver;

// The shortcuts of docs/proofs.md. Switching one off changes the time taken, never an answer.
typedef enum {
    AMZ_RULE_TABLE = 1 << 0,     // remember proofs
    AMZ_RULE_TERRITORY = 1 << 1, // fold territories into an integer
    AMZ_RULE_VALUES = 1 << 2,    // use the exact values of small rooms
    AMZ_RULE_INVERSES = 1 << 3,  // cancel a room against its negative
    AMZ_RULE_COUNTING = 1 << 4,  // cut off by counting each side's moves
    AMZ_RULE_LOCAL = 1 << 5,     // bound rooms one at a time, and add the bounds
    AMZ_RULE_ZONES = 1 << 6,     // answer at once all the moves that a proof does not depend on
    AMZ_RULE_SOLO = 1 << 7,      // keep a small search to one thread
    AMZ_ALL_RULES = (1 << 8) - 1,
} amz_rule;

// One board, or several played side by side. The solver keeps no pointer to them.
typedef struct {
    const amz_board *boards;
    size_t count;
} amz_sum;

typedef struct {
    size_t board; // an index into the sum
    amz_move move;
} amz_sum_move;

// The mover's *lead* is the largest n such that she still wins after handing her opponent n free
// moves; a negative n hands them to her. A lead of n >= 0 is a win by n, and one of n < 0 is a
// loss by -n - 1. After a best move, the opponent's lead is -n - 1.
typedef struct {
    cgt_side to_move;
    amz_range lead; // proved, and always finite
    // A move that keeps a lead of at least lead.min. There is always one when lead.min >= 0. A
    // loser may have none: amz_solve_margin() looks for one, but every move may lose by more.
    bool has_move;
    amz_sum_move move;
} amz_verdict;

typedef struct {
    uint64_t nodes;        // positions visited
    uint64_t helper_nodes; // those of them that were not on the caller's thread
    uint64_t table, territory, values, inverses; // how often each rule was used
    uint64_t counting, local, zones;
} amz_solver_counters;

// Called on the caller's thread, about ten times a second, during amz_solve_winner() and
// amz_solve_margin().
typedef void (*amz_solver_progress)(void *context, const amz_verdict *so_far, uint64_t nodes);

#define AMZ_NO_EXACT_LIMIT (-1)

typedef struct {
    int threads;                  // the caller's included; at least 1
    int exact_limit;              // contested rooms with more empty squares are never valued
    unsigned rules_off;           // of amz_rule
    amz_solver_progress progress; // may be NULL
    void *progress_context;
} amz_solver_options;

// The evaluator must outlive the solver, which shares its budget. Tables grow on demand, and
// forget when they reach their share of the budget's memory.
amz_solver *amz_solver_new(amz_evaluator *evaluator, const amz_solver_options *options);
void amz_solver_free(amz_solver *solver);

// Totals since the solver was made.
amz_solver_counters amz_solver_count(const amz_solver *solver);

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

// A guess at the mover's lead, from who reaches each square first. It proves nothing.
double amz_estimate_lead(amz_sum sum, cgt_side to_move);

// False while the winner is unproved. `margin` may be NULL.
static inline bool amz_verdict_winner(const amz_verdict *verdict, cgt_side *winner,
                                      amz_range *margin)
{
    amz_range lead = verdict->lead;
    if (lead.min < 0 && lead.max >= 0)
        return false;
    *winner = lead.min >= 0 ? verdict->to_move : cgt_opponent(verdict->to_move);
    if (margin)
        *margin = lead.min >= 0 ? lead : (amz_range){-lead.max - 1, -lead.min - 1};
    return true;
}
