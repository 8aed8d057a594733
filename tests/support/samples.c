#include "tests/support/samples.h"

#include "cgt/core/number.h"
#include "regions/board/cut.h"
#include "regions/board/moves.h"
#include "tests/support/testing.h"

#define SIDE 7

int sampler_setup(void **state)
{
    sampler *from = *state = g_new(sampler, 1);
    from->budget = cgt_budget_new(0);
    from->store = cgt_store_new(from->budget);
    from->evaluator = amz_evaluator_new(from->store);
    from->random = g_rand_new_with_seed((guint32)scaled_count(1));
    return 0;
}

int sampler_teardown(void **state)
{
    sampler *from = *state;
    g_rand_free(from->random);
    amz_evaluator_free(from->evaluator);
    cgt_store_free(from->store);
    cgt_budget_free(from->budget);
    g_free(from);
    return 0;
}

int scaled_count(int count)
{
    const char *scale = g_getenv("TEST_SCALE");
    return scale ? count * (int)g_ascii_strtoll(scale, NULL, 10) : count;
}

amz_board board_from(const char *text)
{
    amz_board board;
    assert_true(amz_board_parse(&board, text, NULL));
    return board;
}

amz_room room_from(const amz_board *board)
{
    amz_room room;
    assert_true(amz_board_to_room(board, &room, NULL));
    return room;
}

static int open_neighbours(const amz_board *board, amz_square at)
{
    int count = 0;
    for (int direction = 0; direction < 9; direction++) {
        amz_square next = {(int8_t)(at.file + direction % 3 - 1),
                           (int8_t)(at.rank + direction / 3 - 1)};
        count += amz_board_has(board, next) && amz_board_at(board, next) != AMZ_BURNED;
    }
    return count;
}

static amz_square random_square(GRand *random)
{
    int number = g_rand_int_range(random, 0, SIDE * SIDE);
    return (amz_square){(int8_t)(number % SIDE), (int8_t)(number / SIDE)};
}

amz_board random_room(GRand *random, int empty, int black, int white)
{
    amz_board board;
    amz_board_init(&board, SIDE, SIDE, AMZ_BURNED);
    amz_board_set(&board, random_square(random), AMZ_EMPTY);
    int thinness = g_rand_int_range(random, 1, 12);
    for (int left = empty + black + white - 1; left;) {
        amz_square at = random_square(random);
        int joins = amz_board_at(&board, at) == AMZ_BURNED ? open_neighbours(&board, at) : 0;
        if (joins == 1 || (joins && g_rand_int_range(random, 0, thinness) == 0)) {
            amz_board_set(&board, at, AMZ_EMPTY);
            left--;
        }
    }
    for (int left = black + white; left;) {
        amz_square at = random_square(random);
        if (amz_board_at(&board, at) == AMZ_EMPTY)
            amz_board_set(&board, at, left-- > black ? AMZ_WHITE_AMAZON : AMZ_BLACK_AMAZON);
    }
    return board;
}

amz_board numbered_board(int width, int height, unsigned number)
{
    amz_board board;
    amz_board_init(&board, width, height, AMZ_BURNED);
    for (int i = 0; i < width * height; i++, number /= 4)
        board.cells[i / width][i % width] = ".#xo"[number % 4];
    return board;
}

cgt_game exact_value(sampler *from, const amz_board *board)
{
    cgt_game value = amz_sum_value(from->store, amz_evaluator_valuer(from->evaluator),
                                   (amz_sum){board, 1}, NULL);
    assert_int_not_equal(value, CGT_NONE);
    return value;
}

int exact_lead(sampler *from, cgt_game value, cgt_side side, bool moves_first)
{
    cgt_store *store = from->store;
    cgt_game own = side == CGT_LEFT ? value : cgt_negate(value);
    int lead = (int)cgt_number_to_double(store, cgt_stop_of(store, own, CGT_LEFT)) + 2;
    while (moves_first ? cgt_leq(store, own, cgt_integer(store, lead))
                       : !cgt_leq(store, cgt_integer(store, lead), own))
        lead--;
    return lead;
}

GArray *room_moves(const amz_room *room, cgt_side side)
{
    GArray *list = g_array_new(false, false, sizeof(amz_room_move));
    amz_move_generator moves = amz_generate_moves(room, side);
    for (amz_room_move move; amz_next_move(&moves, &move);)
        g_array_append_val(list, move);
    return list;
}
