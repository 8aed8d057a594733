#include "src/formats/games/sgf_syntax.h"

#include <string.h>

enum { MOST_ITEMS = 200000, MOST_VARIATIONS = 10000 };

// Takes a name that a "[" follows. Old files spell names out, with the capitals as the name.
static bool take_name(amz_text *text, char name[AMZ_SGF_NAME_SIZE])
{
    amz_text rest = *text;
    while (rest.at < rest.end && g_ascii_isalpha(*rest.at))
        rest.at++;
    amz_text word = {text->at, rest.at, text->line};
    amz_text_skip_space(&rest);
    if (word.at == word.end || rest.at == rest.end || *rest.at != '[')
        return false;
    size_t length = 0;
    for (const char *at = word.at; at < word.end && length < AMZ_SGF_NAME_SIZE - 1; at++)
        if (amz_text_length(word) <= 2 || g_ascii_isupper(*at))
            name[length++] = g_ascii_toupper(*at);
    name[length] = '\0';
    *text = rest;
    return true;
}

// Takes "(;".
static bool take_opening(amz_text *text)
{
    if (text->at == text->end || *text->at != '(')
        return false;
    text->at++;
    amz_text_skip_space(text);
    if (text->at == text->end || *text->at != ';')
        return false;
    text->at++;
    amz_text_skip_space(text);
    return true;
}

const char *amz_sgf_find_game(amz_text text)
{
    for (; (text.at = memchr(text.at, '(', amz_text_length(text))); text.at++) {
        amz_text rest = text;
        if (take_opening(&rest))
            return text.at;
    }
    return NULL;
}

// Only a game's first node has these properties, so they tell a game from a variation.
static bool at_next_game(amz_text text)
{
    char name[AMZ_SGF_NAME_SIZE];
    return take_opening(&text) && take_name(&text, name) &&
           g_strv_contains((const char *const[]){"EV", "FF", "GM", NULL}, name);
}

// Little Golem doesn't escape the brackets in a name such as "[bot] Ann", nor PlayStrategy those of
// a FEN's pocket.
static bool ends_value(amz_text rest)
{
    amz_text_skip_space(&rest);
    return rest.at == rest.end || strchr(";()[", *rest.at) ||
           take_name(&rest, (char[AMZ_SGF_NAME_SIZE]){0});
}

static bool take_value(amz_text *text, amz_sgf_item *property)
{
    bool has_brackets = amz_sgf_is(property, "PB PW IP");
    bool is_comment = amz_sgf_is(property, "C GC");
    text->at++;
    property->value = *text;
    while (text->at < text->end && (is_comment || !at_next_game(*text))) {
        amz_text rest = {text->at + 1, text->end, text->line};
        if (*text->at == ']' && (!has_brackets || ends_value(rest))) {
            property->value.end = text->at++;
            return true;
        }
        amz_text_advance(text, text->at + (*text->at == '\\' && rest.at < rest.end ? 2 : 1));
    }
    return false;
}

static void skip_stray(amz_text *text, GError **error)
{
    amz_text stray = *text;
    do
        text->at++;
    while (text->at < text->end && g_ascii_isalpha(*text->at));
    // The last word of a game that was cut off is half of a name, and no mistake.
    amz_text rest = *text;
    amz_text_skip_space(&rest);
    if (!*error && rest.at < rest.end && !at_next_game(rest))
        amz_text_fail(error, stray.line, "\"%s\" is not an SGF property such as W[...]",
                      amz_text_excerpt(stray, 12).text);
}

bool amz_sgf_is(const amz_sgf_item *item, const char *names)
{
    return item->kind == AMZ_SGF_VALUE &&
           amz_text_is_one_of((amz_text){item->name, strchr(item->name, '\0'), 0}, names);
}

GArray *amz_sgf_parse(amz_text *text, bool *cut_off, GError **error)
{
    GArray *items = g_array_new(false, false, sizeof(amz_sgf_item));
    amz_sgf_item item = {0};
    size_t depth = 0, variations = 0;
    *cut_off = true;
    for (; text->at < text->end && !(depth && at_next_game(*text)); amz_text_skip_space(text)) {
        if (strchr("(;)", *text->at)) {
            item = (amz_sgf_item){.kind = (amz_sgf_kind)*text->at, .value = *text};
            text->at++;
        } else if (*text->at == '[' ? item.kind == AMZ_SGF_VALUE : take_name(text, item.name)) {
            item.kind = AMZ_SGF_VALUE;
            if (!take_value(text, &item))
                break;
        } else {
            skip_stray(text, error);
            continue;
        }
        variations += item.kind == AMZ_SGF_OPEN && depth++;
        if (items->len == MOST_ITEMS || variations > MOST_VARIATIONS)
            amz_text_fail(error, text->line,
                          "a game has at most %d variations, and %d nodes and values",
                          MOST_VARIATIONS, MOST_ITEMS);
        if (!*error)
            g_array_append_val(items, item);
        if (item.kind == AMZ_SGF_CLOSE && --depth == 0) {
            *cut_off = false;
            break;
        }
    }
    return items;
}

char *amz_sgf_unescape(amz_text value)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = value.at; at < value.end; at++) {
        bool escaped = *at == '\\' && at + 1 < value.end;
        at += escaped;
        if (!escaped || *at != '\n')
            g_string_append_c(plain, *at);
    }
    return g_utf8_make_valid(plain->str, -1);
}
