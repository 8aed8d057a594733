// The subgames of some games with their forms and sorted options: what a writer works from.
#pragma once

#include "cgt/core/form.h"
#include "cgt/core/game.h"
#include "cgt/support/memo.h"

typedef struct {
    cgt_game game;
    cgt_form form;
    uint32_t start[2], count[2]; // by side: its run of the outline's options; empty for an atom
} cgt_entry;

typedef struct {
    cgt_store *store;
    GArray *entries; // of cgt_entry, each after its options
    GArray *options; // of cgt_game
    cgt_memo places; // from a game to its place among the entries, counted from 1
} cgt_outline;

void cgt_outline_init(cgt_outline *outline, cgt_store *store);
void cgt_outline_clear(cgt_outline *outline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cgt_outline, cgt_outline_clear)

// Adds a game and its subgames, which moves the entries in memory.
void cgt_outline_add(cgt_outline *outline, cgt_game game);

static inline const cgt_entry *cgt_outline_find(const cgt_outline *outline, cgt_game game)
{
    return &g_array_index(outline->entries, cgt_entry, cgt_memo_get(&outline->places, game) - 1);
}

static inline cgt_game cgt_outline_option(const cgt_outline *outline, const cgt_entry *entry,
                                          cgt_side side, size_t index)
{
    return g_array_index(outline->options, cgt_game, entry->start[side] + index);
}

// Numbers, nimbers, other named uptimals, then the rest by their options. The games must have
// been added.
void cgt_outline_sort(const cgt_outline *outline, cgt_game *games, size_t count);
