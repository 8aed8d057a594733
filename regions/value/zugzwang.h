// Rooms in which both sides would rather not move, found as Müller and Tegos do.
#pragma once

#include "regions/value/evaluator.h"

// The sides take turns, each moving if she can and otherwise passing, until neither can move. The
// score is Black's moves less White's. A room is a zugzwang if, with best play, Black scores at
// least 2 less by moving first than by moving second.
//
// `value` only tells the search where to start: the room's own is quickest, but any game will do.
// False if the budget runs out.
bool amz_room_is_zugzwang(amz_evaluator *evaluator, const amz_room *room, cgt_game value);
