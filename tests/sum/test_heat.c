// The choice of method for a room's value and walls, and what is left when a limit stops it.
#include "cgt/core/number.h"
#include "src/sum/hottest.h"
#include "src/sum/methods.h"
#include "src/sum/sum_heat.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <math.h>

// It knows nothing of the rooms that the sampler's evaluator has valued.
static amz_analyser *new_analyser(sampler *from)
{
    return amz_analyser_new(from->store, &(amz_solver_options){1, AMZ_NO_EXACT_LIMIT, 0});
}

// Too large to be left to the evaluator unasked, but quick enough to check against it.
static amz_board searched_room(sampler *from)
{
    amz_board board = random_room(from->random, 9, 2, 1);
    amz_room room = room_from(&board);
    assert_false(amz_is_quick_to_value(&room));
    return board;
}

static cgt_limit nodes_only(sampler *from, uint64_t nodes)
{
    return cgt_limit_allow(cgt_no_limit(from->budget), (cgt_allowance){.nodes = nodes});
}

static void assert_holds(const cgt_store *store, cgt_span span, cgt_game number)
{
    assert_true(cgt_number_compare(store, span.min, number) <= 0);
    assert_true(cgt_number_compare(store, number, span.max) <= 0);
}

static void assert_near(const cgt_store *store, cgt_span span, double guess)
{
    assert_true(cgt_number_to_double(store, span.min) <= guess);
    assert_true(guess <= cgt_number_to_double(store, span.max));
}

static void assert_true_of(const amz_room_facts *facts, cgt_store *store, cgt_game value)
{
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(store);
    assert_holds(store, facts->spans.mean, cgt_mean(thermometer, value));
    assert_holds(store, facts->spans.temperature, cgt_temperature(thermometer, value));
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        assert_holds(store, facts->spans.stops[side], cgt_stop_of(store, value, side));
    assert_true(cgt_leq(store, cgt_integer(store, facts->bounds.min), value));
    assert_true(cgt_leq(store, value, cgt_integer(store, facts->bounds.max)));
    assert_true(facts->value == CGT_NONE || facts->value == value);
    assert_near(store, facts->spans.mean, amz_guess_of(facts, store).mean);
    assert_near(store, facts->spans.temperature, amz_guess_of(facts, store).temperature);
}

// Asks with more and more nodes, and counts the answers that fell short.
static int check_until_exact(sampler *from, amz_sum sum, double patience)
{
    cgt_game value = amz_sum_value(from->store, amz_evaluator_valuer(from->evaluator), sum, NULL);
    amz_analyser *analyser = new_analyser(from);
    int shortfalls = 0;
    amz_sum_heat heat = {.stop = CGT_OUT_OF_NODES};
    for (uint64_t nodes = 1; heat.stop != CGT_RUNNING; nodes *= 4) {
        assert_int_equal(heat.stop, CGT_OUT_OF_NODES);
        assert_true(
            amz_find_sum_heat(analyser, nodes_only(from, nodes), sum, patience, &heat, NULL));
        assert_true_of(&heat.facts, from->store, value);
        assert_int_equal(heat.facts.thermograph != NULL, heat.stop == CGT_RUNNING);
        shortfalls += heat.stop != CGT_RUNNING;
        amz_room_facts_clear(&heat.facts);
    }
    amz_analyser_free(analyser);
    return shortfalls;
}

static void a_room_gets_true_ranges_and_then_its_walls(void **state)
{
    sampler *from = *state;
    int shortfalls = 0;
    for (int i = 0; i < scaled_count(20); i++) {
        amz_board board = searched_room(from);
        shortfalls += check_until_exact(from, (amz_sum){&board, 1}, i % 2);
    }
    assert_true(shortfalls >= 20);
}

static void a_sum_gets_true_ranges_and_then_its_walls(void **state)
{
    sampler *from = *state;
    for (int i = 0; i < scaled_count(10); i++) {
        amz_board boards[] = {searched_room(from), random_room(from->random, 4, 1, 1),
                              random_room(from->random, 3, i % 2, 1 - i % 2)};
        assert_true(check_until_exact(from, (amz_sum){boards, G_N_ELEMENTS(boards)}, 1) > 0);
    }
}

