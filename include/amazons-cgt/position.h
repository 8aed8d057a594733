// Positions: a board of up to 40 by 40 squares, or a sum of up to 1,000 boards played side by side;
// perhaps the side to move; and the moves that can be taken back.
//
// The caller owns each position that a function returns. One that fails does so with
// AMAZONS_ERROR_INPUT, and changes nothing.
// Threads: a position belongs to no context. Any number of threads may read one, while none
// changes it.
#pragma once

#include <amazons-cgt/context.h>

G_BEGIN_DECLS

typedef enum { AMAZONS_NOBODY = -1, AMAZONS_BLACK, AMAZONS_WHITE } amazons_side;

typedef enum {
    AMAZONS_EMPTY = '.',
    AMAZONS_BURNED = '#',
    AMAZONS_BLACK_AMAZON = 'x',
    AMAZONS_WHITE_AMAZON = 'o'
} amazons_cell;

// From 0: a1, at the bottom left, is {0, 0}.
typedef struct {
    int8_t file, rank;
} amazons_square;

typedef struct {
    amazons_square from, to, arrow;
    uint16_t board; // of a sum, from 0
} amazons_move;

// Bit rank * width + file stands for a square, and the first word holds bits 0 to 63.
typedef struct {
    uint64_t black[2], white[2], burned[2];
} amazons_bitboards;

typedef struct amazons_position amazons_position;

// ---- Making positions

// Reads a position such as "x..|o..", a sum such as "x.|.o + x..", or the last position of a game,
// in any format that the amazons command reads. The moves of a game can then be taken back.
amazons_position *amazons_position_read(const char *text, GError **error);

// The start that is called "standard", "cross", "8x8" or "6x6", with White to move.
amazons_position *amazons_position_start(const char *name, GError **error);

// `cells` holds an amazons_cell for each square, at rank * width + file. NULL is an empty board.
amazons_position *amazons_position_new(int width, int height, const char *cells, GError **error);

// Makes the position one board of at most 128 squares, with no side to move. It allocates nothing,
// so an engine can keep one position for all its probes.
bool amazons_position_set_bitboards(amazons_position *position, int width, int height,
                                    const amazons_bitboards *bitboards, GError **error);

amazons_position *amazons_position_copy(const amazons_position *position);

// Adds the other's boards to the sum.
bool amazons_position_add(amazons_position *position, const amazons_position *other,
                          GError **error);

// NULL is allowed.
void amazons_position_free(amazons_position *position);

// ---- Boards and squares. `board` counts from 0.

size_t amazons_position_board_count(const amazons_position *position);

// 0 if there is no such board.
int amazons_position_width(const amazons_position *position, size_t board);
int amazons_position_height(const amazons_position *position, size_t board);

// A square off the board reads as burned.
amazons_cell amazons_position_square(const amazons_position *position, size_t board,
                                     amazons_square square);

// The moves before this can no longer be taken back.
bool amazons_position_set_square(amazons_position *position, size_t board, amazons_square square,
                                 amazons_cell cell, GError **error);

// The rows, top first, joined by '|', and the boards by " + ". The caller frees it with g_free().
char *amazons_position_to_string(const amazons_position *position);

// ---- Moves

// AMAZONS_NOBODY if the text did not say and no move has been played.
amazons_side amazons_position_to_move(const amazons_position *position);
void amazons_position_set_to_move(amazons_position *position, amazons_side side);

// Writes at most `capacity` legal moves, and returns how many there are. `moves` may be NULL if
// that is 0.
size_t amazons_position_moves(const amazons_position *position, amazons_side side,
                              amazons_move *moves, size_t capacity);

// Plays a move for either side, or with AMAZONS_NOBODY for whichever has that amazon. The other
// side is then to move.
bool amazons_position_make_move(amazons_position *position, amazons_side side, amazons_move move,
                                GError **error);

// The same, for a move such as "d1-d7/g7", or "2:d1-d7/g7" on the second board of a sum.
bool amazons_position_play(amazons_position *position, amazons_side side, const char *move,
                           GError **error);

// Takes back the last move. False if there is none.
bool amazons_position_undo(amazons_position *position);

// As amazons_position_play() reads it. The caller frees it with g_free().
char *amazons_move_to_string(const amazons_position *position, amazons_move move);

G_END_DECLS
