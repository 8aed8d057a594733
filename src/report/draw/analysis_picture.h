// Analyses and reviews as SVG or TikZ. The caller frees each picture with g_free().
#pragma once

#include "src/report/draw/board_picture.h"
#include "src/report/text/words.h"
#include "src/sum/review/findings.h"

// The boards, the rooms' values and the verdicts.
char *amz_analysis_picture(const amz_analysis *analysis, const amz_report_context *context,
                           amz_picture_format format);

// The chart of margins, and a board for each key move, or for the last position if there is none.
// `positions` is by ply, and has the analysis of those positions at least.
char *amz_review_picture(const amz_review *review, amz_analysis *const *positions,
                         const amz_report_context *context, amz_picture_format format);
