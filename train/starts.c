#include "train/starts.h"

#include "regions/board/starts.h"

// The rest are mazes. Their games are short, and have the doors, blockers and defects that people's
// endgames have, and that the network's own games seldom reach.
#define STANDARD_SHARE 0.32
#define OPEN_SHARE 0.08

// Of the small boards.
#define CORNERS_SHARE 0.8

static amz_square any_square(GRand *random, const amz_board *board)
{
    int file = g_rand_int_range(random, 0, board->width);
    return (amz_square){(int8_t)file, (int8_t)g_rand_int_range(random, 0, board->height)};
}

static void scatter(GRand *random, amz_board *board, amz_cell cell, int count)
{
    while (count > 0) {
        amz_square at = any_square(random, board);
        if (amz_board_at(board, at) == AMZ_EMPTY) {
            amz_board_set(board, at, cell);
            count--;
        }
    }
}

// Walls run along ranks and files, and now and then turn.
static void build_walls(GRand *random, amz_board *board, int count)
{
    static const int steps[] = {1, 0, -1, 0, 1};
    amz_square at = {-1, -1};
    for (int heading = 0; count > 0; at = amz_step_from(at, steps[heading], steps[heading + 1])) {
        if (!amz_board_has(board, at) || g_rand_int_range(random, 0, 7) == 0)
            at = any_square(random, board);
        if (g_rand_int_range(random, 0, 3) == 0)
            heading = g_rand_int_range(random, 0, 4);
        count -= amz_board_at(board, at) == AMZ_EMPTY;
        amz_board_set(board, at, AMZ_BURNED);
    }
}

static void place_amazons(GRand *random, amz_board *board, int most)
{
    int black = g_rand_int_range(random, 1, most + 1);
    int white = g_rand_boolean(random) ? black : g_rand_int_range(random, 1, most + 1);
    scatter(random, board, AMZ_BLACK_AMAZON, black);
    scatter(random, board, AMZ_WHITE_AMAZON, white);
}

void train_draw_start(GRand *random, amz_board *board)
{
    double kind = g_rand_double(random);
    if (kind < STANDARD_SHARE) {
        amz_named_start("standard", board);
        return;
    }
    bool is_open = kind < STANDARD_SHARE + OPEN_SHARE;
    int width = g_rand_int_range(random, 6, is_open ? 13 : 11);
    int height = g_rand_int_range(random, is_open ? 2 : 5, 10), area = width * height;
    amz_board_init(board, width, height, AMZ_EMPTY);
    if (is_open)
        scatter(random, board, AMZ_BURNED, g_rand_int_range(random, 0, area / 4));
    else
        build_walls(random, board, g_rand_int_range(random, area * 3 / 10, area / 2));
    place_amazons(random, board, is_open ? MIN(area / 8, 6) : area < 50 ? 2 : 3);
}

// Each corner has an amazon on either side of it, as in the standard start.
static void set_up_corners(amz_board *board)
{
    for (int corner = 0; corner < 4; corner++)
        for (int k = 0; k < 2; k++) {
            int file = corner % 2 ? board->width - 1 - k : k;
            int rank = corner / 2 ? board->height - 2 + k : 1 - k;
            amz_board_set(board, (amz_square){(int8_t)file, (int8_t)rank},
                          corner / 2 ? AMZ_BLACK_AMAZON : AMZ_WHITE_AMAZON);
        }
}

void train_draw_small_start(GRand *random, amz_board *board)
{
    int width = g_rand_int_range(random, 4, 8);
    amz_board_init(board, width, g_rand_int_range(random, 4, width > 5 ? 7 : 8), AMZ_EMPTY);
    if (g_rand_double(random) < CORNERS_SHARE)
        set_up_corners(board);
    else
        place_amazons(random, board, 4);
}
