// Ties the moves on the board to the thermograph of their room, from temperature 0 up.
#pragma once

#include "src/sum/explain/explanation.h"

// The opponent's wall of the value that a move leaves, less the temperature, as the mover sees it.
// CGT_NONE if the budget runs out.
cgt_game amz_taxed_wall(cgt_thermometer *thermometer, cgt_game value, cgt_side mover,
                        cgt_game temperature);

// For a room that has its roles, sets its thermograph, and each group's mean, temperatures and
// tempo. False if the budget runs out.
bool amz_find_heat(cgt_thermometer *thermometer, amz_explained_room *room);
