// The operators of the theory beyond sums, with the definitions of docs/calculator.md.
//
// As in game.h, CGT_NONE passes through, and is the result when the budget runs out. A function
// that takes a GError sets it only for an argument outside its domain (CGT_ERROR_UNDEFINED) or a
// result past a limit (CGT_ERROR_INPUT). Arrays are new, of cgt_game, and NULL on failure.
#pragma once

#include "cgt/thermo/thermograph.h"

// The most digits in a numerator or denominator that is read, or that multiplication makes.
#define CGT_MAX_DIGITS 100000

// ---- heat.c

cgt_game cgt_cool(cgt_thermometer *thermometer, cgt_game game, cgt_game tax, GError **error);

// The game cooled by its temperature. As in CGSuite, a number is frozen already and stays as it is.
cgt_game cgt_freeze(cgt_thermometer *thermometer, cgt_game game);

cgt_game cgt_heat(cgt_store *store, cgt_game game, cgt_game by);
cgt_game cgt_overheat(cgt_store *store, cgt_game game, cgt_game from, cgt_game to);

// The sum of `count` copies, for any integer.
cgt_game cgt_multiple(cgt_store *store, cgt_game game, cgt_game count);

// What each canonical move gains for the side that makes it.
GArray *cgt_incentives(cgt_store *store, cgt_game game, cgt_side side);

// The maximal ones among the incentives of both sides.
GArray *cgt_best_incentives(cgt_store *store, cgt_game game);

cgt_game cgt_norton_product(cgt_store *store, cgt_game game, cgt_game unit);

// ---- products.c

cgt_game cgt_conway_product(cgt_store *store, cgt_game a, cgt_game b, GError **error);
cgt_game cgt_ordinal_sum(cgt_store *store, cgt_game base, cgt_game branch, GError **error);

// ---- copies.c

#define CGT_MAX_COPIES 1000

// As cgt_multiple(), for a count that a user gave. More than CGT_MAX_COPIES are refused, unless the
// game is a number plus ups plus a nimber, or a few copies of it add up to a number. It enters a
// limit of its own, so no other thread may be at work.
cgt_game cgt_copies(cgt_thermometer *thermometer, cgt_game game, cgt_game count, GError **error);

// ---- counts.c: both give an integer, as a game

// The distinct positions of the canonical form, with the game itself and those inside numbers.
cgt_game cgt_follower_count(cgt_store *store, cgt_game game);

// The leaves of the canonical form's tree, when play ends at any number.
cgt_game cgt_stop_count(cgt_store *store, cgt_game game);

// ---- uptimal.c

// G^n and G^[n], for a game {0|H} or its negative, and 0 <= n <= CGT_MAX_NESTING. G^[n] is the
// ordinal sum G:(n-1), which for up is the sum of its first n powers.
cgt_game cgt_power(cgt_store *store, cgt_game game, unsigned n, GError **error);
cgt_game cgt_power_sum(cgt_store *store, cgt_game game, unsigned n, GError **error);

// A number plus a nimber, then the integer coefficients of ^, ^<2>, ^<3> and so on.
GArray *cgt_uptimal_expansion(cgt_store *store, cgt_game game, GError **error);

// The game that has such an expansion.
cgt_game cgt_from_uptimal(cgt_store *store, const GArray *expansion, GError **error);

// ---- infinitesimal.c

bool cgt_is_infinitesimal(const cgt_store *store, cgt_game game);
bool cgt_is_all_small(cgt_store *store, cgt_game game);

// number + ups * ^ + *nimber, for the number 0.
cgt_game cgt_ups(cgt_store *store, int ups, unsigned nimber);

// {0 || 0 | -G}
cgt_game cgt_tiny(cgt_store *store, cgt_game game);

cgt_game cgt_atomic_weight(cgt_store *store, cgt_game game, GError **error);
cgt_game cgt_companion(cgt_store *store, cgt_game game);

// ---- reduce.c

// The simplest game that differs from this one by an infinitesimal.
cgt_game cgt_reduced_form(cgt_store *store, cgt_game game);
