// Play by thermographs: move in the hottest room, as its wall says at that temperature.
#pragma once

#include "src/sum/choices.h"
#include "src/sum/survey.h"

typedef enum { AMZ_IS_BEST, AMZ_IS_NOT_BEST, AMZ_IS_UNDECIDED, AMZ_RATING_COUNT } amz_rating;

typedef struct {
    amz_choice choice;
    size_t room; // an index among the survey's components, so it may stand for an abstract game
    // After the move, the mover can make play stop at this number or a better one for her,
    // whatever her opponent does. Black positive. It is a stop, and not a margin.
    cgt_game guarantee;
    amz_rating rating; // by margin: whether it keeps as great a lead as any legal move
} amz_orthodox_move;

// The thermographs often rank several moves equal. All of them are here, since choosing one by its
// exact result would make play by thermographs look better than it is.
typedef struct {
    amz_orthodox_move *moves; // in the order of amz_mixed_move_order(); at least one
    size_t count;
    size_t rated[AMZ_RATING_COUNT]; // how many have each rating
} amz_orthodox;

// The sum of the components' means, and the highest of their temperatures. Each must have a
// thermograph.
cgt_game amz_total_mean(const amz_survey *survey, cgt_store *store);
cgt_game amz_ambient_temperature(const amz_survey *survey, cgt_store *store);

// NULL if a room has no value, if all are integers, or if the limit comes before the moves are
// found.
amz_orthodox *amz_find_orthodox(amz_analyser *analyser, cgt_limit limit, const amz_survey *survey,
                                const amz_verdict *verdict);
void amz_orthodox_free(amz_orthodox *orthodox);
