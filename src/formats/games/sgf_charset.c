#include "src/formats/games/sgf_charset.h"

#include "src/formats/games/sgf_syntax.h"

#include <string.h>

// Values cannot be told apart yet, since a bracket or backslash may be half of a character.
static bool could_start_property(const char *start, const char *at)
{
    while (at > start && g_ascii_isspace(at[-1]))
        at--;
    return at == start || strchr("(;]", at[-1]);
}

// Takes the text up to the end of the next CA[name].
static bool take_declaration(amz_text *text, amz_text *name)
{
    const char *start = text->at;
    for (const char *found; (found = amz_text_find(*text, "CA["));) {
        amz_text_advance(text, found + strlen("CA["));
        *name = *text;
        while (text->at < text->end && (g_ascii_isalnum(*text->at) || strchr("-_ ", *text->at)))
            text->at++;
        *name = amz_text_trim(amz_text_until(*name, text->at));
        if (could_start_property(start, found) && amz_text_take(text, "]") && name->at < name->end)
            return true;
    }
    return false;
}

// Where the last game that opens in `text` does so, or else its end.
static const char *last_opening(amz_text text)
{
    const char *last = text.end;
    for (const char *found; (found = amz_sgf_find_game(text)); text.at = found + 1)
        last = found;
    return last;
}

static bool is_ascii(amz_text text)
{
    while (text.at < text.end && !(*text.at & 0x80))
        text.at++;
    return text.at == text.end;
}

static bool append_converted(GString *out, amz_text games, amz_text name, GError **error)
{
    if (name.at == name.end || amz_text_is_one_of(name, "utf-8 utf8") || is_ascii(games)) {
        g_string_append_len(out, games.at, games.end - games.at);
        return true;
    }
    // Programs write these names for their supersets, and strict Shift_JIS has no backslash.
    g_autofree char *declared = amz_text_copy(name);
    const char *set = amz_text_is_one_of(name, "shift_jis shift-jis sjis") ? "CP932"
                      : amz_text_is_one_of(name, "gb2312")                 ? "GB18030"
                                                                           : declared;
    gsize length = 0;
    g_autofree char *text =
        g_convert(games.at, games.end - games.at, "UTF-8", set, NULL, &length, NULL);
    if (!text || strlen(text) != length)
        return amz_text_fail(
            error, name.line,
            "the text cannot be read as CA[%.40s]: save it as UTF-8, with CA[UTF-8]", declared);
    g_string_append(out, text);
    return true;
}

bool amz_sgf_convert(amz_text *bytes, char **storage, GError **error)
{
    amz_text rest = *bytes, games = *bytes, name = {0}, next;
    // An editor that adds a byte-order mark has saved the file as UTF-8, whatever it says inside.
    if (amz_text_starts(*bytes, "\uFEFF") || is_ascii(*bytes) || !amz_text_find(*bytes, "CA["))
        return true;
    // The games of an archive may differ, so each declaration holds from its own game on.
    g_autoptr(GString) out = g_string_new(NULL);
    for (amz_text before = rest; take_declaration(&rest, &next); before = rest, name = next) {
        games.end = last_opening(amz_text_until(before, next.at));
        if (!append_converted(out, games, name, error))
            return false;
        games.at = games.end;
    }
    games.end = bytes->end;
    if (!append_converted(out, games, name, error))
        return false;
    *bytes = (amz_text){out->str, out->str + out->len, bytes->line};
    *storage = g_string_free(g_steal_pointer(&out), false);
    return true;
}
