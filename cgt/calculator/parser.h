// What the files of the parser share. Each function that returns false has set the error.
#pragma once

#include "cgt/calculator/program.h"
#include "cgt/calculator/scanner.h"

typedef struct {
    cgt_scanner in;
    cgt_store *store;
    cgt_program *program;
    const char *ruleset;
    int depth;
    const char *fault;
    GError **error;
} cgt_parser;

bool cgt_parser_fail(cgt_parser *parser, const char *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

// Says that `wanted` was expected in place of the current symbol.
bool cgt_parser_refuse(cgt_parser *parser, const char *wanted);

static inline bool cgt_parser_expect(cgt_parser *parser, cgt_symbol symbol, const char *wanted)
{
    return cgt_scan_take(&parser->in, symbol) || cgt_parser_refuse(parser, wanted);
}

// Adds a step that has counts.
bool cgt_parser_emit(cgt_parser *parser, cgt_step_kind kind, const char *place, size_t first,
                     size_t second);

// One or more expressions, with commas between.
bool cgt_parse_options(cgt_parser *parser, size_t *count);

// A game, or with no bars a set.
bool cgt_parse_braces(cgt_parser *parser);

// Whether a number, with or without a minus, starts at the scanner.
bool cgt_starts_number(const cgt_scanner *scanner);

// Whether the scanner stands on a * that is followed by a game with no sign or digit at its start.
// No value is written like that, so it makes a multiple.
bool cgt_starts_multiple(const cgt_scanner *scanner);

// A number, arrows and a nimber, any of which may be missing.
bool cgt_parse_atom(cgt_parser *parser, cgt_form *atom);
