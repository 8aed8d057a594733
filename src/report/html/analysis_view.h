// An analysis as the page shows it. The caller owns each reference.
#pragma once

#include "src/report/text/words.h"

#include <jansson.h>

json_t *amz_analysis_view(const amz_analysis *analysis, const amz_report_context *context);

// The moves' names, in one string.
json_t *amz_line_view(amz_sum sum, const amz_sum_move *moves, size_t count);
