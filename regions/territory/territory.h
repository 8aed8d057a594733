// Territories: how many moves the amazons of a one-colour room can make, and in what order.
//
// A room passed here holds amazons of at most one colour, either one. It need not be connected.
#pragma once

#include "regions/board/room.h"

// Both ends are included.
typedef struct {
    int min, max;
} amz_range;

// Remembers the territories that needed a search. For one thread at a time. Making one is cheap:
// its table grows on demand and is charged to the budget, which must outlive it.
typedef struct amz_territory_solver amz_territory_solver;

amz_territory_solver *amz_territory_solver_new(cgt_budget *budget);
void amz_territory_solver_free(amz_territory_solver *solver);

// The exact count, or -1 if the budget stops it.
int amz_territory_moves(amz_territory_solver *solver, const amz_room *room);

// Proved ends of the count, after searching at most about `effort` positions, or fewer if the
// budget stops it. An effort of 0 takes microseconds, whatever the budget says.
amz_range amz_territory_range(amz_territory_solver *solver, const amz_room *room, uint64_t effort);

// Appends a longest sequence of moves to a GArray of amz_room_move. If the budget stops it, the
// result is false, and the sequence is legal but may not be the longest.
bool amz_territory_fill(amz_territory_solver *solver, const amz_room *room, GArray *moves);

// Appends a sequence of at least `count` moves. False if there is none, or the budget stops it.
bool amz_territory_fill_to(amz_territory_solver *solver, const amz_room *room, int count,
                           GArray *moves);

// Finds a move that starts a sequence of `count` in a connected territory. Quick if the solver has
// proved that count. False if there is none, or the budget stops it.
bool amz_territory_first_move(amz_territory_solver *solver, const amz_room *room, int count,
                              amz_room_move *move);
