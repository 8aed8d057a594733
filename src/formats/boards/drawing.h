// A board as it is drawn, row by row, before its letters are given a meaning.
#pragma once

#include "regions/board/board.h"
#include "src/formats/text/text.h"

typedef struct {
    char rows[AMZ_MAX_SIDE][AMZ_MAX_SIDE]; // as written, in capitals, top first
    int labels[AMZ_MAX_SIDE];
    int width, height;
    size_t line;        // of the first row
    int file_labels;    // how many letters or numbers name the files, or 0
    bool files_reverse; // they end with a
} amz_drawing;

// Adds a row, leaving out its spaces and bars. `label` may be AMZ_NO_LABEL.
bool amz_drawing_add_row(amz_drawing *drawing, amz_text row, int label, GError **error);

bool amz_drawing_finish(const amz_drawing *drawing, amz_board *board, GError **error);

// Reads rows joined by bars, such as x..|o..
bool amz_read_joined_rows(amz_text text, amz_board *board, GError **error);
