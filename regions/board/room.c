#include "regions/board/room.h"

static amz_cell cell_at(const amz_room *room, int bit)
{
    if (room->empty & amz_bit(bit))
        return AMZ_EMPTY;
    return room->amazons[AMZ_BLACK] & amz_bit(bit) ? AMZ_BLACK_AMAZON : AMZ_WHITE_AMAZON;
}

void amz_room_to_board(const amz_room *room, amz_board *board)
{
    amz_bits squares = amz_room_squares(room);
    if (!squares) {
        amz_board_init(board, 1, 1, AMZ_BURNED);
        return;
    }
    int first_row = amz_lowest(squares) / room->stride, last_row = first_row;
    int first_column = room->stride, last_column = 0;
    for (amz_bits rest = squares; rest; rest &= rest - 1) {
        last_row = amz_lowest(rest) / room->stride;
        first_column = MIN(first_column, amz_lowest(rest) % room->stride);
        last_column = MAX(last_column, amz_lowest(rest) % room->stride);
    }
    amz_board_init(board, last_column - first_column + 1, last_row - first_row + 1, AMZ_BURNED);
    for (amz_bits rest = squares; rest; rest &= rest - 1) {
        int bit = amz_lowest(rest);
        amz_square square = {(int8_t)(bit % room->stride - first_column),
                             (int8_t)(bit / room->stride - first_row)};
        amz_board_set(board, square, cell_at(room, bit));
    }
}
