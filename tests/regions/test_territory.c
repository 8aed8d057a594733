#include "regions/territory/territory.h"
#include "tests/support/limits.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

// Tries every sequence of moves, but stops at one that uses every square.
static int longest_sequence(const amz_room *room, cgt_side side)
{
    g_autoptr(GArray) moves = room_moves(room, side);
    amz_bits squares = amz_flood(room->amazons[side], amz_room_squares(room), room->stride);
    int longest = 0;
    for (guint i = 0; i < moves->len && longest < amz_count(squares & room->empty); i++) {
        amz_room next = amz_room_after(room, side, g_array_index(moves, amz_room_move, i));
        int length = 1 + longest_sequence(&next, side);
        longest = MAX(longest, length);
    }
    return longest;
}

static void play_legally(amz_room *room, cgt_side side, amz_room_move move)
{
    amz_bits from = amz_bit(move.from), to = amz_bit(move.to);
    assert_true((room->amazons[side] & from) != 0);
    assert_true((amz_queen_reach(from, room->empty, room->stride) & to) != 0);
    assert_true((amz_queen_reach(to, room->empty | from, room->stride) & amz_bit(move.arrow)) != 0);
    *room = amz_room_after(room, side, move);
}

static void check_territory(cgt_budget *budget, const amz_room *room, int count)
{
    cgt_side side = room->amazons[AMZ_BLACK] ? AMZ_BLACK : AMZ_WHITE;
    amz_territory_solver *territory_solver = amz_territory_solver_new(budget);
    for (uint64_t effort = 0; effort < 100; effort = 4 * effort + 1) {
        amz_range range = amz_territory_range(territory_solver, room, effort);
        assert_in_range(count, range.min, range.max);
    }
    assert_int_equal(amz_territory_moves(territory_solver, room), count);

    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(amz_room_move));
    assert_true(amz_territory_fill(territory_solver, room, moves));
    assert_int_equal(moves->len, count);
    amz_room filled = *room;
    for (guint i = 0; i < moves->len; i++)
        play_legally(&filled, side, g_array_index(moves, amz_room_move, i));

    amz_room_move first;
    assert_false(amz_territory_first_move(territory_solver, room, count + 1, &first));
    assert_true(amz_territory_first_move(territory_solver, room, count, &first));
    amz_room rest = *room;
    play_legally(&rest, side, first);
    assert_int_equal(amz_territory_moves(territory_solver, &rest), count - 1);
    amz_territory_solver_free(territory_solver);
}

static void counts_known_territories(void **state)
{
    static const struct {
        const char *room;
        int count;
    } cases[] = {
        // Müller and Tegos, figures 8, 10 and 13.
        {"#o#|.#.", 1},
        {"#.#|#o#|.#.", 1},
        {"#####.|ooooo#|#####.", 1},
        {".##|#..|.##|.##|#o.|.##", 4},
        {"##.#.|###.#|.##.#|#o.##|.####", 4},
        {"##.##|..###|##.##|##.##|###o.|##.##", 4},
        {"x.........|..........|..........|..........|..........|..........", 59},
        // Both corners at her back can be used, but not by stepping into them.
        {".#.#######|#x########|#.########|..........|..........|..........|..........|"
         "..........|..........",
         63},
        {"x.......................................|........................................", 79},
    };
    sampler *from = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        amz_board board = board_from(cases[i].room);
        amz_room room = room_from(&board);
        check_territory(from->budget, &room, cases[i].count);
    }
}

static void agrees_with_trying_every_sequence(void **state)
{
    sampler *from = *state;
    int defective = 0;
    for (int i = 0; i < scaled_count(1500); i++) {
        int empty = 1 + i % 9, amazons = 1 + i / 9 % 2;
        amz_board board = random_room(from->random, empty, amazons, 0);
        amz_room room = room_from(&board);
        int count = longest_sequence(&room, AMZ_BLACK);
        check_territory(from->budget, &room, count);
        defective += count < empty;
    }
    assert_true(defective > 50);
}

static void gives_no_count_once_stopped(void **state)
{
    sampler *from = *state;
    amz_board board = board_from(".##|#..|.##|.##|#o.|.##");
    amz_room room = room_from(&board);
    amz_territory_solver *territory_solver = amz_territory_solver_new(from->budget);
    cgt_scope scope = cgt_enter(cancelled(from->budget));
    assert_int_equal(amz_territory_moves(territory_solver, &room), -1);
    assert_int_equal(cgt_leave(scope), CGT_CANCELLED);
    assert_int_equal(amz_territory_moves(territory_solver, &room), 4);
    amz_territory_solver_free(territory_solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_known_territories),
        cmocka_unit_test(agrees_with_trying_every_sequence),
        cmocka_unit_test(gives_no_count_once_stopped),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
