// Guesses at a room's mean and temperature. They prove nothing.
#pragma once

#include "regions/board/cut.h"

// Black is positive.
typedef struct {
    double mean, temperature;
} amz_heat_guess;

// From who reaches each square first, for one room of a board's cut. It may be of any size.
amz_heat_guess amz_glance_at_heat(const amz_board *board, const amz_cut *cut, size_t index);

// Looks ahead along each side's most promising moves, and takes a few milliseconds. The room need
// not be connected.
amz_heat_guess amz_guess_heat(const amz_room *room);
