// A whole board, in its own coordinates: any rectangle, with any number of amazons.
#pragma once

#include "cgt/core/game.h"

#define AMZ_MAX_SIDE 40

#define AMZ_BLACK CGT_LEFT
#define AMZ_WHITE CGT_RIGHT

// Each has the value of its letter in a position string.
typedef enum {
    AMZ_EMPTY = '.',
    AMZ_BURNED = '#',
    AMZ_BLACK_AMAZON = 'x',
    AMZ_WHITE_AMAZON = 'o',
} amz_cell;

// From 0: a1, at the bottom left, is {0, 0}.
typedef struct {
    int8_t file, rank;
} amz_square;

typedef struct {
    amz_square from, to, arrow;
} amz_move;

typedef struct {
    int width, height;
    char cells[AMZ_MAX_SIDE][AMZ_MAX_SIDE]; // [rank][file], each an amz_cell
} amz_board;

// Short enough to return by value: "d1", "d1-d7/g7". The files after z are aa, ab, ...
typedef struct {
    char text[24];
} amz_name;

static inline amz_cell amz_amazon_of(cgt_side side)
{
    return side == AMZ_BLACK ? AMZ_BLACK_AMAZON : AMZ_WHITE_AMAZON;
}

static inline bool amz_board_has(const amz_board *board, amz_square square)
{
    return square.file >= 0 && square.file < board->width && square.rank >= 0 &&
           square.rank < board->height;
}

static inline amz_cell amz_board_at(const amz_board *board, amz_square square)
{
    return (amz_cell)board->cells[square.rank][square.file];
}

static inline void amz_board_set(amz_board *board, amz_square square, amz_cell cell)
{
    board->cells[square.rank][square.file] = (char)cell;
}

static inline amz_square amz_step_from(amz_square square, int file_step, int rank_step)
{
    return (amz_square){(int8_t)(square.file + file_step), (int8_t)(square.rank + rank_step)};
}

static inline bool amz_same_square(amz_square a, amz_square b)
{
    return a.file == b.file && a.rank == b.rank;
}

// Whose amazon stands on a square. White, if there is none.
cgt_side amz_owner_of(const amz_board *board, amz_square square);

bool amz_same_board(const amz_board *a, const amz_board *b);

void amz_board_init(amz_board *board, int width, int height, amz_cell fill);

// Reads exactly the form that amz_board_to_string() writes: "x..|.#o". Users' spellings belong to
// src/formats/.
bool amz_board_parse(amz_board *board, const char *text, GError **error);

// The caller frees it with g_free().
char *amz_board_to_string(const amz_board *board);

// Plays a move. An illegal one leaves the board alone, and the error gives the reason.
bool amz_board_play(amz_board *board, cgt_side side, amz_move move, GError **error);

amz_name amz_file_name(int file);
amz_name amz_square_name(amz_square square);
amz_name amz_move_name(amz_move move);

// "black" or "white", for JSON; "Black" or "White", for prose.
const char *amz_side_key(cgt_side side);
const char *amz_side_name(cgt_side side);
