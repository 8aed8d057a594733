// A guess at how long a contested room takes to value, for deciding whether to try.
#pragma once

double amz_seconds_to_value(int empty_squares, int amazons);

// The most empty squares that an open room with two amazons can have, to be valued in that time.
int amz_largest_room_for(double seconds);
