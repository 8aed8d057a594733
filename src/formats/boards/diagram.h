// A position with a row on each line, and perhaps labels and borders.
#pragma once

#include "src/formats/text/syntax.h"

// Whether the line is a row on its own evidence. It may end with the side to move.
bool amz_line_is_row(amz_text line);

// `first_row` is the first line of `text` that is a row. Passes over what is above the diagram.
amz_game *amz_read_diagram(amz_text *text, amz_text first_row, amz_margin *margin, GError **error);
