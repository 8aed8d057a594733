// Walls and canonical forms by search, against the evaluator that values every follower.
#include "cgt/core/number.h"
#include "cgt/support/limit.h"
#include "regions/territory/bounds.h"
#include "regions/value/zugzwang.h"
#include "src/proof/walls/form.h"
#include "tests/support/testing.h"
#include "tests/support/walls.h"

static amz_solver *new_solver(const sampler *from, unsigned rules_off)
{
    return amz_solver_new(from->evaluator, &(amz_solver_options){1, AMZ_NO_EXACT_LIMIT, rules_off});
}

static void assert_within(const cgt_store *store, cgt_span exact, cgt_span proved)
{
    assert_true(cgt_number_compare(store, proved.min, exact.min) <= 0);
    assert_true(cgt_number_compare(store, proved.max, exact.max) >= 0);
}

static void assert_sound(cgt_store *store, const cgt_thermograph *exact, const cgt_spans *proved)
{
    cgt_spans spans = cgt_spans_of(store, exact);
    assert_within(store, spans.mean, proved->mean);
    assert_within(store, spans.temperature, proved->temperature);
    assert_within(store, spans.stops[CGT_LEFT], proved->stops[CGT_LEFT]);
    assert_within(store, spans.stops[CGT_RIGHT], proved->stops[CGT_RIGHT]);
}

static void test_every_small_board(void **state)
{
    sampler *from = *state;
    amz_solver *solver = new_solver(from, 0);
    const int sizes[][2] = {{7, 1}, {4, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++)
        for (unsigned number = 0; number < 1u << 2 * sizes[i][0] * sizes[i][1]; number++) {
            amz_board board = numbered_board(sizes[i][0], sizes[i][1], number);
            amz_room room = room_from(&board);
            if (!amz_room_is_contested(&room))
                continue;
            check_walls(from, solver, &board);
            assert_int_equal(amz_prove_form(solver, &room, 0), exact_value(from, &board));
        }
    amz_solver_free(solver);
}

static void test_random_rooms(void **state)
{
    sampler *from = *state;
    int with_blockers = 0;
    for (int i = 0; i < scaled_count(300); i++) {
        amz_solver *solver = new_solver(from, 0);
        amz_board board = any_room(from, 4, 9);
        amz_room room = room_from(&board);
        with_blockers += amz_blockers(&room, AMZ_BLACK) || amz_blockers(&room, AMZ_WHITE);
        check_walls(from, solver, &board);
        if (amz_count(room.empty) < 8)
            assert_int_equal(amz_prove_form(solver, &room, 0), exact_value(from, &board));
        amz_solver_free(solver);
    }
    assert_true(with_blockers > 100);
}

static void test_zugzwangs(void **state)
{
    sampler *from = *state;
    amz_solver *solver = new_solver(from, 0);
    int found = 0;
    while (found < scaled_count(20)) {
        amz_board board = any_room(from, 3, 7);
        amz_room room = room_from(&board);
        cgt_game value = exact_value(from, &board);
        if (!amz_room_is_zugzwang(from->evaluator, &room, value))
            continue;
        found++;
        check_walls(from, solver, &board);
        assert_int_equal(amz_prove_form(solver, &room, 0), value);
    }
    amz_solver_free(solver);
}

static void test_each_rule_off(void **state)
{
    sampler *from = *state;
    const unsigned rules[] = {AMZ_RULE_TABLE, AMZ_RULE_COUNTING, AMZ_RULE_LOCAL};
    for (size_t k = 0; k < G_N_ELEMENTS(rules); k++) {
        amz_solver *solver = new_solver(from, rules[k]);
        for (int i = 0; i < scaled_count(60); i++) {
            amz_board board = any_room(from, 3, 6);
            check_walls(from, solver, &board);
        }
        amz_solver_free(solver);
    }
}

static void test_several_rooms_in_one_field(void **state)
{
    sampler *from = *state;
    const char *const boards[] = {"x..#x..|o..#.o.", "x..#.x.o|o..#####", "xo..#x.|....#.o",
                                  "x.o#x..o#.xo."};
    amz_solver *solver = new_solver(from, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        amz_board board = board_from(boards[i]);
        check_walls(from, solver, &board);
    }
    assert_true(amz_solver_count(solver).uses[__builtin_ctz(AMZ_RULE_LOCAL)] > 0);
    amz_solver_free(solver);
}

static void test_a_stopped_search_is_sound_and_goes_on(void **state)
{
    sampler *from = *state;
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(from->store);
    int stopped = 0;
    for (int i = 0; i < scaled_count(80); i++) {
        amz_solver *solver = new_solver(from, 0);
        amz_board board = any_room(from, 8, 9);
        amz_room room = room_from(&board);
        g_autoptr(cgt_thermograph) exact =
            cgt_thermograph_new(thermometer, exact_value(from, &board));
        for (uint64_t nodes = 100;; nodes += nodes / 2, stopped++) {
            cgt_scope scope = cgt_enter(cgt_limit_nodes(cgt_no_limit(from->budget), nodes));
            amz_walls walls = walls_of(solver, &room);
            bool finished = cgt_leave(scope) == CGT_RUNNING;
            assert_sound(from->store, exact, &walls.spans);
            if (walls.graph) {
                cgt_spans drawn = cgt_spans_of(from->store, walls.graph);
                assert_sound(from->store, exact, &drawn);
            }
            cgt_thermograph_free(walls.graph);
            if (finished)
                break;
        }
        amz_solver_free(solver);
    }
    assert_true(stopped > 40);
}

static void test_spans_of_sums_are_sound(void **state)
{
    sampler *from = *state;
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(from->store);
    int exact_temperatures = 0;
    for (int i = 0; i < scaled_count(200); i++) {
        cgt_game sum = CGT_ZERO;
        cgt_spans terms[2];
        for (int k = 0; k < 2; k++) {
            amz_board board = any_room(from, 2, 5);
            cgt_game value = exact_value(from, &board);
            g_autoptr(cgt_thermograph) graph = cgt_thermograph_new(thermometer, value);
            terms[k] = cgt_spans_of(from->store, graph);
            assert_int_equal(terms[k].stops[CGT_LEFT].min,
                             cgt_stop_of(from->store, value, CGT_LEFT));
            assert_int_equal(terms[k].stops[CGT_RIGHT].max,
                             cgt_stop_of(from->store, value, CGT_RIGHT));
            sum = cgt_add(from->store, sum, value);
        }
        g_autoptr(cgt_thermograph) exact = cgt_thermograph_new(thermometer, sum);
        cgt_spans spans = cgt_spans_add(from->store, &terms[0], &terms[1]);
        assert_sound(from->store, exact, &spans);
        exact_temperatures += cgt_span_value(spans.temperature) != CGT_NONE;
    }
    assert_true(exact_temperatures > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_small_board),
        cmocka_unit_test(test_random_rooms),
        cmocka_unit_test(test_zugzwangs),
        cmocka_unit_test(test_each_rule_off),
        cmocka_unit_test(test_several_rooms_in_one_field),
        cmocka_unit_test(test_a_stopped_search_is_sound_and_goes_on),
        cmocka_unit_test(test_spans_of_sums_are_sound),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
