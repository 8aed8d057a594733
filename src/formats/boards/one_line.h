// A position on one line: x..|o.., Amazons("x..|o..") or a sum A + B, and perhaps a side to move.
#pragma once

#include "src/formats/text/syntax.h"

bool amz_line_is_position(amz_text line);

// Takes the first line of `text`, and any that a bar at the break joins to it.
amz_game *amz_read_one_line(amz_text *text, GError **error);
