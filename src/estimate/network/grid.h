// The position that a search for the best move plays on: boards of any size, laid one above another
// in a single array of cells.
#pragma once

#include "regions/board/position.h"
#include "regions/board/room.h"

// Enough for two boards of the largest size.
#define AMZ_GRID_CELLS 4096
#define AMZ_GRID_MARGIN (AMZ_MAX_SIDE + 2)

// Three cell numbers.
typedef struct {
    uint16_t from, to, arrow;
} amz_grid_move;

// A cell's number is row * stride + file. A burned column ends each row, and a burned row parts
// two boards, so no step needs a test for the edge.
typedef struct {
    int size, stride;
    cgt_side to_move;
    amz_room room; // if the grid fits a bitboard, the same position under the same numbers
    char padded[AMZ_GRID_CELLS + 2 * AMZ_GRID_MARGIN];
} amz_grid;

// The cells that the boards would take.
size_t amz_grid_size(amz_sum sum);

// The boards must take at most AMZ_GRID_CELLS.
void amz_grid_init(amz_grid *grid, amz_sum sum, cgt_side to_move);

// Under the room's own numbers.
void amz_grid_of_room(amz_grid *grid, const amz_room *room, cgt_side to_move);

static inline bool amz_grid_fits(const amz_grid *grid)
{
    return grid->size <= AMZ_ROOM_BITS;
}

// Each is an amz_cell. The neighbours of every cell can be read.
static inline const char *amz_grid_cells(const amz_grid *grid)
{
    return grid->padded + AMZ_GRID_MARGIN;
}

// What to add to a cell's number for a step. The first four directions are orthogonal.
static inline int amz_grid_step(const amz_grid *grid, int direction)
{
    static const int8_t files[] = {1, -1, 0, 0, 1, -1, 1, -1}, rows[] = {0, 0, 1, -1, 1, -1, -1, 1};
    return files[direction] + rows[direction] * grid->stride;
}

static inline bool amz_same_grid_move(amz_grid_move a, amz_grid_move b)
{
    return a.from == b.from && a.to == b.to && a.arrow == b.arrow;
}

// The move must be legal, or for undoing, the last one played.
void amz_grid_play(amz_grid *grid, amz_grid_move move);
void amz_grid_undo(amz_grid *grid, amz_grid_move move);

// These translate for a grid that was made of `sum`.
int amz_grid_cell_of(const amz_grid *grid, amz_sum sum, size_t board, amz_square square);
amz_grid_move amz_grid_move_of(const amz_grid *grid, amz_sum sum, amz_sum_move move);
amz_sum_move amz_sum_move_of(const amz_grid *grid, amz_sum sum, amz_grid_move move);
