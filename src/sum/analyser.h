// The tools that answer questions about a sum, with all that they have worked out so far.
//
// An analyser takes one call at a time. A function of this folder that can take long is given a
// limit, and one that can fall short returns what stopped it.
#pragma once

#include "cgt/support/limit.h"
#include "cgt/thermo/thermograph.h"
#include "src/estimate/search/player.h"
#include "src/proof/solver.h"
#include "src/sum/verdict_cache.h"

// What the analyser is doing, for a display of progress.
typedef enum { AMZ_STAGE_VERDICT, AMZ_STAGE_VALUES, AMZ_STAGE_MOVES } amz_stage;

#define AMZ_NO_PLY (-1)

typedef struct {
    cgt_store *store;
    cgt_budget *budget;
    amz_evaluator *evaluator;
    amz_solver *solver;
    amz_player *player;
    amz_territory_solver *territory_solver;
    cgt_thermometer *thermometer;
    amz_verdict_cache *verdicts;
    int threads;
    int exact_limit; // or AMZ_NO_EXACT_LIMIT
    amz_stage stage;
    int ply; // that a review has reached, or AMZ_NO_PLY
} amz_analyser;

// The store must outlive the analyser.
amz_analyser *amz_analyser_new(cgt_store *store, const amz_solver_options *options);
void amz_analyser_free(amz_analyser *analyser);
void amz_analyser_set_exact_limit(amz_analyser *analyser, int exact_limit);

// Whether the exact limit lets a contested room of this many empty squares be valued.
static inline bool amz_may_value(const amz_analyser *analyser, int empty_squares)
{
    return analyser->exact_limit == AMZ_NO_EXACT_LIMIT || empty_squares <= analyser->exact_limit;
}

// The limit for valuing rooms. Values are never forgotten, so it leaves memory for a search.
static inline cgt_limit amz_limit_for_values(cgt_limit limit)
{
    return cgt_limit_memory_share(limit, 0.5);
}
