// A room as the page shows it: its value, its thermograph and the moves behind them. The caller
// owns each reference.
#pragma once

#include "src/report/text/words.h"

#include <jansson.h>

// Without its moves.
json_t *amz_room_view(const amz_survey *survey, const amz_survey_room *room,
                      const amz_report_context *context);

// By side, the moves that are not dominated. NULL unless the limit is enough to value every move.
json_t *amz_room_moves_view(amz_analyser *analyser, cgt_limit limit, const amz_survey *survey,
                            const amz_survey_room *room);
