#include "regions/board/legal_moves.h"
#include "regions/board/room.h"
#include "regions/board/starts.h"
#include "src/api/convert.h"
#include "src/formats/reader.h"

_Static_assert((int)AMAZONS_EMPTY == (int)AMZ_EMPTY && (int)AMAZONS_BURNED == (int)AMZ_BURNED &&
                   (int)AMAZONS_BLACK_AMAZON == (int)AMZ_BLACK_AMAZON &&
                   (int)AMAZONS_WHITE_AMAZON == (int)AMZ_WHITE_AMAZON,
               "cells pass through the interface unchanged");

static bool check_size(int width, int height, GError **error)
{
    return amz_require(MIN(width, height) >= 1 && MAX(width, height) <= AMZ_MAX_SIDE,
                       "each side of a board must be from 1 to " G_STRINGIFY(AMZ_MAX_SIDE), error);
}

static bool check_cell(int cell, GError **error)
{
    return amz_require(cell == AMZ_EMPTY || cell == AMZ_BURNED || cell == AMZ_BLACK_AMAZON ||
                           cell == AMZ_WHITE_AMAZON,
                       "a square is one of . # x o", error);
}

// ---- Making positions

amazons_position *amazons_position_read(const char *text, GError **error)
{
    return amz_read_position(text, error);
}

amazons_position *amazons_position_start(const char *name, GError **error)
{
    amz_board board;
    if (!amz_require(amz_named_start(name, &board), "the starts are standard, cross, 8x8 and 6x6",
                     error))
        return NULL;
    amz_position *position = amz_position_new((amz_sum){&board, 1});
    amz_position_set_turn(position, AMZ_WHITE);
    return position;
}

amazons_position *amazons_position_new(int width, int height, const char *cells, GError **error)
{
    if (!check_size(width, height, error))
        return NULL;
    amz_board board;
    amz_board_init(&board, width, height, AMZ_EMPTY);
    for (int i = 0; cells && i < width * height; i++) {
        if (!check_cell(cells[i], error))
            return NULL;
        board.cells[i / width][i % width] = cells[i];
    }
    return amz_position_new((amz_sum){&board, 1});
}

static amz_bits bits_of(const uint64_t words[2])
{
    return (amz_bits)words[1] << 64 | words[0];
}

static void scatter(amz_board *board, amz_bits squares, amz_cell cell)
{
    for (int rank = 0; squares; rank++, squares >>= board->width)
        for (uint64_t row = (uint64_t)squares & ~(UINT64_MAX << board->width); row; row &= row - 1)
            board->cells[rank][__builtin_ctzll(row)] = (char)cell;
}

bool amazons_position_set_bitboards(amazons_position *position, int width, int height,
                                    const amazons_bitboards *bitboards, GError **error)
{
    amz_bits black = bits_of(bitboards->black), white = bits_of(bitboards->white),
             burned = bits_of(bitboards->burned);
    if (!check_size(width, height, error) ||
        !amz_require(width * height <= AMZ_ROOM_BITS, "bitboards hold at most 128 squares",
                     error) ||
        !amz_require(!((black | white | burned) >> 1 >> (width * height - 1)),
                     "a bit is set that is off the board", error) ||
        !amz_require(!(black & white) && !((black | white) & burned),
                     "a square is set in two bitboards", error))
        return false;
    amz_board_init(position->boards, width, height, AMZ_EMPTY);
    scatter(position->boards, black, AMZ_BLACK_AMAZON);
    scatter(position->boards, white, AMZ_WHITE_AMAZON);
    scatter(position->boards, burned, AMZ_BURNED);
    position->count = 1;
    position->side_known = false;
    g_array_set_size(position->history, 0);
    return true;
}

amazons_position *amazons_position_copy(const amazons_position *position)
{
    return amz_position_copy(position);
}

bool amazons_position_add(amazons_position *position, const amazons_position *other, GError **error)
{
    return amz_position_add(position, amz_position_sum(other), error);
}

void amazons_position_free(amazons_position *position)
{
    amz_position_free(position);
}

// ---- Boards and squares

size_t amazons_position_board_count(const amazons_position *position)
{
    return position->count;
}

int amazons_position_width(const amazons_position *position, size_t board)
{
    return board < position->count ? position->boards[board].width : 0;
}

int amazons_position_height(const amazons_position *position, size_t board)
{
    return board < position->count ? position->boards[board].height : 0;
}

static bool has_square(const amz_position *position, size_t board, amazons_square square)
{
    return board < position->count &&
           amz_board_has(&position->boards[board], amz_square_in(square));
}

amazons_cell amazons_position_square(const amazons_position *position, size_t board,
                                     amazons_square square)
{
    return has_square(position, board, square)
               ? (amazons_cell)amz_board_at(&position->boards[board], amz_square_in(square))
               : AMAZONS_BURNED;
}

bool amazons_position_set_square(amazons_position *position, size_t board, amazons_square square,
                                 amazons_cell cell, GError **error)
{
    if (!amz_require(has_square(position, board, square), "the square is off the board", error) ||
        !check_cell((int)cell, error))
        return false;
    amz_position_set_square(position, board, amz_square_in(square), (amz_cell)cell);
    return true;
}

char *amazons_position_to_string(const amazons_position *position)
{
    return amz_sum_to_string(amz_position_sum(position));
}

// ---- Moves

amazons_side amazons_position_to_move(const amazons_position *position)
{
    return position->side_known ? (amazons_side)position->to_move : AMAZONS_NOBODY;
}

void amazons_position_set_to_move(amazons_position *position, amazons_side side)
{
    position->side_known = amz_check_side(side, NULL);
    position->to_move = side == AMAZONS_WHITE ? AMZ_WHITE : AMZ_BLACK;
}

size_t amazons_position_moves(const amazons_position *position, amazons_side side,
                              amazons_move *moves, size_t capacity)
{
    if (!amz_check_side(side, NULL))
        return 0;
    size_t count = 0;
    for (amz_move_walk walk = amz_walk_moves(amz_position_sum(position), (cgt_side)side);
         amz_next_legal_move(&walk); count++)
        if (count < capacity)
            moves[count] = amz_move_out(walk.move.board, walk.move.move);
    return count;
}

bool amazons_position_make_move(amazons_position *position, amazons_side side, amazons_move move,
                                GError **error)
{
    if (side == AMAZONS_NOBODY)
        side = amazons_position_square(position, move.board, move.from) == AMAZONS_BLACK_AMAZON
                   ? AMAZONS_BLACK
                   : AMAZONS_WHITE;
    return amz_check_side(side, error) &&
           amz_position_play(position, (cgt_side)side, amz_move_in(move), error);
}

bool amazons_position_play(amazons_position *position, amazons_side side, const char *move,
                           GError **error)
{
    amz_sum_move parsed;
    return amz_read_move(move, amz_position_sum(position), &parsed, error) &&
           amazons_position_make_move(position, side, amz_move_out(parsed.board, parsed.move),
                                      error);
}

bool amazons_position_undo(amazons_position *position)
{
    return amz_position_undo(position);
}

char *amazons_move_to_string(const amazons_position *position, amazons_move move)
{
    return g_strdup(amz_sum_move_name(amz_position_sum(position), amz_move_in(move)).text);
}
