// All that a limit lets us learn about a position: the winner first, then the margin, then the
// rooms' exact values. schedule.c says which step runs when.
#pragma once

#include "src/sum/advice.h"
#include "src/sum/outlook.h"
#include "src/sum/owners.h"

typedef struct {
    bool side_known; // otherwise both sides get a verdict
    cgt_side to_move;
    bool winning_moves, line, fill;
    size_t candidates;        // how many moves to rank; with none, all the time goes to proofs
    const amz_verdict *known; // if not NULL, the one verdict: nothing is searched
    const amz_outlook *known_outlook; // goes with it
    const cgt_game *games;            // played beside the boards; they must pass amz_check_games()
    size_t game_count;
} amz_request;

typedef struct {
    amz_survey survey;
    amz_request request;
    cgt_game value; // of the sum, or CGT_NONE
    bool value_was_tried;
    cgt_game mean, ambient; // CGT_NONE unless every room has a thermograph
    size_t side_count;
    amz_verdict verdicts[2];
    amz_advice advice[2];
    amz_outlook outlooks[2];
    GArray *owners; // of amz_owner; empty if every margin is exact
    cgt_stop stop;  // what cut the verdicts short, or CGT_RUNNING
} amz_analysis;

// Always gives a result. It refers to the analyser's store, and copies the sum.
amz_analysis *amz_analyse(amz_analyser *analyser, cgt_limit whole, amz_sum sum,
                          const amz_request *request);

// An analysis that holds only what counting proves.
amz_analysis *amz_analysis_new(amz_analyser *analyser, amz_sum sum, const amz_request *request);
void amz_analysis_free(amz_analysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_analysis, amz_analysis_free)

// Works out whichever totals the rooms' facts allow.
void amz_add_up(amz_analysis *analysis, amz_analyser *analyser, cgt_limit limit);

// Integers on either side of the sum's value.
amz_range amz_analysis_bounds(const amz_analysis *analysis, cgt_store *store);

// Whether play by thermographs has a choice to make: the sum has several terms, or several rooms
// of positive temperature.
bool amz_analysis_is_thermal(const amz_analysis *analysis, const cgt_store *store);
