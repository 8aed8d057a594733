// A sheet of thermographs of strips.
#pragma once

#include "src/report/draw/canvas.h"
#include "src/report/text/table.h"

// A grid of thermographs, each under a drawing of its two-row strip.
char *amz_strip_sheet(const amz_row *rows, size_t count, amz_picture_format format);
