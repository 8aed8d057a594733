// Analyses and verdicts for the terminal. The caller frees each text with g_free().
#pragma once

#include "src/report/text/words.h"

char *amz_analysis_text(const amz_analysis *analysis, const amz_report_context *context);

char *amz_winners_text(amz_mixed_sum sum, const amz_winners *winners);

// Wraps at spaces. The text starts at `indent`, and its further lines two columns in from that.
void amz_append_wrapped(GString *out, int indent, const char *text);

// The same, but it takes over `text`, which may be NULL.
void amz_append_sentence(GString *out, int indent, char *text);

void amz_append_title(GString *out, const amz_game *record);

// Starts an empty report with the record's title and ply, and each board beside its map of rooms.
void amz_append_position(GString *out, const amz_survey *survey, const amz_report_context *context);
