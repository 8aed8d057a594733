// Rooms with too many squares for a shape: long corridors, and boards packed with amazons. They
// are valued move by move on their bitboards, until their parts are small enough.
#pragma once

#include "cgt/support/pool.h"
#include "regions/value/followers.h"

// The value of a connected, contested room, or CGT_NONE. `known` remembers it, and must have a
// cgt_game as its payload.
cgt_game amz_large_room_value(cgt_store *store, cgt_pool *known, const amz_room *room,
                              amz_valuer valuer);
