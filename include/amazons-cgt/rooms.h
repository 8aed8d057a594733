// Rooms: the connected sets of unburned squares, which are played independently.
#pragma once

#include <amazons-cgt/position.h>

G_BEGIN_DECLS

// Each room that holds an amazon, in reading order, as its own board with all else burned: so its
// squares keep their names. The array ends with NULL, and `count`, which may be NULL, gets its
// length. The caller frees it with amazons_rooms_free().
amazons_position **amazons_position_rooms(const amazons_position *position, size_t *count);

// Frees the array and its rooms. NULL is allowed.
void amazons_rooms_free(amazons_position **rooms);

// How many moves can be made on a board whose amazons are all of one colour. The first `capacity`
// moves of a longest sequence are written to `order`, which may be NULL if that is 0.
//
// -1 with AMAZONS_ERROR_INPUT for a sum, for both colours, or for a room past the size limit; or
// with AMAZONS_ERROR_BUDGET if a limit stops it.
int amazons_fill_territory(amazons_context *context, const amazons_position *territory,
                           amazons_move *order, size_t capacity, GError **error);

G_END_DECLS
