// Rooms that the evaluator cannot value: exact walls, or else proved ranges and estimates.
#include "tests/support/run.h"

#include <string.h>

#define STRIP "x.............|o............."
#define OPEN_ROOM "x......|.......|..o....|.......|......x|o......"
#define BLOCKED_ROOM "......##..|.......x.o|......##..|......####"

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static void assert_null_field(const json_t *object, const char *key)
{
    assert_true(json_is_null(json_object_get(object, key)));
}

static double number_of(const json_t *object, const char *key)
{
    char *rest;
    double numerator = g_ascii_strtod(text_of(object, key), &rest);
    return *rest ? numerator / g_ascii_strtod(rest + 1, NULL) : numerator;
}

static void assert_estimated(const json_t *room)
{
    assert_null_field(room, "mean");
    assert_null_field(room, "temperature");
    double mean = json_number_value(json_object_get(room, "estimated_mean"));
    double heat = json_number_value(json_object_get(room, "estimated_temperature"));
    assert_true(number_of(room, "mean_min") <= mean && mean <= number_of(room, "mean_max"));
    assert_true(0 < heat && heat <= number_of(room, "temperature_max"));
}

static void a_long_strip_has_walls_and_no_value(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "thermo", "--json", "--nodes", "500k", "--threads", "1", STRIP);
    assert_int_equal(result->status, 0);
    json_t *report = run_json(result, 0);
    assert_null_field(report, "value");
    assert_null_field(report, "estimated_mean");
    assert_null_field(report, "stopped_by");
    assert_string_equal(text_of(report, "mean"), "0");
    assert_string_equal(text_of(report, "temperature"), "23");
    assert_string_equal(text_of(report, "right_stop"), "-23");
    assert_string_equal(
        text_of(json_array_get(json_object_get(report, "left_wall"), 0), "temperature"), "0");
    json_decref(report);
}

static void at_a_limit_thermo_gives_ranges_and_estimates(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "thermo", "--json", "--nodes", "1000", OPEN_ROOM);
    assert_int_equal(result->status, 3);
    json_t *report = run_json(result, 0);
    assert_estimated(report);
    assert_null_field(report, "left_wall");
    assert_string_equal(text_of(report, "stopped_by"), "nodes");
    json_decref(report);

    g_autoptr(run_result) text = RUN(NULL, "thermo", "--nodes", "1000", OPEN_ROOM);
    assert_contains(text->out, "mean            about ");
    assert_contains(text->out, ", not proved; it lies from ");
    g_autoptr(run_result) picture = RUN(NULL, "thermo", "--nodes", "1000", "--svg", "-", OPEN_ROOM);
    assert_int_equal(picture->status, 3);
    assert_string_equal(picture->out, "");
    assert_contains(picture->err, "no picture is written");
}

static void each_room_of_an_overlay_has_the_whole_limit(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "thermo", "--overlay", "--json", "--nodes", "1000", OPEN_ROOM, "{3|1}");
    assert_int_equal(result->status, 3);
    json_t *second = run_json(result, 1);
    assert_string_equal(text_of(second, "mean"), "2");
    assert_null_field(second, "stopped_by");
    json_decref(second);
}

static void values_and_scaffolds_insist_on_the_value(void **state)
{
    (void)state;
    const char *options[] = {"--values", "--scaffolds"};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(run_result) result = RUN(NULL, "thermo", options[i], "--nodes", "100k", STRIP);
        assert_int_equal(result->status, 3);
        assert_contains(result->err, "after valuing");
    }
}

static void a_room_behind_a_blocker_gets_its_value(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "value", "--json", "--nodes", "2M", "--threads", "1", BLOCKED_ROOM);
    assert_int_equal(result->status, 0);
    g_autoptr(run_result) moves =
        RUN(NULL, "thermo", "--json", "--nodes", "2M", "--threads", "1", BLOCKED_ROOM);
    json_t *by_form = run_json(result, 0), *by_walls = run_json(moves, 0);
    assert_string_equal(text_of(by_form, "value"), "20");
    assert_string_equal(text_of(by_form, "mean"), text_of(by_walls, "mean"));
    json_decref(by_form);
    json_decref(by_walls);
}

// A search would forget and go on for ever.
static void memory_alone_ends_a_hopeless_room(void **state)
{
    (void)state;
    const char *commands[] = {"value", "thermo"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(run_result) result = RUN(NULL, commands[i], "--memory", "4M", OPEN_ROOM);
        assert_int_equal(result->status, 3);
        assert_contains(*result->out ? result->out : result->err, "memory");
    }
}

static void analyse_has_no_question_mark(void **state)
{
    (void)state;
    g_autoptr(run_result) text =
        RUN(NULL, "analyse", "--nodes", "20k", "--threads", "1", "x..|o..", OPEN_ROOM);
    assert_null(strchr(text->out, '?'));
    assert_contains(text->out, "Sum: about ");
    assert_contains(text->out, "Estimate, not proved: the hottest room is ");

    g_autoptr(run_result) result =
        RUN(NULL, "analyse", "--json", "--nodes", "20k", "--threads", "1", "x..|o..", OPEN_ROOM);
    json_t *report = run_json(result, 0), *rooms = json_object_get(report, "rooms");
    assert_string_equal(text_of(json_array_get(rooms, 0), "temperature_min"), "1");
    assert_estimated(json_array_get(rooms, 1));
    assert_true(json_is_false(json_object_get(json_object_get(report, "hottest"), "proved")));
    json_decref(report);
}

static void a_table_lists_a_room_without_its_value(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "table", "--csv", "--nodes", "500k", "--threads", "1", STRIP);
    assert_int_equal(result->status, 0);
    assert_contains(result->out, STRIP ",28,,0,23,23,-23\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_strip_has_walls_and_no_value),
        cmocka_unit_test(at_a_limit_thermo_gives_ranges_and_estimates),
        cmocka_unit_test(each_room_of_an_overlay_has_the_whole_limit),
        cmocka_unit_test(values_and_scaffolds_insist_on_the_value),
        cmocka_unit_test(a_room_behind_a_blocker_gets_its_value),
        cmocka_unit_test(memory_alone_ends_a_hopeless_room),
        cmocka_unit_test(analyse_has_no_question_mark),
        cmocka_unit_test(a_table_lists_a_room_without_its_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
