#include "regions/board/room.h"

void amz_room_moves(const amz_room *room, cgt_side side, GArray *moves)
{
    for (amz_bits amazons = room->amazons[side]; amazons; amazons &= amazons - 1) {
        int from = amz_lowest(amazons);
        amz_bits open = room->empty | amz_bit(from);
        amz_bits steps = amz_queen_reach(amz_bit(from), room->empty, room->stride);
        for (; steps; steps &= steps - 1) {
            int to = amz_lowest(steps);
            amz_bits arrows = amz_queen_reach(amz_bit(to), open, room->stride);
            for (; arrows; arrows &= arrows - 1) {
                amz_room_move move = {(uint8_t)from, (uint8_t)to, (uint8_t)amz_lowest(arrows)};
                g_array_append_val(moves, move);
            }
        }
    }
}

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
