// Reads a stream a line at a time, whichever way its lines end.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

#define CLI_LONGEST_LINE ((size_t)1 << 20)

typedef struct {
    FILE *file;
    GString *text; // of which no more than CLI_LONGEST_LINE + 1 bytes are kept
    size_t number;
    bool after_return;
} cli_lines;

// False at the end of the stream.
bool cli_read_line(cli_lines *lines);

// The next line that is not blank, as valid UTF-8 with no spaces around it.
bool cli_read_filled_line(cli_lines *lines);