static void the_rooms_of_one_board_are_searched_together(void **state)
{
    const char *boards[] = {"x...#xo.|o...#...", "xo..#x..#.x|....#.o.#..", "x..#o..|o..#x..",
                            "..|.."};
    for (size_t i = 0; i < G_N_ELEMENTS(boards); i++) {
        amz_board board = board_from(boards[i]);
        check_until_exact(*state, (amz_sum){&board, 1}, 0);
    }
}

// Its rooms show at once that the sum is not hot, but not how cold it is.
static void a_cold_sum_gets_its_thermograph_without_patience(void **state)
{
    amz_board boards[] = {board_from("x.o"), board_from("x.o")};
    check_until_exact(*state, (amz_sum){boards, G_N_ELEMENTS(boards)}, 0);
}

static void every_method_gives_the_evaluators_value(void **state)
{
    sampler *from = *state;
    int by_search = 0;
    for (int i = 0; i < scaled_count(20); i++) {
        amz_board board = searched_room(from);
        amz_room room = room_from(&board);
        amz_analyser *analyser = new_analyser(from);
        amz_room_facts facts = amz_first_facts(from->store, (amz_range){-9, 9}, 9);
        cgt_scope scope = cgt_enter(nodes_only(from, 1000000000));
        by_search += !amz_seek_value(analyser, &room, &facts);
        assert_int_equal(cgt_leave(scope), CGT_RUNNING);
        assert_int_equal(facts.value, exact_value(from, &board));
        amz_room_facts_clear(&facts);
        amz_analyser_free(analyser);
    }
    assert_in_range(by_search, 1, scaled_count(20) - 1);
}

static void the_estimates_are_close_on_average(void **state)
{
    sampler *from = *state;
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(from->store);
    const int count = 40;
    double mean_error = 0, temperature_error = 0;
    for (int i = 0; i < count; i++) {
        amz_board board = random_room(from->random, 9, 1, 1);
        amz_room room = room_from(&board);
        cgt_game value = exact_value(from, &board);
        amz_heat_guess guess = amz_guess_heat(&room);
        mean_error +=
            fabs(guess.mean - cgt_number_to_double(from->store, cgt_mean(thermometer, value)));
        temperature_error +=
            fabs(guess.temperature -
                 fmax(cgt_number_to_double(from->store, cgt_temperature(thermometer, value)), 0));
    }
    assert_true(mean_error / count < 0.5);
    assert_true(temperature_error / count < 0.5);
}

static amz_hottest hottest_of(sampler *from, const char *position, int most_squares, int *label)
{
    amz_analyser *analyser = new_analyser(from);
    amz_board board = board_from(position);
    amz_survey survey;
    amz_survey_init(&survey, analyser, (amz_sum){&board, 1});
    amz_survey_value(&survey, analyser, cgt_no_limit(from->budget), most_squares);
    amz_survey_measure(&survey, analyser, cgt_no_limit(from->budget), 0);
    amz_hottest hottest = amz_find_hottest(&survey, from->store);
    *label = hottest.room ? (unsigned char)hottest.room->label.text[0] : '-';
    amz_survey_clear(&survey);
    amz_analyser_free(analyser);
    return hottest;
}

static void the_hottest_room_is_named_by_proof_or_by_estimate(void **state)
{
    int label;
    amz_hottest proved = hottest_of(*state, "x..#x....|o..#o....", 8, &label);
    assert_true(label == 'B' && proved.is_proved && !proved.may_tie);
    amz_hottest guessed = hottest_of(*state, "x..#x....|o..#o....", 4, &label);
    assert_true(label == 'B' && !guessed.is_proved);
    amz_hottest tied = hottest_of(*state, "x..#x..|o..#o..", 4, &label);
    assert_true(label == 'A' && tied.is_proved && tied.may_tie);
    hottest_of(*state, "x.#x..|o.#...", 4, &label);
    assert_int_equal(label, '-');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_gets_true_ranges_and_then_its_walls),
        cmocka_unit_test(a_sum_gets_true_ranges_and_then_its_walls),
        cmocka_unit_test(the_rooms_of_one_board_are_searched_together),
        cmocka_unit_test(a_cold_sum_gets_its_thermograph_without_patience),
        cmocka_unit_test(every_method_gives_the_evaluators_value),
        cmocka_unit_test(the_estimates_are_close_on_average),
        cmocka_unit_test(the_hottest_room_is_named_by_proof_or_by_estimate),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
