// A growing list of games that stays on the stack while it is short.
#pragma once

#include "cgt/core/store.h"

#include <string.h>

#define CGT_INLINE_GAMES 44

// Not to be copied, since it points into itself.
typedef struct {
    cgt_game *games;
    uint32_t count, capacity;
    cgt_game inline_games[CGT_INLINE_GAMES];
} cgt_buffer;

static inline void cgt_buffer_init(cgt_buffer *buffer)
{
    buffer->games = buffer->inline_games;
    buffer->count = 0;
    buffer->capacity = CGT_INLINE_GAMES;
}

static inline void cgt_buffer_clear(cgt_buffer *buffer)
{
    if (buffer->games != buffer->inline_games)
        g_free(buffer->games);
}

static inline void cgt_buffer_push(cgt_buffer *buffer, cgt_game game)
{
    if (G_UNLIKELY(buffer->count == buffer->capacity)) {
        cgt_game *games = g_new(cgt_game, buffer->capacity *= 2);
        memcpy(games, buffer->games, buffer->count * sizeof *games);
        cgt_buffer_clear(buffer);
        buffer->games = games;
    }
    buffer->games[buffer->count++] = game;
}

static inline void cgt_buffer_push_new(cgt_buffer *buffer, cgt_game game)
{
    for (uint32_t i = 0; i < buffer->count; i++)
        if (buffer->games[i] == game)
            return;
    cgt_buffer_push(buffer, game);
}

static inline cgt_list cgt_buffer_list(const cgt_buffer *buffer)
{
    return (cgt_list){buffer->games, buffer->count};
}

// The Left options of a game; none for a number, by the number avoidance theorem. Implicit ones
// are put in `spare`, which must be empty.
cgt_list cgt_playable_options(cgt_store *store, cgt_game game, cgt_buffer *spare);

// Adds a Left option to a list in which none dominates another, and keeps it so.
void cgt_keep_best(cgt_store *store, cgt_buffer *best, cgt_game option);

// Makes any list of Left options into such a list. Faster than adding them one by one.
void cgt_prune(cgt_store *store, cgt_buffer *options);

// cgt_make() for two such lists, as each side sees them.
cgt_game cgt_make_from_best(cgt_store *store, const cgt_list best[2]);
