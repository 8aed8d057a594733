// The tools that analyses share, and the one way in which they ask who wins.
//
// An analyser keeps its proofs from one question to the next, and takes one call at a time. Each
// call works until the budget's deadline at most, and leaves that deadline as it found it.
#pragma once

#include "cgt/thermo/thermograph.h"
#include "src/proof/solver.h"
#include "src/sum/timer.h"

typedef struct {
    amz_evaluator *evaluator;
    cgt_store *store;
    cgt_budget *budget;
    amz_solver *solver;
    amz_territory_solver *territory_solver;
    cgt_thermometer *thermometer;
    int threads;
    int exact_limit; // or AMZ_NO_EXACT_LIMIT
} amz_analyser;

// The evaluator must outlive the analyser.
amz_analyser *amz_analyser_new(amz_evaluator *evaluator, const amz_solver_options *options);
void amz_analyser_free(amz_analyser *analyser);

typedef enum {
    AMZ_BY_SEARCH, // proof search on the boards
    AMZ_BY_VALUES, // comparing the rooms' values, which had better be known already
} amz_method;

typedef enum { AMZ_GOAL_WINNER, AMZ_GOAL_MARGIN } amz_goal;

// A verdict that says only what counting the empty squares proves.
amz_verdict amz_verdict_unknown(amz_sum sum, cgt_side to_move);
bool amz_verdict_meets(const amz_verdict *verdict, amz_goal goal);

// Adds what `other`, on the same sum and mover, has proved.
void amz_verdict_merge(amz_verdict *verdict, const amz_verdict *other);

// The lead that a move keeps, from the opponent's lead after it, and the other way round.
static inline amz_range amz_lead_before(amz_range reply)
{
    return (amz_range){-reply.max - 1, -reply.min - 1};
}

// Improves a verdict until it meets the goal.
void amz_judge(amz_analyser *analyser, amz_method method, amz_sum sum, amz_goal goal,
               amz_verdict *verdict);

// As amz_judge(), for verdicts that take turns, so that a hard one cannot starve an easy one.
// True if all meet the goal.
bool amz_judge_each(amz_analyser *analyser, amz_method method, amz_sum sum, amz_goal goal,
                    amz_verdict *verdicts, size_t count);

// What stopped a judgement that has just fallen short of its goal.
cgt_stop amz_why_unsettled(const amz_analyser *analyser, amz_sum sum);

// A copy of the boards with a legal move played, which the caller frees with g_free().
amz_board *amz_sum_after(amz_sum sum, cgt_side side, amz_sum_move move);

// Orders moves by board, then by their squares.
static inline int amz_sum_move_compare(amz_sum_move a, amz_sum_move b)
{
    if (a.board != b.board)
        return a.board < b.board ? -1 : 1;
    return memcmp(&a.move, &b.move, sizeof a.move);
}

static inline bool amz_sum_move_equal(amz_sum_move a, amz_sum_move b)
{
    return amz_sum_move_compare(a, b) == 0;
}

static inline bool amz_same_square(amz_square a, amz_square b)
{
    return a.file == b.file && a.rank == b.rank;
}
