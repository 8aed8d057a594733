#include "train/player/sample.h"

void train_sample_board(const train_sample *sample, amz_board *board)
{
    const amz_room *room = &sample->room;
    amz_board_init(board, room->stride - 1, sample->height, AMZ_BURNED);
    for (amz_bits rest = amz_room_squares(room); rest; rest &= rest - 1) {
        int cell = amz_lowest(rest);
        amz_cell contents = room->empty & amz_bit(cell)                ? AMZ_EMPTY
                            : room->amazons[AMZ_BLACK] & amz_bit(cell) ? AMZ_BLACK_AMAZON
                                                                       : AMZ_WHITE_AMAZON;
        amz_board_set(board,
                      (amz_square){(int8_t)(cell % room->stride), (int8_t)(cell / room->stride)},
                      contents);
    }
}

void train_sample_grid(const train_sample *sample, amz_grid *grid)
{
    amz_board board;
    train_sample_board(sample, &board);
    amz_grid_init(grid, (amz_sum){&board, 1}, sample->to_move);
}
