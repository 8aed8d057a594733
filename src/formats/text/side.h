// Words that name the side to move.
#pragma once

#include "regions/board/board.h"
#include "src/formats/text/text.h"

typedef enum {
    AMZ_SIDE_UNSAID,
    AMZ_SIDE_UNCLEAR,     // "To move: Ann"
    AMZ_SIDE_IN_SENTENCE, // "Puzzle 3: White to play and win"
    AMZ_SIDE_ALONE,       // "white", "To move: White", "Black's turn"
} amz_side_wording;

amz_side_wording amz_read_side(amz_text line, cgt_side *side);

// Takes "black", or "White to move", off the end of a line that has something else before it.
bool amz_take_side(amz_text *line, cgt_side *side);

// Whether a whole string is "black" or "white", in any case.
bool amz_parse_side(const char *word, size_t length, cgt_side *side);

// "black" or "white", in any case; with `letters`, also B, W, x and o.
bool amz_is_side_word(amz_text word, bool letters, cgt_side *side);
