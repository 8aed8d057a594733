// One self-contained HTML page. The caller frees it with g_free().
#pragma once

#include "src/report/text/words.h"
#include "src/sum/review/findings.h"

char *amz_analysis_page(const amz_analysis *analysis, const amz_report_context *context);

// Steps through the context's record, and opens at the context's ply. `positions` has the analysis
// of each ply.
char *amz_review_page(const amz_review *review, amz_analysis *const *positions,
                      const amz_report_context *context);
