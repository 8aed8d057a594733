// Analyses and reviews as SVG or TikZ. The caller frees each picture with g_free().
#pragma once

#include "src/report/draw/board_picture.h"
#include "src/report/text/words.h"
#include "src/sum/review/findings.h"

// One board of an analysis, with the verdicts' moves.
amz_scene amz_analysis_scene(const amz_analysis *analysis, size_t board, cgt_store *store);

// The position before a key move, with the better one too. `before` is the analysis of that
// position.
amz_scene amz_key_move_scene(const amz_analysis *before, const amz_review *review,
                             const amz_key_move *key, cgt_store *store);

// The boards, the rooms' values and the verdicts.
char *amz_analysis_picture(const amz_analysis *analysis, const amz_report_context *context,
                           amz_picture_format format);

// The chart of margins, and a board for each key move, or for the last position if there is none.
// `positions` is by ply, and has the analysis of those positions at least.
char *amz_review_picture(const amz_review *review, amz_analysis *const *positions,
                         const amz_report_context *context, amz_picture_format format);
