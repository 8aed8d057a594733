#include "src/estimate/value_cost.h"

#include <math.h>

// An open room of this many empty squares takes about a second, and each further square multiplies
// that by GROWTH. Each amazon past the second costs as much as SQUARES_PER_AMAZON squares.
#define ONE_SECOND_ROOM 13
#define GROWTH 2.5
#define SQUARES_PER_AMAZON 2

#define SHORTEST_SECONDS 1e-3

double amz_seconds_to_value(int empty_squares, int amazons)
{
    return pow(GROWTH, empty_squares + SQUARES_PER_AMAZON * (amazons - 2) - ONE_SECOND_ROOM);
}

int amz_largest_room_for(double seconds)
{
    return ONE_SECOND_ROOM + (int)ceil(log(fmax(seconds, SHORTEST_SECONDS)) / log(GROWTH));
}
