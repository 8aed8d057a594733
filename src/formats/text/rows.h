// Telling the rows of a board from the words around it. A row with a slip or a note in it must
// count as a row, to be refused by name: as a title it would leave the board a row short.
#pragma once

#include "src/formats/text/text.h"

#define AMZ_NO_LABEL (-1)

// The marks and letters that a square may be written as.
#define AMZ_EMPTY_MARKS ".-_"
#define AMZ_BURNED_MARKS "#*"
#define AMZ_SQUARE_LETTERS "xobwlrsXOBWLRS"

// Takes a rank's number off either end of the line. AMZ_NO_LABEL if it has none.
int amz_take_label(amz_text *line);

// Whether the line is a border or an underline. One of - or _ alone may also be an empty row.
bool amz_is_rule(amz_text line);

// Whether the line is a row, or rows joined by bars, on its own evidence.
bool amz_looks_like_rows(amz_text line);

// Whether the line could be one more row of a board that is `width` squares wide.
bool amz_could_be_row(amz_text line, int width);

// Whether some stretch of the line is unmistakably part of a board.
bool amz_holds_squares(amz_text line);
