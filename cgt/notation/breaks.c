#include "cgt/notation/breaks.h"

#include <stdbool.h>
#include <string.h>

// The characters between breaks, and the most bytes that so many take.
enum { BREAK_EVERY = 40, MOST_BYTES = 240 };

void cgt_append_separator(GString *text, const char *separator, cgt_style style)
{
    g_string_append(text, separator);
    if (style != CGT_LATEX)
        return;
    const char *recent = text->str + text->len - MIN(text->len, MOST_BYTES);
    const char *last = g_strrstr(recent, CGT_LATEX_BREAK);
    bool is_far = !last && recent > text->str;
    if (is_far ||
        cgt_piece_length(last ? last + strlen(CGT_LATEX_BREAK) : recent, style) >= BREAK_EVERY)
        g_string_append(text, CGT_LATEX_BREAK);
}

// A character, or in LaTeX a command, or else a run of bars.
static const char *after_token(const char *at, cgt_style style)
{
    if (style != CGT_LATEX || *at != '\\')
        return *at == '|' ? at + strspn(at, "|") : g_utf8_next_char(at);
    const char *end = at + 1;
    while (g_ascii_isalpha(*end))
        end++;
    return end > at + 1 ? end : end + 1;
}

static bool is_bar(const char *at)
{
    return *at == '|' || g_str_has_prefix(at, "\\mid") || g_str_has_prefix(at, "\\parallel");
}

GStrv cgt_value_pieces(const char *text, cgt_style style)
{
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, CGT_LATEX_BREAK, "", 0);
    GPtrArray *pieces = g_ptr_array_new();
    const char *start = plain->str;
    int depth = 0;
    for (const char *at = start, *end; *at; at = end) {
        end = after_token(at, style);
        if (style == CGT_LATEX)
            depth += (*at == '{') - (*at == '}');
        bool ends_bars = style == CGT_LATEX && *at == '}' && at[-1] == '|';
        bool is_in_count = *at == ',' && g_str_has_suffix(text, "subgames)");
        if (!*end || (!depth && !is_in_count &&
                      (*at == ',' || is_bar(at) || ends_bars || g_str_has_prefix(end, " + ")))) {
            g_ptr_array_add(pieces, g_strndup(start, (size_t)(end - start)));
            start = end;
        }
    }
    g_ptr_array_add(pieces, NULL);
    return (GStrv)g_ptr_array_free(pieces, false);
}

size_t cgt_piece_length(const char *piece, cgt_style style)
{
    if (style != CGT_LATEX)
        return (size_t)g_utf8_strlen(piece, -1);
    size_t length = 0;
    for (const char *at = piece, *end; *at; at = end) {
        end = after_token(at, style);
        // A command that takes an argument shows nothing itself, and bars have spaces around them.
        bool is_unseen = strchr("{}_^ ", *at) || (*at == '\\' && *end == '{');
        length += is_bar(at) ? 2 : !is_unseen;
    }
    return length;
}
