// What the arguments of UCI's commands mean, and how its answers are spelt.
#pragma once

#include "src/cli/frame/cli.h"

// The words after `position`. The caller frees the result.
amz_position *cli_uci_position(char **words, GError **error);

typedef struct {
    cgt_allowance allowance; // all zero if the command sets no limit
    bool is_infinite;
} cli_uci_go;

// The words after `go`. A word that it cannot use sets the error, and the others still count.
cli_uci_go cli_uci_limits(char **words, const amz_position *position, GError **error);

// "d1d7,d7g7"
amz_name cli_uci_move(amazons_move move);

// The `info` lines for a ranking. The caller frees them with g_free().
char *cli_uci_info(const amazons_candidate *candidates, int count, cgt_side mover, double seconds);
