// Values as text (docs/notation.md). Equal games give equal text, whatever their store.
// All of it is thread-safe, and the caller frees each string with g_free().
#pragma once

#include "cgt/core/game.h"
#include "cgt/notation/style.h"

// The longest value that reports and JSON write out in full.
#define CGT_MAX_TEXT ((size_t)10000)

// NULL if the ASCII form has more than `max_length` characters, which takes time in proportion to
// `max_length` to find out; also for CGT_NONE, or if braces would nest deeper than they can be
// read. A number plus ups plus a nimber is written whatever its length. Works on a spent budget.
char *cgt_write(cgt_store *store, cgt_game game, cgt_style style, size_t max_length);

// One line that names the subgames used more than once: "g1:={2|1,{1|0}};{5,{6|g1}|g1}".
// Its length is in proportion to the game's graph. NULL if the budget runs out.
char *cgt_write_shared(cgt_store *store, cgt_game game, cgt_style style);

// How many distinct subgames the canonical form has, itself included. A number plus ups plus a
// nimber counts as one.
size_t cgt_count_subgames(cgt_store *store, cgt_game game);

// Sorts games into the order of writing, which depends on the games alone.
void cgt_sort_games(cgt_store *store, cgt_game *games, size_t count);
