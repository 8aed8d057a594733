// An explanation as a figure: each room's thermograph, with boards of Black's moves on its left and
// of White's on its right.
#pragma once

#include "src/report/draw/canvas.h"
#include "src/sum/explain/explanation.h"

// It fits the text of a LaTeX article, 345 by 550 points, and says what it has left out for that.
// The caller frees it with g_free().
char *amz_explanation_picture(const amz_explanation *explanation, amz_picture_format format);
