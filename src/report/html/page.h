// The browser board as one file, with its results inside it.
#pragma once

#include "src/report/text/words.h"
#include "src/sum/review/findings.h"

// What a saved page holds. It opens at the context's ply of the context's record.
typedef struct {
    amz_analyser *analyser;
    cgt_limit limit;
    cgt_allowance each; // bounds each step of the little work that is left to do

    const amz_review *review; // or NULL
    // One for each ply of the review; or, with no review, the one for the context's ply.
    amz_analysis *const *analyses;
} amz_saved_page;

// The caller frees it with g_free().
char *amz_write_page(const amz_saved_page *page, const amz_report_context *context);
