// What the readers of the formats share.
//
// A reader accounts for all its input: what it does not read, it hands to the margin. It takes an
// `error` that is never NULL, keeps the first fault there, and goes on to the end of the game.
#pragma once

#include "regions/board/game.h"
#include "regions/board/starts.h"
#include "src/formats/text/margin.h"

typedef struct {
    const amz_board *start; // for a record that has no set-up, or NULL
    amz_margin margin;      // of the game being read
    bool in_other_section;  // MCGS: the section, which outlasts a game, is not [amazons]
} amz_reading;

typedef struct {
    // Whether a game's own text, as opposed to a title, starts on this line.
    bool (*starts)(amz_text line, amz_text below);
    // Where the next game starts, or NULL. Only for a format whose games can share a line.
    const char *(*find)(amz_text text);
    // Reads what stands above a game, and the game, and moves past it even if it is bad. After a
    // fault, what it returns is only to be freed.
    amz_game *(*read)(amz_text *text, amz_reading *reading, GError **error);
    const char *noun;
} amz_syntax;

extern const amz_syntax amz_position_syntax, amz_fen_syntax, amz_squares_syntax, amz_mcgs_syntax,
    amz_moves_syntax, amz_sgf_syntax, amz_botzone_syntax, amz_contest_syntax;

// Where the first game starts, or NULL.
const char *amz_find_game(amz_text text, const amz_syntax *syntax);

// Passes over all that stands before the first game.
bool amz_pass_to_game(amz_text *text, const amz_syntax *syntax, amz_margin *margin, GError **error);

// ---- Building a record

// A move as the text gives it, not yet checked.
typedef struct {
    amz_move move;
    size_t line;
    bool side_known;
    cgt_side side;
} amz_written_move;

amz_game *amz_record_new(const amz_board *start);
bool amz_record_add_boards(amz_game *record, amz_sum more, size_t line, GError **error);

// Takes over `warning`.
void amz_record_warn(amz_game *record, char *warning);

// As amz_node_play(), with a message that gives the move's line and number.
bool amz_play_in_turn(const amz_node *node, cgt_side turn, size_t number, amz_board *board,
                      GError **error);

// Plays the move on `board`, the position so far, and adds it. If the record doesn't know who is
// first, the first move tells.
bool amz_record_play(amz_game *record, amz_board *board, amz_written_move written, GError **error);
