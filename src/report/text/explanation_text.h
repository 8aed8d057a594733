// An explanation as text, for a terminal.
#pragma once

#include "src/report/text/value.h"
#include "src/report/text/words.h"
#include "src/sum/explain/explanation.h"

// With `all_moves` it names every move; otherwise it counts the dominated ones. The caller frees it
// with g_free().
char *amz_explanation_text(const amz_explanation *explanation, const amz_report_context *context,
                           const amz_value_options *notation, bool all_moves);

// What follows the names of a group's moves: "leaves 2: canonical; gote; best at every t."
char *amz_words_group(const amz_explanation *explanation, const amz_move_group *group);
