// Finds the position that an SGF game starts from, and checks its tree of moves against it.
#pragma once

#include "src/formats/text/syntax.h"

// What a game says that bears on its start.
typedef struct {
    bool has_start; // *record->start->boards is given, by a set-up or by the caller
    bool real_sgf;  // it has FF or GM, which Little Golem's exports lack
    bool algebraic; // its moves are spelled d1-d7/g7
    bool cross;
    bool side_known;
    cgt_side side;
} amz_sgf_clues;

// Fills in the record's start, first mover and main line from its tree. A variation is cut at a
// move that cannot be played, with a warning.
bool amz_sgf_replay(amz_game *record, amz_sgf_clues clues, GError **error);
