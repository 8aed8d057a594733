// The symbols of an expression, in ASCII, Unicode or LaTeX.
#pragma once

#include "cgt/support/error.h"

#include <stdbool.h>

typedef enum {
    CGT_SYMBOL_END,
    CGT_SYMBOL_OTHER, // one character that has no meaning here
    CGT_SYMBOL_DIGITS,
    CGT_SYMBOL_SUPERSCRIPT,
    CGT_SYMBOL_NAME,
    CGT_SYMBOL_QUOTE,
    CGT_SYMBOL_BARS,
    CGT_SYMBOL_UPS,
    CGT_SYMBOL_DOWNS,
    CGT_SYMBOL_STAR,
    CGT_SYMBOL_TINY,
    CGT_SYMBOL_MINY,
    CGT_SYMBOL_FRAC,
    CGT_SYMBOL_SLASH,
    CGT_SYMBOL_PLUS,
    CGT_SYMBOL_MINUS,
    CGT_SYMBOL_PLUS_MINUS,
    CGT_SYMBOL_COLON,
    CGT_SYMBOL_RELATION,
    CGT_SYMBOL_ASSIGN,
    CGT_SYMBOL_DOT,
    CGT_SYMBOL_COMMA,
    CGT_SYMBOL_SEMICOLON,
    CGT_SYMBOL_OPEN_ROUND,
    CGT_SYMBOL_CLOSE_ROUND,
    CGT_SYMBOL_OPEN_SQUARE,
    CGT_SYMBOL_CLOSE_SQUARE,
    CGT_SYMBOL_OPEN_BRACE,
    CGT_SYMBOL_CLOSE_BRACE,
} cgt_symbol;

// Always stands on one symbol. A copy of it can look ahead.
typedef struct {
    const char *at, *end; // in valid UTF-8
    const char *from;     // where the blanks before it start
    cgt_symbol symbol;
    // How many bars or arrows; a superscript's value; for a relation, bit n is set if it holds for
    // the cgt_order n.
    size_t count;
} cgt_scanner;

// Moves to the first symbol from `place` on, past spaces and comments.
void cgt_scan_from(cgt_scanner *scanner, const char *place);

static inline void cgt_scan_next(cgt_scanner *scanner)
{
    cgt_scan_from(scanner, scanner->end);
}

// Moves on if it stands on `symbol`.
bool cgt_scan_take(cgt_scanner *scanner, cgt_symbol symbol);

// Whether it stands on this name, in any letter case.
bool cgt_scan_is_word(const cgt_scanner *scanner, const char *word);

// The value of the digits that it stands on, or G_MAXUINT32 if that is less.
size_t cgt_scan_count(const cgt_scanner *scanner);

// From the opening quote that it stands on. NULL if no quote closes it.
char *cgt_scan_string(cgt_scanner *scanner);
