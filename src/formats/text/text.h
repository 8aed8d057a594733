// Stretches of input, and the small steps in which the readers take them apart.
#pragma once

#include "cgt/support/error.h"

#include <stdbool.h>

// A stretch of the reader's own copy of the input, in which every line ends in \n alone and a NUL
// follows the last: looking at *end is always safe.
typedef struct {
    const char *at, *end;
    size_t line; // of `at`, from 1
} amz_text;

static inline size_t amz_text_length(amz_text text)
{
    return (size_t)(text.end - text.at);
}

// What comes before `end`.
static inline amz_text amz_text_until(amz_text text, const char *end)
{
    return (amz_text){text.at, end, text.line};
}

void amz_text_advance(amz_text *text, const char *to);
void amz_text_skip_space(amz_text *text);
void amz_text_skip_any(amz_text *text, const char *characters);
amz_text amz_text_trim(amz_text text);
bool amz_text_has_only(amz_text text, const char *characters);
bool amz_text_has_any(amz_text text, const char *characters);

// Takes the next line that is not blank, trimmed. False at the end.
bool amz_text_take_line(amz_text *text, amz_text *line);

// Takes the next run of ASCII letters, wherever it is. False if there is none.
bool amz_text_take_word(amz_text *text, amz_text *word);

// Takes one character of a text that is not empty. A byte that is not UTF-8 is U+FFFD.
gunichar amz_text_take_character(amz_text *text);

// Takes digits. A number too long for any limit comes back as AMZ_HUGE_NUMBER.
#define AMZ_HUGE_NUMBER 1000000000
bool amz_text_take_number(amz_text *text, int *number);

// These ignore case. The words of `list` are parted by spaces.
bool amz_text_starts(amz_text text, const char *prefix);
bool amz_text_take(amz_text *text, const char *prefix);
bool amz_text_is_one_of(amz_text text, const char *list);
const char *amz_text_find(amz_text text, const char *part); // NULL if it is not there

// Valid UTF-8, which the caller frees.
char *amz_text_copy(amz_text text);

// The first few characters, for a message.
typedef struct {
    char text[160];
} amz_excerpt;
amz_excerpt amz_text_excerpt(amz_text text, size_t characters);

// Sets CGT_ERROR_INPUT, "line N: ...", and returns false. An earlier error is kept, so that a
// reader can go on to the end of a bad game and still report its first fault.
bool amz_text_fail(GError **error, size_t line, const char *format, ...) G_GNUC_PRINTF(3, 4);
