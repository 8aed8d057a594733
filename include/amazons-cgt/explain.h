// Which move is which: the value that each leaves, its role in the canonical form, the temperatures
// at which it is best, and the orthodox line, as `amazons explain` reports them.
//
// The caller owns an explanation, and frees it before its context. While one is alive the context
// forgets nothing, so free it when you have read it.
// Threads: using an explanation is using its context.
#pragma once

#include <amazons-cgt/position.h>

G_BEGIN_DECLS

typedef struct amazons_explanation amazons_explanation;

// Explains both sides' moves in every room, the easiest rooms first. The orthodox line is for the
// position's side to move, or for both if it has none.
//
// At a limit it gives the rooms that are finished. If there is none, it is NULL with
// AMAZONS_ERROR_BUDGET, or with AMAZONS_ERROR_INPUT if every room is past the size limit.
amazons_explanation *amazons_explain(amazons_context *context, const amazons_position *position,
                                     GError **error);

// NULL is allowed.
void amazons_explanation_free(amazons_explanation *explanation);

// Whether every room is explained, and the orthodox line is known.
bool amazons_explanation_is_complete(const amazons_explanation *explanation);

// Writes at most `capacity` moves of the orthodox line, and returns how many there are: 0 if no
// room is hot, if that side was not asked about, or if the explanation is not complete.
size_t amazons_explanation_line(const amazons_explanation *explanation, amazons_side to_move,
                                amazons_move *moves, size_t capacity);

// The command's three reports. The caller frees each with g_free(). The JSON is one line with no
// line break, and has every move. The text counts the dominated moves unless `all_moves` is set.
char *amazons_explanation_to_json(const amazons_explanation *explanation);
char *amazons_explanation_to_text(const amazons_explanation *explanation, bool all_moves);
char *amazons_explanation_to_svg(const amazons_explanation *explanation);

G_END_DECLS
