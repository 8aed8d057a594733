// The text around a board or a game. Every line that a reader does not read comes here, to be
// refused if it could be part of the game, and otherwise kept for the report to show.
#pragma once

#include "src/formats/text/side.h"

typedef struct {
    size_t line; // 0 if no side is named
    cgt_side side;
} amz_named_side;

typedef struct {
    GString *title; // NULL until a line is kept
    size_t lines_left_out;
    bool below; // the game has begun, so a side that is named is the one to move now
    amz_named_side side_above, side_below;
    unsigned sides_in_sentences; // a bit for each cgt_side
} amz_margin;

// Refuses, by name, a line that could be part of a board or a game.
bool amz_check_passable(amz_text line, GError **error);

// Checks and keeps every line of `text`. It does nothing once there is an error.
bool amz_pass_over(amz_margin *margin, amz_text text, GError **error);

// Keeps a line that needs no check, such as a comment.
void amz_margin_keep(amz_margin *margin, amz_text line);

// The lines kept, joined by " / ", or NULL. The caller frees it. The margin is then empty.
char *amz_margin_finish(amz_margin *margin);
