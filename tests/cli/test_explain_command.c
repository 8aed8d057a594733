#include "tests/support/run.h"

#include <string.h>

#define OPEN_ROOM "x.....|......|......|.....o"
#define TOO_WIDE                                                                                   \
    "x...........|............|............|............|............|............|............|." \
    "...........|............|............|...........o"

static json_t *room_of(json_t *report, size_t index)
{
    return json_array_get(json_object_get(report, "rooms"), index);
}

static const char *text_at(json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static json_t *option_of(json_t *room, const char *side, size_t index)
{
    return json_array_get(json_object_get(json_object_get(room, side), "options"), index);
}

static void json_ties_each_value_to_its_moves(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "explain", "--json", "xo..|....");
    json_t *report = run_json(result, 0);
    json_t *option = option_of(room_of(report, 0), "black", 1);
    assert_string_equal(json_string_value(json_array_get(json_object_get(option, "moves"), 0)),
                        "a2-a1/d1");
    assert_string_equal(text_at(option, "value"), "{1/2|-2}");
    assert_string_equal(text_at(option, "role"), "canonical");
    assert_string_equal(text_at(option, "cost"), "3/4");
    json_t *reply = json_object_get(option_of(room_of(report, 0), "white", 1), "reversed_by");
    assert_string_equal(text_at(reply, "side"), "black");
    assert_string_equal(text_at(reply, "value"), "0");
    json_decref(report);
}

// In {1/2||0|-2}, White threatens 2 and Black can take 1/2 to stop her.
static void sente_and_reverse_sente_are_told_apart(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "explain", "--json", "##o.|#x#.|##.#|###.");
    json_t *report = run_json(result, 0), *room = room_of(report, 0);
    assert_string_equal(text_at(room, "value"), "{1/2||0|-2}");
    assert_string_equal(text_at(option_of(room, "black", 0), "tempo"), "reverse sente");
    assert_string_equal(text_at(option_of(room, "white", 0), "tempo"), "sente");
    assert_string_equal(text_at(option_of(room, "white", 0), "sente_until"), "1");
    json_t *line = json_object_get(json_array_get(json_object_get(report, "sides"), 1), "line");
    assert_int_equal(json_array_size(line), 2);
    assert_string_equal(text_at(json_array_get(line, 1), "played_at"), "1/2");
    json_decref(report);
}

static void cold_rooms_are_named_for_what_they_are(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "explain", ".#.#|#x##|.#o#|###.", "xo#|##.", "x..", "--to-move", "white");
    assert_contains(result->out, "Room A has the value 0. It is a zugzwang");
    assert_contains(result->out, "It is a number, so no move in it gains.\n  Black has no move.");
    assert_contains(result->out, "Room C has the value 2. It is a territory of Black's.");
    assert_contains(result->out, "White to move: no room is hot, and play stops at 1.");
    assert_null(strstr(result->out, "Black to move"));
    assert_null(strstr(result->out, "gote"));

    g_autoptr(run_result) stuck = RUN(NULL, "explain", "x.", "--play", "a1-b1/a1");
    assert_contains(stuck->out, "White to move: there is no move.");
    g_autoptr(run_result) bare = RUN(NULL, "explain", "..|..");
    assert_contains(bare->out, "There is no amazon on the board.");
}

static void records_batches_and_styles_are_taken(void **state)
{
    (void)state;
    g_autoptr(run_result) record =
        RUN(NULL, "explain", "examples/game.txt", "--ply", "52", "--json");
    json_t *report = run_json(record, 0);
    assert_int_equal(json_integer_value(json_object_get(report, "ply")), 52);
    assert_int_equal(json_array_size(json_object_get(report, "sides")), 1);
    json_decref(report);

    g_autoptr(run_result) batch =
        RUN("x.o white\nx?o\nxo..|....\n", "explain", "--batch", "--latex");
    assert_int_equal(batch->status, 2);
    json_t *bad = run_json(batch, 1), *good = run_json(batch, 2);
    assert_non_null(text_at(bad, "error"));
    assert_contains(text_at(room_of(good, 0), "value"), "\\frac{1}{2}");
    json_decref(bad);
    json_decref(good);

    g_autoptr(run_result) pictures = RUN("x.o\n", "explain", "--batch", "--svg", "-");
    assert_int_equal(pictures->status, 2);
}

static void rooms_out_of_reach_are_said_to_be(void **state)
{
    (void)state;
    g_autoptr(run_result) none = RUN(NULL, "explain", OPEN_ROOM, "--nodes", "20k");
    assert_int_equal(none->status, 3);
    assert_string_equal(none->out, "");
    assert_contains(none->err, "no room is explained: the node limit was reached");

    g_autoptr(run_result) some = RUN(NULL, "explain", OPEN_ROOM, "x.o", "--nodes", "20k");
    assert_int_equal(some->status, 0);
    assert_contains(some->out, "Room A is not explained: the nodes ran out.");
    assert_contains(some->out, "Room B has the value *");
    assert_null(strstr(some->out, "to move"));

    g_autoptr(run_result) wide = RUN(NULL, "explain", TOO_WIDE);
    assert_refused(wide, "a room spans 12x11 squares");
    g_autoptr(run_result) beside = RUN(NULL, "explain", TOO_WIDE, "x.o");
    assert_contains(beside->out, "Room A is not explained: it is past the size limit.");
}

// Every point that the TikZ names must be inside its bounding box, and that inside the page.
static void assert_fits_page(const char *input)
{
    g_autoptr(run_result) result = RUN(NULL, "explain", input, "--tikz", "-");
    assert_int_equal(result->status, 0);
    g_autoptr(GRegex) point = g_regex_new("\\((-?[0-9.]+),(-?[0-9.]+)\\)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    double size[2] = {0, 0};
    int count = 0;
    for (g_regex_match(point, strstr(result->out, "rectangle"), 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL), count++)
        for (int axis = 0; axis < 2; axis++) {
            g_autofree char *digits = g_match_info_fetch(match, axis + 1);
            double place = g_ascii_strtod(digits, NULL);
            size[axis] = count ? size[axis] : place;
            assert_true(place >= 0 && place <= size[axis]);
        }
    assert_true(count > 1 && size[0] <= 345 && size[1] <= 550);
}

static void every_figure_fits_an_article_page(void **state)
{
    (void)state;
    const char *const inputs[] = {
        "xo..|....",
        "x...|..o.|#...",
        "x..|o.. + x...|o... + x....|o.... + x.o + .x.|.o. + x.",
        "x..............................o",
        "x|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.|o + xo",
        "examples/endgame.txt",
        "x...|....",
        "..",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++)
        assert_fits_page(inputs[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_ties_each_value_to_its_moves),
        cmocka_unit_test(sente_and_reverse_sente_are_told_apart),
        cmocka_unit_test(cold_rooms_are_named_for_what_they_are),
        cmocka_unit_test(records_batches_and_styles_are_taken),
        cmocka_unit_test(rooms_out_of_reach_are_said_to_be),
        cmocka_unit_test(every_figure_fits_an_article_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
