// A sum of boards and abstract games. Its *terms* are the boards and then the games, and the
// `board` of a move in it is an index among those terms.
#pragma once

#include "regions/board/legal_moves.h"
#include "src/proof/verdict.h"

#define AMZ_MAX_GAMES 1000

// No stop of a game, or of a follower, exceeds its birthday. So this keeps every lead in an int.
#define AMZ_MAX_BIRTHDAY 100000

// It owns nothing, unless amz_mixed_after() made it. It may have no boards.
typedef struct {
    amz_sum boards;
    cgt_store *store; // of the games
    const cgt_game *games;
    size_t game_count;
} amz_mixed_sum;

static inline amz_mixed_sum amz_boards_alone(amz_sum boards)
{
    return (amz_mixed_sum){.boards = boards};
}

// False, with an error, if the games are past the limits above or the budget runs out.
bool amz_check_games(amz_mixed_sum sum, GError **error);

// Integers on either side of a game that is within those limits, from its stops.
amz_range amz_game_bounds(cgt_store *store, cgt_game game);

// As amz_verdict_unknown(), widened by the games' bounds.
amz_verdict amz_mixed_unknown(amz_mixed_sum sum, cgt_side to_move);

// "G1" for the first game.
amz_name amz_game_label(size_t index);

// ---- Moves

// The move that takes game `index` to one of its canonical options.
amz_sum_move amz_game_move(amz_mixed_sum sum, size_t index, cgt_game option);
bool amz_is_game_move(amz_sum_move move);

// These two take a move in a game.
size_t amz_moved_game(amz_mixed_sum sum, amz_sum_move move);
cgt_game amz_chosen_option(amz_sum_move move);

// As amz_sum_move_compare(), but moves in one game tie, since handles have no fixed order. A stable
// sort leaves them as they were listed.
int amz_mixed_move_order(amz_sum_move a, amz_sum_move b);

// A copy with a legal move played. Free it with amz_mixed_clear().
amz_mixed_sum amz_mixed_after(amz_mixed_sum sum, cgt_side side, amz_sum_move move);
void amz_mixed_clear(amz_mixed_sum *copy);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_mixed_sum, amz_mixed_clear)

// A new array of cgt_game, in the order of writing, which is the same on every run.
GArray *amz_sorted_options(cgt_store *store, cgt_game game, cgt_side side);

// The moves on the boards, and then those in the games.
typedef struct {
    amz_mixed_sum sum;
    amz_move_walk on_boards;
    size_t games_begun;
    GArray *options; // of the last of those games, or NULL
    guint next_option;
    amz_sum_move move; // the latest
} amz_mixed_walk;

amz_mixed_walk amz_walk_mixed(amz_mixed_sum sum, cgt_side side);
bool amz_next_mixed_move(amz_mixed_walk *walk);
void amz_mixed_walk_clear(amz_mixed_walk *walk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_mixed_walk, amz_mixed_walk_clear)

size_t amz_count_game_moves(amz_mixed_sum sum, cgt_side side);
