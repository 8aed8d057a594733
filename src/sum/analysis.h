// All that the budget lets us learn about a position: the winner first, then the margin, then the
// rooms' exact values.
#pragma once

#include "src/sum/orthodox.h"

typedef enum { AMZ_STAGE_VERDICT, AMZ_STAGE_VALUES, AMZ_STAGE_MOVES } amz_stage;

typedef struct {
    bool side_known; // otherwise both sides get a verdict
    cgt_side to_move;
    bool winning_moves, line, fill;
    const amz_verdict *known; // if not NULL, the one verdict: nothing is searched
    void (*on_stage)(void *context, amz_stage stage); // may be NULL
    void *context;
} amz_request;

// What goes with the verdict for one side to move.
typedef struct {
    // A loser with an exact margin and no move that keeps it has no move at all, or only worse
    // ones.
    bool cannot_move, every_move_costs;

    GArray *winning_moves; // of amz_choice, or NULL if not asked for
    size_t undecided_moves;

    GArray *line; // of amz_sum_move, or NULL if not asked for
    bool line_is_complete;

    amz_orthodox *orthodox; // or NULL
} amz_advice;

typedef struct {
    amz_survey survey;
    amz_request request;
    cgt_game value;         // of the sum, or CGT_NONE
    cgt_game mean, ambient; // CGT_NONE unless every room has a value
    size_t side_count;
    amz_verdict verdicts[2];
    amz_advice advice[2];
    cgt_stop stop; // what cut the verdicts short, or CGT_RUNNING
} amz_analysis;

// Always gives a result. It refers to the analyser's store, and copies the sum.
amz_analysis *amz_analyse(amz_analyser *analyser, amz_sum sum, const amz_request *request);
void amz_analysis_free(amz_analysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_analysis, amz_analysis_free)

typedef struct {
    size_t side_count;
    amz_verdict verdicts[2];
    cgt_stop stop; // what left a winner unproved, or CGT_RUNNING
} amz_winners;

// A guess at the size, in empty squares, of the largest open room that this long will value.
int amz_largest_room_for(double seconds);

// Only the winners, with no survey.
amz_winners amz_find_winners(amz_analyser *analyser, amz_sum sum, const amz_request *request);

// A guess at the lead that agrees with what the verdict proves.
double amz_guess_lead(amz_sum sum, const amz_verdict *verdict);

// Whether play by thermographs has a choice to make: the sum has several boards, or several rooms
// of positive temperature.
bool amz_analysis_is_thermal(const amz_analysis *analysis, const cgt_store *store);
