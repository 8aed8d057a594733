// A sheet of rooms, each with its value and perhaps its thermograph.
#pragma once

#include "src/report/draw/canvas.h"
#include "src/report/text/table.h"

// The rows must share a store. All the thermographs are drawn to one scale. The caller frees the
// picture with g_free().
char *amz_room_sheet(const amz_row *rows, size_t count, bool thermographs,
                     amz_picture_format format);
