#include "src/estimate/network/grid.h"

static int stride_of(amz_sum sum)
{
    int width = 0;
    for (size_t i = 0; i < sum.count; i++)
        width = MAX(width, sum.boards[i].width);
    return width + 1;
}

static int first_row(amz_sum sum, size_t board)
{
    int row = 0;
    for (size_t i = 0; i < board; i++)
        row += sum.boards[i].height + 1;
    return row;
}

size_t amz_grid_size(amz_sum sum)
{
    return sum.count ? (size_t)((first_row(sum, sum.count) - 1) * stride_of(sum) - 1) : 0;
}

static void set_cell(amz_grid *grid, int cell, amz_cell contents)
{
    grid->padded[AMZ_GRID_MARGIN + cell] = (char)contents;
    if (!amz_grid_fits(grid))
        return;
    amz_bits bit = amz_bit(cell);
    grid->room = amz_room_within(&grid->room, ~bit);
    if (contents == AMZ_EMPTY)
        grid->room.empty |= bit;
    else if (contents != AMZ_BURNED)
        grid->room.amazons[contents == AMZ_BLACK_AMAZON ? AMZ_BLACK : AMZ_WHITE] |= bit;
}

void amz_grid_init(amz_grid *grid, amz_sum sum, cgt_side to_move)
{
    grid->size = (int)amz_grid_size(sum);
    grid->stride = stride_of(sum);
    grid->to_move = to_move;
    grid->room = (amz_room){.stride = grid->stride};
    memset(grid->padded, AMZ_BURNED, sizeof grid->padded);
    for (size_t i = 0; i < sum.count; i++) {
        const amz_board *board = &sum.boards[i];
        int first = first_row(sum, i) * grid->stride;
        for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
            for (at.file = 0; at.file < board->width; at.file++)
                set_cell(grid, first + at.rank * grid->stride + at.file, amz_board_at(board, at));
    }
}

static void set_cells(amz_grid *grid, amz_bits cells, amz_cell contents)
{
    for (; cells; cells &= cells - 1)
        grid->padded[AMZ_GRID_MARGIN + amz_lowest(cells)] = (char)contents;
}

void amz_grid_of_room(amz_grid *grid, const amz_room *room, cgt_side to_move)
{
    amz_bits squares = amz_room_squares(room);
    grid->size = squares ? amz_highest(squares) + 1 : 0;
    grid->stride = room->stride;
    grid->to_move = to_move;
    grid->room = *room;
    memset(grid->padded, AMZ_BURNED, AMZ_ROOM_BITS + 2 * AMZ_GRID_MARGIN);
    set_cells(grid, room->empty, AMZ_EMPTY);
    set_cells(grid, room->amazons[AMZ_BLACK], AMZ_BLACK_AMAZON);
    set_cells(grid, room->amazons[AMZ_WHITE], AMZ_WHITE_AMAZON);
}

void amz_grid_play(amz_grid *grid, amz_grid_move move)
{
    set_cell(grid, move.from, AMZ_EMPTY);
    set_cell(grid, move.to, amz_amazon_of(grid->to_move));
    set_cell(grid, move.arrow, AMZ_BURNED);
    grid->to_move = cgt_opponent(grid->to_move);
}

void amz_grid_undo(amz_grid *grid, amz_grid_move move)
{
    grid->to_move = cgt_opponent(grid->to_move);
    set_cell(grid, move.arrow, AMZ_EMPTY);
    set_cell(grid, move.to, AMZ_EMPTY);
    set_cell(grid, move.from, amz_amazon_of(grid->to_move));
}

int amz_grid_cell_of(const amz_grid *grid, amz_sum sum, size_t board, amz_square square)
{
    return (first_row(sum, board) + square.rank) * grid->stride + square.file;
}

amz_grid_move amz_grid_move_of(const amz_grid *grid, amz_sum sum, amz_sum_move move)
{
    return (amz_grid_move){(uint16_t)amz_grid_cell_of(grid, sum, move.board, move.move.from),
                           (uint16_t)amz_grid_cell_of(grid, sum, move.board, move.move.to),
                           (uint16_t)amz_grid_cell_of(grid, sum, move.board, move.move.arrow)};
}

static amz_square square_of(const amz_grid *grid, int first, int cell)
{
    return (amz_square){(int8_t)(cell % grid->stride), (int8_t)(cell / grid->stride - first)};
}

amz_sum_move amz_sum_move_of(const amz_grid *grid, amz_sum sum, amz_grid_move move)
{
    size_t board = 0;
    int first = 0;
    while (move.from / grid->stride >= first + sum.boards[board].height)
        first += sum.boards[board++].height + 1;
    return (amz_sum_move){board,
                          {square_of(grid, first, move.from), square_of(grid, first, move.to),
                           square_of(grid, first, move.arrow)}};
}
