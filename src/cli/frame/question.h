// From one record to its answer, and the tally of a run through many.
#pragma once

#include "src/cli/frame/cli.h"

// The record's position at --ply, which the caller frees.
amz_position *cli_position_at_ply(const cli_context *cli, const amz_game *record, size_t *ply,
                                  GError **error);

// Gives that position the side to move, from `side` or else --to-move, and then plays --play. The
// record and `ply` follow it.
bool cli_play_on(const cli_context *cli, amz_game *record, amz_position *position,
                 const cgt_side *side, size_t *ply, GError **error);

// Both of those.
amz_position *cli_position_in(const cli_context *cli, amz_game *record, const cgt_side *side,
                              size_t *ply, GError **error);

// Starts the clock, and calls the handler.
bool cli_answer(cli_context *cli, cli_input_handler handler, const cli_input *input, void *data,
                GError **error);

// `label` is what messages about the record start with.
void cli_give_warning(cli_context *cli, const amz_game *record, const char *label);

// How a run through many inputs is going.
typedef struct {
    const char *unit; // "line" or "game"
    size_t seen, failed;
} cli_tally;

// Counts input `number`, and reports `failure`, if any, which it takes over. False if the run must
// end.
bool cli_tally_input(cli_context *cli, cli_tally *tally, size_t number, GError *failure,
                     GError **error);
void cli_report_tally(cli_context *cli, const cli_tally *tally);
