// A file of positions, such as finals.tsv. Each line is a position, a tab and the side to move. A
// third column may name the winner, and a line that starts with "# " is a comment.
#pragma once

#include <amazons-cgt/amazons.h>

typedef struct {
    char *text;
    amazons_position *position; // with its side to move
    amazons_side winner;        // or AMAZONS_NOBODY
} bench_position;

// An array of bench_position that frees them, or NULL with an error.
GArray *bench_read_positions(const char *path, GError **error);

// Reads a command line of these options and one such file. NULL after a message on stderr.
GArray *bench_read_arguments(int argc, char **argv, const GOptionEntry *entries);
