// The pieces that a move list is made of.
#pragma once

#include "src/formats/text/move.h"

typedef enum {
    AMZ_TOKEN_END,
    AMZ_TOKEN_MOVE,
    AMZ_TOKEN_TWO_SQUARES,
    AMZ_TOKEN_SQUARE,
    AMZ_TOKEN_FOREIGN_SQUARE, // its letter is of another alphabet, as in a Cyrillic а4
    AMZ_TOKEN_NUMBER,
    AMZ_TOKEN_NUMBER_ONE, // the number of a game's first move, which is in `move`
    AMZ_TOKEN_COMMENT,    // in braces, or an aside in brackets
    AMZ_TOKEN_OPEN_COMMENT,
    AMZ_TOKEN_REMARK, // the rest of a line after "# ", "%" or "//", or a [Tag "line"]
    AMZ_TOKEN_WORD,
    AMZ_TOKEN_MARK,
} amz_token_kind;

typedef struct {
    amz_token_kind kind;
    amz_text text;
    amz_move move;
} amz_token;

amz_token amz_take_token(amz_text *text);

// Whether it is a word of a sentence, and not one that move lists have anyway.
bool amz_token_is_prose(amz_token token);

// Whether the line has a whole move, or two squares that are not in a sentence.
bool amz_line_has_move(amz_text line);

// Whether the line's first word, after any number, is a move.
bool amz_line_opens_with_move(amz_text line);

// Whether the line is a caption such as "after d1-d7/g7", whose move is not there to be played.
bool amz_line_cites_move(amz_text line);

// Whether the text starts with [Name "
bool amz_starts_tag(amz_text text);
