// Chooses how to learn about a room. There are three methods: the evaluator, which values every
// follower; guessing and proving the form; and the search for the walls. No rule tells which will
// finish first, so they take turns that grow longer, and the likeliest has the longest.
//
// These run inside the limit that was last entered, and a later call goes on from where one was
// stopped. The room need not be connected.
#pragma once

#include "src/sum/analyser.h"
#include "src/sum/room_facts.h"

// Whether the evaluator takes less than about a tenth of a second, however open the room is.
bool amz_is_quick_to_value(const amz_room *room);

// Learns the value. True if it came from the evaluator, so that every follower's is at hand too.
bool amz_seek_value(amz_analyser *analyser, const amz_room *room, amz_room_facts *facts);

// Learns the thermograph, or else narrows the spans and improves the guess. The
// value may come with them, unless the room is over the exact limit. The result is as above.
bool amz_seek_walls(amz_analyser *analyser, const amz_room *room, amz_room_facts *facts);

// Gives values as amz_seek_value() finds them.
amz_valuer amz_best_valuer(amz_analyser *analyser);

// A room's mean and temperature, not proved. A wide open one gets the network's at once, and any
// other takes a few milliseconds.
amz_heat_guess amz_guess_room(amz_analyser *analyser, const amz_room *room);
bool amz_is_wide_open(const amz_room *room);
