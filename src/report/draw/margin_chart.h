// A review's margin, ply by ply, with the key moves marked. Black's wins are above the axis.
// An exact margin is a dot, a proved range is a band, and an estimate is a dotted line.
#pragma once

#include "src/report/draw/canvas.h"
#include "src/sum/review/findings.h"

#define AMZ_CHART_HEIGHT 166.0

void amz_chart_draw(const amz_review *review, amz_canvas *canvas, amz_point corner, double width);
