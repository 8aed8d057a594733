// Ties the moves on the board to the canonical form of their room.
//
// A comparison that the budget stops can be wrong, so the caller must drop all that these give if
// a poll has failed.
#pragma once

#include "src/sum/explain/explanation.h"

// One side's moves in `room`, which is the room at `place` or a follower of it. Each group has its
// value and its dominator, and the best stops come first. NULL if the budget runs out.
GPtrArray *amz_group_moves(amz_analyser *analyser, const amz_survey_room *place,
                           const amz_room *room, cgt_side side);

// Sets the room's value, and both sides' groups, roles and bypasses. False if the budget runs out.
bool amz_find_roles(amz_analyser *analyser, amz_explained_room *room);
