#include "src/report/text/explanation_words.h"

char *amz_words_best_at(cgt_store *store, const amz_move_group *group, cgt_style style)
{
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < group->best_at->len; i++) {
        amz_heat_range range = g_array_index(group->best_at, amz_heat_range, i);
        g_autofree char *from = cgt_write(store, range.from, style, CGT_MAX_TEXT);
        g_autofree char *to = cgt_write(store, range.to, style, CGT_MAX_TEXT);
        if (i)
            g_string_append(words, i + 1 < group->best_at->len ? ", " : " and ");
        g_string_append(words, from);
        if (range.to == CGT_NONE)
            g_string_append(words, " up");
        else if (range.to != range.from)
            g_string_append_printf(words, " to %s", to);
    }
    return g_string_free(words, false);
}

bool amz_is_always_best(const amz_move_group *group)
{
    const amz_heat_range *first = (const void *)group->best_at->data;
    return group->best_at->len && first->from == CGT_ZERO && first->to == CGT_NONE;
}
