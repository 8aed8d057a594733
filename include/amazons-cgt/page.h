// The browser board, and the views that it shows, for a program that serves it.
//
// A view is one line of JSON, in which results are already put into words. Its fields belong to the
// page of the same version, and may change with it: read report.h's JSON for anything else.
// The caller frees each string with g_free().
#pragma once

#include <amazons-cgt/analysis.h>
#include <amazons-cgt/record.h>

G_BEGIN_DECLS

// The most positions that the view of a record may have.
#define AMAZONS_MOST_POSITIONS 5000

// The whole page, as HTML that loads nothing else.
char *amazons_page(void);

// The tree of positions, each with its rooms. NULL with AMAZONS_ERROR_INPUT if there are too many.
char *amazons_record_view(const amazons_record *record, GError **error);

// Its rooms have the letters of the record's view if it was made with AMAZONS_LASTING_LETTERS.
char *amazons_analysis_view(const amazons_analysis *analysis);

// One of amazons_position_rooms(), with the whole limit spent on its thermograph and its moves. It
// fails as amazons_solve() does, or with AMAZONS_ERROR_INPUT if the position is not one room.
char *amazons_room_view(amazons_context *context, const amazons_position *room, GError **error);

// Reviews the main line, and analyses each of its positions. It takes the limits, and fails, as
// amazons_review_record() does.
char *amazons_review_view(amazons_context *context, const amazons_record *record, GError **error);

G_END_DECLS
