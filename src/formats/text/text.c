#include "src/formats/text/text.h"

#include <string.h>

void amz_text_advance(amz_text *text, const char *to)
{
    for (; text->at < to; text->at++)
        text->line += *text->at == '\n';
}

void amz_text_skip_space(amz_text *text)
{
    while (text->at < text->end && g_ascii_isspace(*text->at))
        text->line += *text->at++ == '\n';
}

void amz_text_skip_any(amz_text *text, const char *characters)
{
    while (text->at < text->end && strchr(characters, *text->at))
        text->line += *text->at++ == '\n';
}

bool amz_text_has_only(amz_text text, const char *characters)
{
    amz_text_skip_any(&text, characters);
    return text.at == text.end;
}

bool amz_text_has_any(amz_text text, const char *characters)
{
    while (text.at < text.end && !strchr(characters, *text.at))
        text.at++;
    return text.at < text.end;
}

amz_text amz_text_trim(amz_text text)
{
    amz_text_skip_space(&text);
    while (text.end > text.at && g_ascii_isspace(text.end[-1]))
        text.end--;
    return text;
}

bool amz_text_take_line(amz_text *text, amz_text *line)
{
    amz_text_skip_space(text);
    if (text->at == text->end)
        return false;
    const char *end = memchr(text->at, '\n', amz_text_length(*text));
    *line = amz_text_trim((amz_text){text->at, end ? end : text->end, text->line});
    text->at = end ? end : text->end;
    return true;
}

bool amz_text_take_word(amz_text *text, amz_text *word)
{
    while (text->at < text->end && !g_ascii_isalpha(*text->at))
        text->line += *text->at++ == '\n';
    *word = *text;
    while (text->at < text->end && g_ascii_isalpha(*text->at))
        text->at++;
    word->end = text->at;
    return word->at < word->end;
}

gunichar amz_text_take_character(amz_text *text)
{
    gunichar character = g_utf8_get_char_validated(text->at, text->end - text->at);
    bool valid = g_unichar_validate(character);
    text->at = valid ? g_utf8_next_char(text->at) : text->at + 1;
    text->line += character == '\n';
    return valid ? character : 0xFFFD;
}

bool amz_text_starts(amz_text text, const char *prefix)
{
    size_t length = strlen(prefix);
    return amz_text_length(text) >= length && g_ascii_strncasecmp(text.at, prefix, length) == 0;
}

bool amz_text_take(amz_text *text, const char *prefix)
{
    bool there = amz_text_starts(*text, prefix);
    text->at += there ? strlen(prefix) : 0;
    return there;
}

bool amz_text_is_one_of(amz_text text, const char *list)
{
    for (size_t length; *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (length == amz_text_length(text) && g_ascii_strncasecmp(text.at, list, length) == 0)
            return true;
    }
    return false;
}

const char *amz_text_find(amz_text text, const char *part)
{
    for (; text.at < text.end; text.at++)
        if ((*text.at | 0x20) == (*part | 0x20) && amz_text_starts(text, part))
            return text.at;
    return NULL;
}

bool amz_text_take_number(amz_text *text, int *number)
{
    const char *first = text->at;
    int64_t value = 0;
    for (; text->at < text->end && g_ascii_isdigit(*text->at); text->at++)
        value = MIN(value * 10 + (*text->at - '0'), AMZ_HUGE_NUMBER);
    *number = (int)value;
    return text->at > first;
}

char *amz_text_copy(amz_text text)
{
    return g_utf8_make_valid(text.at, text.end - text.at);
}

amz_excerpt amz_text_excerpt(amz_text text, size_t characters)
{
    amz_excerpt excerpt = {{0}};
    const size_t widest = 4;
    characters = MIN(characters, sizeof excerpt.text / widest - 1);
    text.end = text.at + MIN(amz_text_length(text), characters * widest);
    g_autofree char *valid = amz_text_copy(text);
    valid[strcspn(valid, "\n")] = '\0';
    g_utf8_strncpy(excerpt.text, valid, characters);
    return excerpt;
}

bool amz_text_fail(GError **error, size_t line, const char *format, ...)
{
    if (!error || *error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "line %zu: %s", line, reason);
    return false;
}
