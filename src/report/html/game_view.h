// A game as the page shows it: the tree of its positions, and where their rooms lie.
// web/types.js lists the fields of every view. The caller owns each reference.
#pragma once

#include "regions/board/game.h"
#include "src/sum/survey.h"

#include <jansson.h>

// The main line alone, without its rooms, which the analyses of a saved page have.
json_t *amz_main_line_view(const amz_game *record);

// A room's letter, its owner and its squares.
json_t *amz_room_outline(const amz_survey *survey, const amz_survey_room *room);
