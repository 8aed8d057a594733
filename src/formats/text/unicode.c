#include "src/formats/text/unicode.h"

#include <string.h>

// GLib's normalisation takes quadratic time, so it is given a short run at a time.
enum { LONGEST_RUN = 96, LONGEST_CHARACTER = 4 };

static amz_text take_run(amz_text *text)
{
    amz_text run = *text;
    do
        text->at++;
    while (text->at < text->end && *text->at & 0x80 && !amz_text_starts(*text, "\uFEFF") &&
           text->at - run.at < LONGEST_RUN + ((*text->at & 0xC0) == 0x80 ? LONGEST_CHARACTER : 0));
    return amz_text_until(run, text->at);
}

// Returns the length of the plain text, and writes it to `out` unless that is NULL.
static size_t copy_plainly(amz_text text, bool normalise, char *out)
{
    size_t length = 0;
    while (text.at < text.end) {
        char plain = *text.at;
        bool ascii = !(plain & 0x80);
        if (plain == '\r') {
            plain = '\n';
            text.at += amz_text_starts(text, "\r\n") ? 2 : 1;
        } else if (!ascii && amz_text_take(&text, "\uFEFF")) { // joined files have them inside
            continue;
        } else if (!ascii && normalise) {
            g_autofree char *valid = amz_text_copy(take_run(&text));
            g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
            if (out)
                g_stpcpy(out + length, normal);
            length += strlen(normal);
            continue;
        } else if (!ascii && amz_text_take(&text, "\u00A0")) {
            plain = ' ';
        } else {
            text.at++;
        }
        if (out)
            out[length] = plain;
        length++;
    }
    return length;
}

char *amz_plain_text(const char *bytes, size_t length, bool normalise, GError **error)
{
    amz_text text = {bytes, bytes + length, 1};
    char *plain = g_try_malloc(copy_plainly(text, normalise, NULL) + 1);
    if (plain)
        plain[copy_plainly(text, normalise, plain)] = '\0';
    else
        g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET, "out of memory for the input");
    return plain;
}

bool amz_is_control(gunichar character)
{
    return g_unichar_iscntrl(character) || (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}
