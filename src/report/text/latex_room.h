// Rooms for the cells of a LaTeX table. They are drawn in LaTeX's own picture environment, which
// needs no package and stays quick for thousands of rows.
#pragma once

#include "regions/board/board.h"

// The width in points of a room with this many files. It never falls as they grow.
int amz_latex_room_width(int files);

void amz_latex_room(GString *out, const amz_board *board);
