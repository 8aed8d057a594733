#include "src/verify/claims.h"

#include "src/verify/kinds.h"
#include "src/verify/rows.h"

#include <stddef.h>
#include <string.h>

enum { LONGEST_QUOTE = 40, MOST_FIELDS = 1000 };

#define QUOTE_COMMAS "put a field that holds a comma in double quotes"

static void free_claim(void *data)
{
    amz_file_claim *claim = data;
    g_free(claim->kind);
    g_free(claim->subject);
    g_free(claim->expected);
    g_free(claim->label);
    g_free(claim->known);
    g_free(claim->why);
    g_free(claim);
}

static void free_texts(void *texts)
{
    g_ptr_array_unref(texts);
}

void amz_claims_free(amz_claim_file *claims)
{
    if (!claims)
        return;
    g_free(claims->source);
    g_ptr_array_unref(claims->notes);
    g_hash_table_unref(claims->classes);
    g_ptr_array_unref(claims->claims);
    g_free(claims);
}

static const char *field_of(const claim_row *row, size_t index)
{
    return row->fields->pdata[index];
}

G_GNUC_PRINTF(3, 4)
static bool refuse(const claim_row *row, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_prefixed_error(error,
                               g_error_new_valist(CGT_ERROR, CGT_ERROR_INPUT, format, arguments),
                               "line %zu: ", row->line);
    va_end(arguments);
    return false;
}

static bool refuse_surplus(const claim_row *row, size_t index, const char *rule, GError **error)
{
    const char *field = field_of(row, index);
    g_autofree char *start =
        g_utf8_substring(field, 0, MIN(g_utf8_strlen(field, -1), LONGEST_QUOTE));
    return refuse(row, error, "'%s' is a field too many: %s%s", start, rule,
                  row->separator == ','   ? "; " QUOTE_COMMAS
                  : row->separator == ';' ? "; put a field that holds a semicolon in double quotes"
                                          : "");
}

static void add_class(amz_claim_file *claims, const char *name, const char *text)
{
    GPtrArray *texts = g_hash_table_lookup(claims->classes, name);
    if (!texts) {
        texts = g_ptr_array_new_with_free_func(g_free);
        g_hash_table_insert(claims->classes, g_strdup(name), texts);
    }
    g_ptr_array_add(texts, g_strdup(text));
}

// The text after a tag such as "known:", or NULL.
static const char *after_tag(const char *field, const char *tag)
{
    return g_ascii_strncasecmp(field, tag, strlen(tag)) == 0 ? field + strlen(tag) : NULL;
}

// False for a second known: or why:, which would overrule the first.
static bool set_extra_field(amz_file_claim *claim, const char *field)
{
    const char *known = after_tag(field, "known:"), *why = after_tag(field, "why:");
    if (known || why) {
        char **slot = known ? &claim->known : &claim->why;
        if (*slot)
            return false;
        *slot = g_strstrip(g_strdup(known ? known : why));
    } else if (g_ascii_strcasecmp(field, "long") == 0) {
        claim->is_long = true;
    } else {
        g_autofree char *earlier = claim->label;
        claim->label = earlier ? g_strconcat(earlier, ", ", field, NULL) : g_strdup(field);
    }
    return true;
}

static bool leaves_brace_open(const char *text)
{
    ptrdiff_t depth = 0;
    for (; *text; text++)
        depth += (*text == '{') - (*text == '}');
    return depth > 0;
}

static bool add_claim(amz_claim_file *claims, const char *kind, const claim_row *row,
                      GError **error)
{
    if (row->separator == ',' && row->fields->len > 3 && leaves_brace_open(field_of(row, 2)))
        return refuse(row, error, "the result ends inside its braces; " QUOTE_COMMAS);
    amz_file_claim *claim = g_new(amz_file_claim, 1);
    *claim = (amz_file_claim){row->line, g_strdup(kind), g_strdup(field_of(row, 1)),
                              .expected = g_strdup(field_of(row, 2))};
    g_ptr_array_add(claims->claims, claim);
    for (size_t i = 3; i < row->fields->len; i++) {
        g_autofree char *word = g_ascii_strdown(field_of(row, i), -1);
        if (i + 2 < row->fields->len && claim_is_kind(word))
            return refuse(row, error, "'%s' starts a second claim: give it a line of its own",
                          word);
        if (!set_extra_field(claim, field_of(row, i)))
            return refuse_surplus(row, i, "a claim takes one known: and one why:", error);
    }
    return true;
}

// Files joined end to end have several sources. The later ones are shown as notes.
static void add_prose(amz_claim_file *claims, bool is_source, const claim_row *row)
{
    GString *text = g_string_new(field_of(row, 1));
    for (size_t i = 2; i < row->fields->len; i++)
        g_string_append_printf(text, ", %s", field_of(row, i));
    if (is_source && !claims->source)
        claims->source = g_string_free(text, false);
    else
        g_ptr_array_add(claims->notes, g_string_free(text, false));
}

// A position may start with #, and a claim that lacks its kind must not pass for a comment.
static bool starts_with_position(const claim_row *row)
{
    const char *first = field_of(row, 0);
    return row->separator != ' ' && row->fields->len > 1 && !first[strspn(first, ".#xoXO|")] &&
           strpbrk(first, "xoXO");
}

static bool read_row(amz_claim_file *claims, const claim_row *row, GError **error)
{
    size_t count = row->fields->len;
    if (count == 0)
        return true;
    if (starts_with_position(row))
        return refuse(row, error,
                      "a claim starts with its kind, such as value, and not with its position");
    g_autofree char *kind = g_ascii_strdown(field_of(row, 0), -1);
    // A comment, a row of headings, or the line that tells Excel the separator.
    if (*kind == '#' || g_str_equal(kind, "kind") || (count == 1 && g_str_has_prefix(kind, "sep=")))
        return true;
    bool is_source = g_str_equal(kind, "source");
    if (count >= 2 && (is_source || g_str_equal(kind, "note"))) {
        add_prose(claims, is_source, row);
        return true;
    }
    if (count < 3)
        return refuse(row, error,
                      "a claim is a kind, a position and a result, separated by tabs, commas or "
                      "semicolons; start any other line with #");
    if (count > MOST_FIELDS)
        return refuse(row, error, "it is past the limit of %d fields", MOST_FIELDS);
    if (!g_str_equal(kind, "class"))
        return add_claim(claims, kind, row, error);
    if (count > 3)
        return refuse_surplus(row, 3, "a class takes a name and one field of settings", error);
    add_class(claims, field_of(row, 1), field_of(row, 2));
    return true;
}

static bool read_rows(amz_claim_file *claims, const char *text, GError **error)
{
    claim_row_reader reader = {text + (g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0), 1};
    while (*reader.at) {
        g_auto(claim_row) row = claim_read_row(&reader);
        if (!read_row(claims, &row, error))
            return false;
    }
    if (claims->claims->len == 0)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "it holds no claims");
    return claims->claims->len > 0;
}

amz_claim_file *amz_claims_read(const char *text, size_t length, GError **error)
{
    if (memchr(text, '\0', length)) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "it is binary or UTF-16: save it as CSV or tab-separated text in UTF-8");
        return NULL;
    }
    amz_claim_file *claims = g_new(amz_claim_file, 1);
    *claims = (amz_claim_file){NULL, g_ptr_array_new_with_free_func(g_free),
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_texts),
                               g_ptr_array_new_with_free_func(free_claim)};
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    if (read_rows(claims, valid, error))
        return claims;
    amz_claims_free(claims);
    return NULL;
}
