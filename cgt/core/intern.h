// Puts a canonical form into the store, with the stops and floors that are kept beside it.
#pragma once

#include "cgt/core/store.h"

// The game with these options, as each side sees them. They must be canonical, and the game must
// not be a number plus ups plus a nimber.
cgt_game cgt_store_form(cgt_store *store, const cgt_list options[2]);

// Of any form, canonical or not.
cgt_floors cgt_floors_of_options(const cgt_store *store, const cgt_list options[2]);

// The number at which play stops after the best of these Left options. There must be one.
cgt_game cgt_best_stop(const cgt_store *store, cgt_list options);
