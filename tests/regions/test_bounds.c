#include "regions/territory/bounds.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

// Returns whether the room's bounds meet.
static bool check_room(sampler *from, amz_counter *counter, amz_territory_solver *territory_solver,
                       const amz_board *board)
{
    amz_room room = room_from(board);
    cgt_game value = exact_value(from, board);
    amz_range bounds = amz_room_bounds(territory_solver, &room);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        amz_tally tally = amz_counter_tally(counter, &room, side, AMZ_NO_TALLY);
        int defect = amz_counter_defect(counter, &room, side);
        int second = exact_lead(from, value, side, false);
        if (amz_tally_lead(&tally, true, defect) > exact_lead(from, value, side, true) ||
            amz_tally_lead(&tally, false, defect) > second ||
            (side == AMZ_BLACK ? bounds.min : -bounds.max) > second)
            fail_msg("too much for %s in %s", amz_side_name(side), amz_board_to_string(board));
    }
    return bounds.min == bounds.max;
}

static void hold_on_every_small_board(void **state)
{
    sampler *from = *state;
    amz_counter *counter = amz_counter_new(from->budget);
    amz_territory_solver *territory_solver = amz_territory_solver_new(from->budget);
    amz_counter_set_effort(counter, 100);
    for (unsigned number = 0; number < 1 << 16; number++) {
        amz_board board = numbered_board(4, 2, number);
        check_room(from, counter, territory_solver, &board);
    }
    amz_territory_solver_free(territory_solver);
    amz_counter_free(counter);
}

static void hold_on_random_rooms(void **state)
{
    sampler *from = *state;
    amz_counter *counter = amz_counter_new(from->budget);
    amz_territory_solver *territory_solver = amz_territory_solver_new(from->budget);
    int blocked = 0, exact = 0;
    for (int i = 0; i < scaled_count(2000); i++) {
        amz_counter_set_effort(counter, i / 100 % 2 ? 100 : 0);
        amz_board board = random_room(from->random, 2 + i % 5, 1 + i / 5 % 2, 1 + i / 10 % 2);
        amz_room room = room_from(&board);
        blocked += amz_blockers(&room, AMZ_BLACK) != 0;
        exact += check_room(from, counter, territory_solver, &board);
    }
    assert_true(blocked > 500 && exact > 50);
    amz_territory_solver_free(territory_solver);
    amz_counter_free(counter);
}

static void count_the_squares_behind_blockers(void **state)
{
    static const struct {
        const char *room;
        amz_range bounds;
    } cases[] = {
        {"....xo..", {2, 2}},
        {"....x.o..", {1, 3}},
        {"...###...|...xo....|...###...", {-1, -1}},
        // A zugzwang of value 4, from Müller and Tegos.
        {"..####|...###|.#####|#..###|###x##|###o##|##.#.#|#.###.", {4, 6}},
    };
    sampler *from = *state;
    amz_territory_solver *territory_solver = amz_territory_solver_new(from->budget);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        amz_board board = board_from(cases[i].room);
        amz_room room = room_from(&board);
        amz_range bounds = amz_room_bounds(territory_solver, &room);
        assert_int_equal(bounds.min, cases[i].bounds.min);
        assert_int_equal(bounds.max, cases[i].bounds.max);
    }
    amz_territory_solver_free(territory_solver);
}

static void name_blockers_and_what_they_guard(void **state G_GNUC_UNUSED)
{
    amz_board board = board_from("x..x.o");
    amz_room room = room_from(&board);
    assert_int_equal((uint64_t)amz_guarded_squares(&room, AMZ_BLACK), 0x6);
    assert_int_equal((uint64_t)amz_blockers(&room, AMZ_BLACK), 0x8);
    assert_int_equal((uint64_t)amz_guarded_squares(&room, AMZ_WHITE), 0);
    assert_int_equal((uint64_t)amz_blockers(&room, AMZ_WHITE), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hold_on_every_small_board),
        cmocka_unit_test(hold_on_random_rooms),
        cmocka_unit_test(count_the_squares_behind_blockers),
        cmocka_unit_test(name_blockers_and_what_they_guard),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
