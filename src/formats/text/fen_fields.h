// Finding a FEN in a line, apart from what it means.
#pragma once

#include "regions/board/board.h"
#include "src/formats/text/text.h"

// Takes what stands before the next space or quotation mark.
amz_text amz_take_fen_field(amz_text *line);

// Takes the line up to the end of its first placement. False if it has none.
bool amz_take_fen_placement(amz_text *line, amz_text *placement);

bool amz_line_has_fen(amz_text line);
bool amz_is_fen_side(amz_text field, cgt_side *side);
