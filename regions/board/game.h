// A game: a start, a tree of legal moves with its main line, and what its record says about it.
// A bare position is a game of no moves, and so is every sum of several boards.
#pragma once

#include "regions/board/game_node.h"
#include "regions/board/position.h"

// Its strings are valid UTF-8 or NULL, and are the user's: escape them on the way out. This is also
// the public interface's amazons_record.
typedef struct amazons_record {
    amz_position *start; // its side to move is known if there are moves
    amz_node *root;
    GArray *moves;    // of amz_move: the main line
    GPtrArray *plies; // of amz_node: the main line's position after each number of moves
    char *title;
    bool passed_over; // the title holds text that was not read as part of the game
    char *players[2]; // by cgt_side
    char *warning;    // why a part of the record is left out, or NULL
} amz_game;

// It starts from a copy of the boards, with no side to move.
amz_game *amz_game_new(amz_sum start);
void amz_game_free(amz_game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_game, amz_game_free)

// Who moves after `ply` moves. Move number n, from 1, is moves[n - 1], by the side at ply n - 1.
cgt_side amz_game_side(const amz_game *game, size_t ply);

// The position after `ply` moves, of at most moves->len. The caller frees it.
amz_position *amz_game_position(const amz_game *game, size_t ply);

// The same, at any node of the tree.
amz_position *amz_game_position_at(const amz_game *game, const amz_node *node);

// Whether the first `ply` moves alone lead from the start to that position, the sides alternating.
// A record can also change the board or the turn by hand.
bool amz_game_is_plain(const amz_game *game, size_t ply);

// The comment on the position after `ply` moves, or NULL.
const char *amz_game_comment(const amz_game *game, size_t ply);

static inline amz_node *amz_game_last(const amz_game *game)
{
    return game->plies->pdata[game->moves->len];
}

// Makes a child of the main line's last node the end of that line. Its siblings become variations.
void amz_game_extend(amz_game *game, amz_node *child);

// Ends the main line after `ply` moves. Extend it again before the game is written or walked, and
// the moves that followed are kept as a variation.
void amz_game_go_back(amz_game *game, size_t ply);

// Adds a legal move to the main line of a game on one board.
void amz_game_append(amz_game *game, cgt_side mover, amz_move move);
