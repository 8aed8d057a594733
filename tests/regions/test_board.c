// Moves and rooms: the bitboards against the plain board.
#include "regions/board/cut.h"
#include "tests/support/moves.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#define START                                                                                      \
    "...x..x...|..........|..........|x........x|..........|"                                      \
    "..........|o........o|..........|..........|...o..o..."

static void the_start_has_its_known_move_counts(void **state)
{
    (void)state;
    amz_board board = board_from(START);
    g_autoptr(GArray) plain = board_moves(&board, AMZ_WHITE);
    assert_int_equal(plain->len, 2176);

    amz_room room = room_from(&board);
    g_autoptr(GArray) moves = room_moves(&room, AMZ_WHITE);
    assert_int_equal(moves->len, 2176);
    size_t lines = 0;
    for (guint i = 0; i < moves->len; i++) {
        amz_room after = amz_room_after(&room, AMZ_WHITE, g_array_index(moves, amz_room_move, i));
        g_autoptr(GArray) replies = room_moves(&after, AMZ_BLACK);
        lines += replies->len;
    }
    assert_int_equal(lines, 4307152);
}

static amz_board scattered_board(GRand *random, int width, int height)
{
    static const char CELLS[] = "......#######xo";
    amz_board board;
    amz_board_init(&board, width, height, AMZ_EMPTY);
    for (int rank = 0; rank < height; rank++)
        for (int file = 0; file < width; file++)
            board.cells[rank][file] = CELLS[g_rand_int_range(random, 0, sizeof CELLS - 1)];
    return board;
}

// Each of the rooms' moves is legal on the board, and there are as many.
static void assert_same_moves(const amz_board *board, const amz_cut *cut, cgt_side side)
{
    size_t count = 0;
    for (guint i = 0; i < cut->regions->len; i++) {
        const amz_region *region = amz_cut_region(cut, i);
        assert_true(region->fits);
        g_autoptr(GArray) moves = room_moves(&region->room, side);
        count += moves->len;
        for (guint j = 0; j < moves->len; j++) {
            amz_board after = *board;
            amz_move move = amz_anchor_move(region->anchor, region->room.stride,
                                            g_array_index(moves, amz_room_move, j));
            assert_true(amz_board_play(&after, side, move, NULL));
        }
    }
    g_autoptr(GArray) plain = board_moves(board, side);
    assert_int_equal(count, plain->len);
}

static void rooms_have_the_moves_of_their_board(void **state)
{
    static const int SIZES[][2] = {{1, 1},  {1, 40}, {40, 1}, {2, 40},  {40, 2},  {3, 40},
                                   {40, 3}, {5, 7},  {16, 7}, {10, 10}, {10, 11}, {4, 31}};
    GRand *random = ((sampler *)*state)->random;
    for (size_t i = 0; i < 20 * G_N_ELEMENTS(SIZES); i++) {
        const int *size = SIZES[i % G_N_ELEMENTS(SIZES)];
        amz_board board = scattered_board(random, size[0], size[1]);
        amz_cut cut;
        amz_cut_init(&cut, &board);
        assert_same_moves(&board, &cut, AMZ_BLACK);
        assert_same_moves(&board, &cut, AMZ_WHITE);
        amz_cut_clear(&cut);
    }
}

static guint room_count(const char *position)
{
    amz_board board = board_from(position);
    amz_cut cut;
    amz_cut_init(&cut, &board);
    guint count = cut.regions->len;
    amz_cut_clear(&cut);
    return count;
}

static void diagonals_and_amazons_join_rooms(void **state)
{
    (void)state;
    assert_int_equal(room_count("x#|#."), 1);
    assert_int_equal(room_count("#o|.#"), 1);
    assert_int_equal(room_count(".x.o."), 1);
    assert_int_equal(room_count("x.#.o"), 2);
    assert_int_equal(room_count("##x|.##"), 2);
    assert_int_equal(room_count("##|##"), 0);
}

static void an_illegal_move_leaves_the_board_alone(void **state)
{
    (void)state;
    const amz_move illegal[] = {
        {{1, 0}, {2, 0}, {1, 0}}, // no amazon
        {{3, 1}, {2, 1}, {3, 1}}, // White's amazon
        {{0, 0}, {2, 1}, {2, 0}}, // a knight's step
        {{0, 0}, {1, 1}, {1, 0}}, // on to a burned square
        {{0, 0}, {0, 1}, {2, 1}}, // an arrow over one
        {{0, 0}, {1, 0}, {1, 0}}, // at her own feet
        {{0, 0}, {0, 0}, {1, 0}}, // no step
        {{0, 0}, {3, 0}, {4, 0}}, // off the board
    };
    for (size_t i = 0; i < G_N_ELEMENTS(illegal); i++) {
        amz_board board = board_from(".#.o|x...");
        g_autoptr(GError) error = NULL;
        assert_false(amz_board_play(&board, AMZ_BLACK, illegal[i], &error));
        assert_non_null(error);
        g_autofree char *text = amz_board_to_string(&board);
        assert_string_equal(text, ".#.o|x...");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_start_has_its_known_move_counts),
        cmocka_unit_test(rooms_have_the_moves_of_their_board),
        cmocka_unit_test(diagonals_and_amazons_join_rooms),
        cmocka_unit_test(an_illegal_move_leaves_the_board_alone),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
