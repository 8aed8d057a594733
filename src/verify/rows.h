// Cuts a table into rows of fields, as spreadsheets save it or as people type it.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    size_t line;       // on which it starts, from 1
    char separator;    // a tab, a comma, a semicolon or a space
    GPtrArray *fields; // of char *, unquoted and trimmed; empty ones are left out
} claim_row;

void claim_row_clear(claim_row *row);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(claim_row, claim_row_clear)

// Start one as {text, 1}.
typedef struct {
    const char *at;
    size_t line;
} claim_row_reader;

// The next row, which may have no fields. Any text can be cut, and none of it is lost.
claim_row claim_read_row(claim_row_reader *reader);
