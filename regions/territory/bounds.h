// What can be proved about a contested room without search, by counting each side's moves.
// docs/proofs.md says why each rule is sound.
#pragma once

#include "regions/territory/territory.h"

// The empty squares that `side` has to herself for as long as her amazons stay where they are:
// her territory, and what lies behind her blockers.
amz_bits amz_guarded_squares(const amz_room *room, cgt_side side);

// The empty squares that both sides can reach.
amz_bits amz_contested_squares(const amz_room *room);

// The amazons of `side` that stand between guarded squares and the opponent.
amz_bits amz_blockers(const amz_room *room, cgt_side side);

// Integers with min <= value <= max, Black positive. The room need not be connected.
amz_range amz_room_bounds(amz_territory_solver *territory_solver, const amz_room *room);

// Counts for a search, which meets the same guarded squares again and again. It remembers them in
// a table of fixed size, and is for one thread at a time. The budget must outlive it.
typedef struct amz_counter amz_counter;

amz_counter *amz_counter_new(cgt_budget *budget);
void amz_counter_free(amz_counter *counter);

// The positions that it may search for each territory.
void amz_counter_set_effort(amz_counter *counter, uint64_t effort);

// How many territories the present effort has left without an exact count.
uint64_t amz_counter_doubts(const amz_counter *counter);

// As amz_territory_range().
amz_range amz_counter_territory(amz_counter *counter, const amz_room *room);

// As amz_territory_moves().
int amz_counter_exact_territory(amz_counter *counter, const amz_room *room);

// Free moves that a side can hand over and still win.
typedef struct {
    int plain;           // moving second, by using only the guarded squares
    int steps[2];        // moves that she is sure of outside them, moving first and moving second
    amz_bits exposed;    // the empty squares that the opponent can reach
    amz_bits stepped[2]; // those of them that the steps rely on
    amz_bits idle;       // her amazons that are free to step
} amz_tally;

#define AMZ_NO_TALLY (-2 * AMZ_ROOM_BITS)

// Gives up early, with a `plain` of AMZ_NO_TALLY, if no lead could come to `wanted`.
amz_tally amz_counter_tally(amz_counter *counter, const amz_room *room, cgt_side side, int wanted);

// Squares that one side has to herself. A door is an amazon whose square must never be empty.
typedef struct {
    amz_room room; // the amazons are Black's
    amz_bits doors;
    int moves; // that a tally counts there, where that is known
} amz_estate;

// A side's guarded squares, with the amazons that stand beside them.
amz_estate amz_guarded_estate(const amz_room *room, cgt_side side);

// Takes the next connected part out of `rest`, less the doors that its moves leave standing. False
// when none is left.
bool amz_counter_take_estate(amz_counter *counter, amz_estate *rest, amz_estate *part);

// Puts at least such a part's moves in an empty GArray of amz_room_move. False if the budget stops
// it.
bool amz_counter_fill(amz_counter *counter, const amz_estate *part, GArray *moves);

// How many of the exposed squares the opponent of `side` is proved unable to turn into moves.
int amz_counter_defect(amz_counter *counter, const amz_room *room, cgt_side side);

// A step is a move gained and a square denied, but the denied square may be one of the `defect`, so
// only one of the two counts.
static inline int amz_tally_lead(const amz_tally *tally, bool moves_first, int defect)
{
    return tally->plain + MAX(2 * tally->steps[!moves_first], defect) - moves_first;
}
