#include "src/verify/rows.h"

#include <string.h>

#define LINE_ENDS "\r\n"

void claim_row_clear(claim_row *row)
{
    g_clear_pointer(&row->fields, g_ptr_array_unref);
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " ");
}

// Takes `text`. Spreadsheets put an apostrophe before what looks like a formula.
static void add_field(GPtrArray *fields, char *text)
{
    g_autofree char *owned = g_strstrip(text);
    char *field = g_strstrip(owned + (*owned == '\''));
    if (*field)
        g_ptr_array_add(fields, g_strdup(field));
}

// ---- Quotes

// Just past the quote that closes the one at `at`, or NULL. A doubled quote closes nothing.
static const char *past_quotes(const char *at)
{
    if (*at != '"')
        return NULL;
    for (at = strchr(at + 1, '"'); at && at[1] == '"';)
        at = strchr(at + 2, '"');
    return at ? at + 1 : NULL;
}

// A row starts with a single word, so what follows that word separates its fields.
static char separator_of(const char *line)
{
    const char *word = line + strspn(line, " \t"), *past = past_quotes(word);
    char next = *skip_spaces(past ? past : word + strcspn(word, " \t,;" LINE_ENDS));
    if (next == ',' || next == ';' || (past && next == '\t'))
        return next;
    // Tabs at either end of a line separate nothing.
    const char *tab = word + strcspn(word, "\t" LINE_ENDS);
    return strchr(LINE_ENDS, tab[strspn(tab, " \t")]) ? ' ' : '\t';
}

// Whether a later line of a quoted field could be a row of its own.
static bool holds_a_row(const char *at, const char *end)
{
    while ((at += strcspn(at, LINE_ENDS)) < end) {
        at++;
        g_autofree char *line = g_strndup(at, MIN(strcspn(at, LINE_ENDS), (size_t)(end - at)));
        char separator = separator_of(line);
        if (separator != ' ' && strchr(line, separator) != strrchr(line, separator))
            return true;
    }
    return false;
}

// Just past a quoted field, or NULL. A stray quote is plain text, so that it cannot swallow rows.
static const char *past_quoted_field(const char *at, const char *ends)
{
    const char *past = past_quotes(at);
    return past && strchr(ends, *skip_spaces(past)) && !holds_a_row(at, past) ? past : NULL;
}

static char *unquoted(const char *at, const char *past)
{
    GString *text = g_string_new(NULL);
    for (at++; at < past - 1; at += 1 + (*at == '"'))
        g_string_append_c(text, *at);
    return g_string_free(text, false);
}

// ---- Rows

// Returns the end of the row's last line.
static const char *split_at_separator(const char *at, char separator, GPtrArray *fields)
{
    const char ends[] = {separator, '\r', '\n', '\0'};
    for (;; at++) {
        at = skip_spaces(at);
        const char *past = past_quoted_field(at, ends);
        add_field(fields, past ? unquoted(at, past) : g_strndup(at, strcspn(at, ends)));
        at = past ? skip_spaces(past) : at + strcspn(at, ends);
        if (*at != separator)
            return at;
    }
}

static void split_at_spaces(const char *line, const char *spaces, int most, GPtrArray *fields)
{
    g_auto(GStrv) parts = g_strsplit(line, spaces, most);
    g_ptr_array_set_size(fields, 0);
    for (char **part = parts; *part; part++) {
        const char *text = g_strstrip(*part), *past = past_quoted_field(text, "");
        add_field(fields, past ? unquoted(text, past) : g_strdup(text));
    }
}

// Editors turn tabs into spaces. Such a line is split at runs of spaces, or else at its first two.
static void split_typed_line(const char *line, GPtrArray *fields)
{
    if (!g_ascii_strncasecmp(line, "note ", 5) || !g_ascii_strncasecmp(line, "source ", 7)) {
        split_at_spaces(line, " ", 2, fields);
        return;
    }
    split_at_spaces(line, "  ", -1, fields);
    if (fields->len >= 3 || (fields->len == 2 && !strchr(fields->pdata[0], ' ') &&
                             strspn(fields->pdata[1], ".#xoXO|") < 2))
        return;
    g_ptr_array_add(fields, NULL);
    g_autofree char *single_spaced = g_strjoinv(" ", (char **)fields->pdata);
    split_at_spaces(single_spaced, " ", 3, fields);
}

claim_row claim_read_row(claim_row_reader *reader)
{
    const char *start = reader->at, *end = start + strcspn(start, LINE_ENDS);
    claim_row row = {reader->line, separator_of(start), g_ptr_array_new_with_free_func(g_free)};
    if (row.separator == ' ') {
        g_autofree char *line = g_strndup(start, (size_t)(end - start));
        split_typed_line(g_strstrip(line), row.fields);
    } else {
        end = split_at_separator(start, row.separator, row.fields);
    }
    end += *end == '\r';
    end += *end == '\n';
    for (; reader->at < end; reader->at++)
        reader->line += *reader->at == '\n' || (*reader->at == '\r' && reader->at[1] != '\n');
    return row;
}
