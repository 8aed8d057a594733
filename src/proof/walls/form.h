// Canonical forms by guessing and proving, for large rooms whose values are simple.
//
// A guess {A | B} is made of games that are known to be gift horses: none of A is at least the
// room, and none of B at most it. The room equals the guess unless some move is at least as good as
// the guess, which the solver decides. Such a move is valued in the same way, and joins the guess.
#pragma once

#include "src/proof/solver.h"

// The value of a room that need not be connected, or CGT_NONE if the budget stops it. A later call
// goes on from there. Rooms that the evaluator should value within `quick_seconds` are left to it.
cgt_game amz_prove_form(amz_solver *solver, const amz_room *room, double quick_seconds);
