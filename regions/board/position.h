// A position: one board, or several played side by side, with the side to move and the moves that
// can be taken back.
#pragma once

#include "regions/board/board.h"

#include <string.h>

#define AMZ_MAX_BOARDS 1000

// Boards played side by side. It does not own them.
typedef struct {
    const amz_board *boards;
    size_t count;
} amz_sum;

typedef struct {
    size_t board; // an index into the sum
    amz_move move;
} amz_sum_move;

// A move that was played, and whose turn it was said to be before it.
typedef struct {
    amz_sum_move move;
    cgt_side mover;
    bool side_known;
    cgt_side to_move;
} amz_turn;

// This is also the public interface's amazons_position.
typedef struct amazons_position {
    amz_board *boards;
    size_t count; // at least 1
    bool side_known;
    cgt_side to_move;
    GArray *history; // of amz_turn, since the boards were last changed by hand
} amz_position;

// A copy of the boards, with no side to move.
amz_position *amz_position_new(amz_sum sum);
amz_position *amz_position_copy(const amz_position *position);
void amz_position_free(amz_position *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_position, amz_position_free)

static inline amz_sum amz_position_sum(const amz_position *position)
{
    return (amz_sum){position->boards, position->count};
}

static inline void amz_position_set_turn(amz_position *position, cgt_side side)
{
    position->side_known = true;
    position->to_move = side;
}

// False, and no change, if that would make more than AMZ_MAX_BOARDS.
bool amz_position_add(amz_position *position, amz_sum more, GError **error);

// Plays a move for either side, and gives the other the turn. An illegal one changes nothing.
bool amz_position_play(amz_position *position, cgt_side side, amz_sum_move move, GError **error);

// False if there is no move to take back.
bool amz_position_undo(amz_position *position);

// The square must be on the board. The moves before this can no longer be taken back.
void amz_position_set_square(amz_position *position, size_t board, amz_square square,
                             amz_cell cell);

// A copy of the boards with a legal move played, which the caller frees with g_free().
amz_board *amz_sum_after(amz_sum sum, cgt_side side, amz_sum_move move);

// Lays the boards out on one, with burned squares between them. False if they do not fit.
bool amz_sum_join(amz_sum sum, amz_board *joined, GError **error);

// "x..|o.. + .##|xo.". The caller frees it with g_free().
char *amz_sum_to_string(amz_sum sum);

// "d1-d7/g7", or "2:d1-d7/g7" on the second board of several.
amz_name amz_sum_move_name(amz_sum sum, amz_sum_move move);

// Orders moves by board, then by their squares.
static inline int amz_sum_move_compare(amz_sum_move a, amz_sum_move b)
{
    if (a.board != b.board)
        return a.board < b.board ? -1 : 1;
    return memcmp(&a.move, &b.move, sizeof a.move);
}

static inline bool amz_sum_move_equal(amz_sum_move a, amz_sum_move b)
{
    return amz_sum_move_compare(a, b) == 0;
}
