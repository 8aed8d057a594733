#include "src/report/escape.h"

#include "src/formats/text/unicode.h"

#include <string.h>

static gunichar harmless(gunichar letter)
{
    if (g_unichar_isspace(letter))
        return ' ';
    bool forbidden_in_xml = letter == 0xFFFE || letter == 0xFFFF;
    return amz_is_control(letter) || forbidden_in_xml ? 0xFFFD : letter;
}

char *amz_escape_terminal(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(out, harmless(g_utf8_get_char(at)));
    return g_string_free(out, false);
}

char *amz_escape_xml(const char *text)
{
    g_autofree char *plain = amz_escape_terminal(text);
    return g_markup_escape_text(plain, -1);
}

static const char *latex_command(char letter)
{
    switch (letter) {
    case '\\':
        return "textbackslash";
    case '^':
        return "textasciicircum";
    case '~':
        return "textasciitilde";
    case '|':
        return "textbar";
    case '<':
        return "textless";
    case '>':
        return "textgreater";
    default:
        return NULL;
    }
}

char *amz_escape_latex(const char *text)
{
    g_autofree char *plain = amz_escape_terminal(text);
    GString *out = g_string_new(NULL);
    for (const char *at = plain; *at; at++) {
        if (latex_command(*at))
            g_string_append_printf(out, "\\%s{}", latex_command(*at));
        else if (strchr("#$%&_{}", *at))
            g_string_append_printf(out, "\\%c", *at);
        else
            g_string_append_c(out, *at);
    }
    // pdfLaTeX has no glyph for U+FFFD, and stops on it.
    g_string_replace(out, "\xEF\xBF\xBD", "?", 0);
    return g_string_free(out, false);
}

static bool looks_like_formula(const char *text)
{
    text += strspn(text, " ");
    bool negative_number =
        text[0] == '-' && g_ascii_isdigit(text[1]) && !text[1 + strspn(text + 1, "0123456789/.")];
    return *text && strchr("=+-@", *text) && !negative_number;
}

char *amz_escape_csv(const char *text)
{
    g_autofree char *plain = amz_escape_terminal(text);
    GString *out = g_string_new(plain);
    if (looks_like_formula(plain))
        g_string_prepend_c(out, '\'');
    if (strpbrk(plain, "\",;")) {
        g_string_replace(out, "\"", "\"\"", 0);
        g_string_append_c(g_string_prepend_c(out, '"'), '"');
    }
    return g_string_free(out, false);
}
