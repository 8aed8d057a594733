// Positions, moves and rooms, through the public headers.
#include "tests/support/library.h"

static void arrays_and_bitboards_count_from_a1(void **state)
{
    (void)state;
    g_autoptr(amazons_position) position = amazons_position_new(3, 2, "o.#x..", NULL);
    assert_position(position, "x..|o.#");
    assert_int_equal(amazons_position_square(position, 0, (amazons_square){0, 1}),
                     AMAZONS_BLACK_AMAZON);
    assert_int_equal(amazons_position_square(position, 0, (amazons_square){3, 0}), AMAZONS_BURNED);

    // Bit 99 is j10.
    amazons_bitboards bits = {.black = {0, (uint64_t)1 << 35}, .white = {1}, .burned = {2, 1}};
    assert_true(amazons_position_set_bitboards(position, 10, 10, &bits, NULL));
    assert_position(position, ".........x|..........|..........|....#.....|..........|"
                              "..........|..........|..........|..........|o#........");
}

static void bad_boards_are_refused_and_change_nothing(void **state)
{
    (void)state;
    GError *error = NULL;
    static const struct {
        int width, height;
        amazons_bitboards bits;
    } faults[] = {{0, 3, {.black = {0}}},
                  {12, 11, {.black = {1}}},
                  {-1, -1, {.black = {1}}},
                  {3, 2, {.black = {1}, .white = {1}}},
                  {3, 2, {.black = {1}, .burned = {1}}},
                  {3, 2, {.black = {1 << 6}}},
                  {3, 2, {.white = {0, 1}}}};
    g_autoptr(amazons_position) position = position_from("x.|.o");
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        assert_false(amazons_position_set_bitboards(position, faults[i].width, faults[i].height,
                                                    &faults[i].bits, &error));
        assert_failed(&error, AMAZONS_ERROR_INPUT);
    }
    assert_false(
        amazons_position_set_square(position, 0, (amazons_square){2, 0}, AMAZONS_EMPTY, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    assert_false(
        amazons_position_set_square(position, 1, (amazons_square){0, 0}, AMAZONS_EMPTY, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    assert_false(amazons_position_make_move(position, AMAZONS_BLACK,
                                            (amazons_move){{0, 1}, {1, 1}, {0, 1}, 7}, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    assert_position(position, "x.|.o");
    assert_null(amazons_position_new(2, 1, "x?", &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    assert_null(amazons_position_new(41, 1, NULL, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
}

static void every_listed_move_plays_by_name_and_is_taken_back(void **state)
{
    (void)state;
    static const char text[] = "x..|.#o + .x|o.";
    g_autoptr(amazons_position) position = position_from(text);
    amazons_move moves[64];
    size_t count = amazons_position_moves(position, AMAZONS_BLACK, moves, G_N_ELEMENTS(moves));
    assert_int_equal(count, amazons_position_moves(position, AMAZONS_BLACK, NULL, 0));
    assert_int_equal(count, 11);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *name = amazons_move_to_string(position, moves[i]);
        g_autoptr(amazons_position) copy = amazons_position_copy(position);
        assert_true(amazons_position_play(copy, AMAZONS_BLACK, name, NULL));
        assert_true(amazons_position_make_move(position, AMAZONS_BLACK, moves[i], NULL));
        g_autofree char *after = amazons_position_to_string(copy);
        assert_position(position, after);
        assert_string_not_equal(after, text);
        assert_true(amazons_position_undo(position));
        assert_position(position, text);
        assert_int_equal(amazons_position_to_move(position), AMAZONS_NOBODY);
    }
    assert_false(amazons_position_undo(position));
}

static void a_record_can_be_taken_back_until_a_square_is_set(void **state)
{
    (void)state;
    g_autoptr(amazons_position) position = position_from("d1-d7/g7 j7-h5/e2");
    assert_true(amazons_position_undo(position));
    assert_int_equal(amazons_position_to_move(position), AMAZONS_BLACK);
    g_autoptr(amazons_position) copy = amazons_position_copy(position);
    assert_true(amazons_position_undo(copy));
    assert_int_equal(amazons_position_moves(copy, AMAZONS_WHITE, NULL, 0), 2176);
    assert_true(
        amazons_position_set_square(position, 0, (amazons_square){3, 0}, AMAZONS_BURNED, NULL));
    assert_false(amazons_position_undo(position));
}

static void a_position_can_be_added_to_itself(void **state)
{
    (void)state;
    g_autoptr(amazons_position) position = position_from("x.|.o");
    assert_true(amazons_position_add(position, position, NULL));
    assert_position(position, "x.|.o + x.|.o");
    while (amazons_position_add(position, position, NULL))
        continue;
    assert_int_equal(amazons_position_board_count(position), 512);
}

static void rooms_keep_their_squares(void **state)
{
    (void)state;
    g_autoptr(amazons_position) position = position_from("x.#.#o|..###.");
    size_t count = 0;
    amazons_position **rooms = amazons_position_rooms(position, &count);
    assert_int_equal(count, 2);
    assert_position(rooms[0], "x.####|..####");
    assert_position(rooms[1], "#####o|#####.");
    assert_null(rooms[2]);
    amazons_rooms_free(rooms);
}

static void a_territory_is_counted_and_filled(void **state)
{
    // Some of its squares are always lost.
    g_autoptr(amazons_position) territory = position_from(".##|#..|.##|.##|#o.|.##");
    amazons_move order[8];
    int count = amazons_fill_territory(*state, territory, order, G_N_ELEMENTS(order), NULL);
    assert_int_equal(count, 4);
    for (int i = 0; i < count; i++)
        assert_true(amazons_position_make_move(territory, AMAZONS_WHITE, order[i], NULL));
    assert_int_equal(amazons_position_moves(territory, AMAZONS_WHITE, NULL, 0), 0);

    GError *error = NULL;
    g_autoptr(amazons_position) contested = position_from("x.o");
    assert_int_equal(amazons_fill_territory(*state, contested, NULL, 0, &error), -1);
    assert_failed(&error, AMAZONS_ERROR_INPUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_and_bitboards_count_from_a1),
        cmocka_unit_test(bad_boards_are_refused_and_change_nothing),
        cmocka_unit_test(every_listed_move_plays_by_name_and_is_taken_back),
        cmocka_unit_test(a_record_can_be_taken_back_until_a_square_is_set),
        cmocka_unit_test(a_position_can_be_added_to_itself),
        cmocka_unit_test(rooms_keep_their_squares),
        cmocka_unit_test(a_territory_is_counted_and_filled),
    };
    return cmocka_run_group_tests(tests, context_set_up, context_tear_down);
}
