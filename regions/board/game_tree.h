// A game's tree as a player sees it: one numbered position for the start, and for each move of the
// main line or of a variation. The main line comes first, so there the number is the ply.
#pragma once

#include "regions/board/game.h"

// A node that only carries a comment or a set-up belongs to the position before it, unless it opens
// a variation.
typedef struct {
    amz_node *first, *last;
    size_t parent; // the number of the position before; the start's is 0
    size_t ply;
} amz_tree_position;

// A new GArray of amz_tree_position, in the order in which SGF writes them.
GArray *amz_game_tree(const amz_game *game);

// The caller frees it. NULL, with an error, if there is no such number.
amz_position *amz_tree_position_at(const amz_game *game, size_t number, GError **error);

// These three change the tree at a position, and set `number` to the one that should be shown next.
// A failure changes nothing.

// Plays a move for the side to move there, or for either if none is known. A move that is already
// in the tree is followed.
bool amz_tree_play(amz_game *game, size_t *number, amz_move move, GError **error);

// Makes the line through the position the main line.
bool amz_tree_promote(amz_game *game, size_t *number, GError **error);

// Removes the position and all that follows it.
bool amz_tree_remove(amz_game *game, size_t *number, GError **error);
