// The letters of rooms. A position on its own has them in reading order. In the course of a game
// they can last instead: when a room is cut, its largest part keeps the letter.
#pragma once

#include "regions/board/cut.h"

// "A", "B", ... then "AA", for an index from 0.
amz_name amz_letter(size_t index);

#define AMZ_NO_LETTER (-1)

typedef struct {
    int letter_at[AMZ_MAX_SIDE][AMZ_MAX_SIDE]; // [rank][file]; AMZ_NO_LETTER outside any room
    int next;                                  // the first letter that has not been used
} amz_lettering;

// In reading order.
void amz_lettering_start(amz_lettering *lettering, const amz_board *board);

// Goes on to the board after a move.
void amz_lettering_follow(amz_lettering *lettering, const amz_board *board);

// For a position of one board, after the moves that can be taken back.
void amz_lettering_of(amz_lettering *lettering, const amz_position *position);

// The region must hold an amazon.
amz_name amz_letter_of_region(const amz_lettering *lettering, const amz_board *board,
                              const amz_cut *cut, size_t index);
