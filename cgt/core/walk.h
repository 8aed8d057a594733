// Visits the subgames of a canonical form, each once, with no recursion: any depth will do.
#pragma once

#include "cgt/core/game.h"
#include "cgt/support/memo.h"

// Whether to leave a game's options unvisited.
typedef bool (*cgt_leaf_test)(void *context, cgt_game game);

// The leaf test for numbers plus ups plus nimbers. Its context is the store.
bool cgt_leaf_is_nus(void *store, cgt_game game);

// A new array of cgt_game: every subgame after its options, and so `game` last.
GArray *cgt_subgames(cgt_store *store, cgt_game game, cgt_leaf_test is_leaf, void *context);

// A new array of cgt_game.
GArray *cgt_options(cgt_store *store, cgt_game game, cgt_side side);

// cgt_make(), for arrays of cgt_game.
cgt_game cgt_make_from(cgt_store *store, GArray *const options[2]);

// Adds `amount` to every game of an array.
void cgt_add_to_each(cgt_store *store, GArray *games, cgt_game amount);

// A function of games that is defined by recursion on their options.
typedef struct {
    // The image of a game whose options need no visit, or CGT_NONE for any other.
    cgt_game (*base)(cgt_store *store, void *context, cgt_game game);
    // The image of a game, from the images of its options by side, which it may change.
    cgt_game (*step)(cgt_store *store, void *context, cgt_game game, GArray *const images[2]);
} cgt_rule;

// CGT_NONE if the budget runs out.
cgt_game cgt_apply_rule(cgt_store *store, cgt_game game, cgt_rule rule, void *context);

// The same game in another store. CGT_NONE if that store's budget runs out.
cgt_game cgt_copy_game(cgt_store *from, cgt_game game, cgt_store *to);
