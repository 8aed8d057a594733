// Plots, sheets and rows, read back from what they write.
#include "cgt/calculator/read.h"
#include "cgt/core/number.h"
#include "cgt/thermo/breakpoints.h"
#include "src/report/draw/axis_labels.h"
#include "src/report/draw/sheet.h"
#include "tests/support/games.h"
#include "tests/support/run.h"

#include <math.h>
#include <string.h>

static amz_row row_of(cgt_store *store, cgt_game value)
{
    g_autoptr(cgt_thermometer) gauge = cgt_thermometer_new(store);
    amz_row row;
    assert_true(amz_row_init(&row, gauge, "x.|.o", value, NULL));
    return row;
}

// As a search gives it: with no value, and with walls that start at temperature 0.
static amz_row row_without_value(cgt_store *store, const char *expression)
{
    amz_row row = row_of(store, cgt_read(store, expression, NULL));
    row.value = CGT_NONE;
    for (int side = 0; side < 2; side++) {
        GArray *wall = row.graph->walls[side];
        cgt_point stop = cgt_breakpoints_at(store, wall, CGT_ZERO);
        while (wall->len && cgt_number_compare(store, g_array_index(wall, cgt_point, 0).temperature,
                                               CGT_ZERO) <= 0)
            g_array_remove_index(wall, 0);
        g_array_prepend_val(wall, stop);
    }
    return row;
}

static void assert_labelled(cgt_store *store, const char *svg, cgt_game number)
{
    g_autofree char *text = cgt_write(store, number, CGT_UNICODE, CGT_MAX_TEXT);
    g_autofree char *label = g_strconcat(">", text, "</text>", NULL);
    assert_contains(svg, label);
}

static void every_stop_and_bend_is_labelled(void **state)
{
    game_fixture *fixture = *state;
    cgt_store *store = fixture->store;
    guint most_points = 0;
    for (int i = 0; i < 200; i++) {
        // A very hot term crowds the bends of the other.
        cgt_game game = cgt_add(store, random_game(fixture, 3), cgt_read(store, "+-100", NULL));
        g_auto(amz_row) row = row_of(store, game);
        row.value = CGT_NONE; // so that no caption passes for a label
        const cgt_thermograph *graph = row.graph;
        g_autofree char *svg =
            i % 2 ? amz_room_sheet(&row, 1, true, AMZ_SVG)
                  : amz_plot_picture(&(amz_plot){store, &graph, .count = 1}, AMZ_SVG);
        for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
            assert_labelled(store, svg, cgt_stop_of(store, game, side));
            for (guint j = 0; j < graph->walls[side]->len; j++) {
                cgt_point bend = g_array_index(graph->walls[side], cgt_point, j);
                assert_labelled(store, svg, bend.value);
                assert_labelled(store, svg, bend.temperature);
            }
            most_points = MAX(most_points, graph->walls[side]->len);
        }
    }
    assert_true(most_points >= 4);
}

static void labels_part_and_stay_on_their_axis(void **state)
{
    game_fixture *fixture = *state;
    for (int round = 0; round < 200; round++) {
        g_autoptr(GArray) labels = g_array_new(false, false, sizeof(amz_axis_label));
        for (double at = 0; labels->len < 10; at += g_rand_double_range(fixture->random, 0, 20))
            g_array_append_vals(labels, &(amz_axis_label){.at = at}, 1);
        amz_spread_labels(labels, 9, 0, 120);
        double free_from = 0;
        for (guint i = 0; i < labels->len; i++) {
            double at = g_array_index(labels, amz_axis_label, i).at;
            assert_true(at - 4.5 > free_from - 1e-6);
            free_from = at + 4.5;
        }
        assert_true(free_from < 120 + 1e-6);
    }
}

// How far each wall that is one straight line rises, in the order of drawing.
static GArray *wall_heights(const char *svg)
{
    GArray *heights = g_array_new(false, false, sizeof(double));
    g_autoptr(GRegex) regex = g_regex_new(
        "M(\\S+) (\\S+)L(?!\\1 )\\S+ ([0-9.]+)\" stroke=\"#000000\" stroke-width=\"1.3\"", 0, 0,
        NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, svg, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *from = g_match_info_fetch(match, 2), *to = g_match_info_fetch(match, 3);
        double height = g_ascii_strtod(from, NULL) - g_ascii_strtod(to, NULL);
        g_array_append_val(heights, height);
    }
    return heights;
}

static void a_sheet_has_one_scale_wherever_its_walls_start(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    amz_row rows[] = {row_of(store, cgt_read(store, "+-7", NULL)),
                      row_of(store, cgt_read(store, "{41|39}", NULL)),
                      row_without_value(store, "+-3")};
    const double degrees[] = {8, 2, 3};
    g_autofree char *svg = amz_room_sheet(rows, G_N_ELEMENTS(rows), true, AMZ_SVG);
    g_autoptr(GArray) heights = wall_heights(svg);
    assert_int_equal(heights->len, 2 * G_N_ELEMENTS(rows));
    double unit = g_array_index(heights, double, 0) / degrees[0];
    assert_true(unit > 5);
    for (guint i = 0; i < heights->len; i++)
        assert_true(fabs(g_array_index(heights, double, i) - unit * degrees[i / 2]) < 0.05);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        amz_row_clear(&rows[i]);
}

static void a_plot_starts_where_its_walls_do(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    static const char *const games[] = {"{5|3||2}", "2*", "5/2"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_auto(amz_row) row = row_without_value(store, games[i]);
        const cgt_thermograph *graph = row.graph;
        amz_plot plot = {store, &graph, .count = 1};
        g_autofree char *svg = amz_plot_picture(&plot, AMZ_SVG),
                        *text = amz_plot_terminal(&plot, 79);
        assert_labelled(store, svg, graph->mean);
        assert_null(strstr(svg, ">−1<"));
        assert_null(strstr(svg, "nan"));
        assert_null(strstr(text, "-1 +"));
        assert_contains(text, "0 +");
    }
}

static void a_row_may_have_no_value(void **state)
{
    cgt_store *store = ((game_fixture *)*state)->store;
    g_auto(amz_row) row = row_without_value(store, "{5|3||1}");
    static const char *const endings[] = {[AMZ_TABLE_TEXT] =
                                              "x.|.o         5/2      3/2        3        1\n",
                                          [AMZ_TABLE_CSV] = "x.|.o,4,,5/2,3/2,3,1\n",
                                          [AMZ_TABLE_LATEX] = " & $3$ & $1$ & \\tabularnewline"};
    for (amz_table_format format = 0; format < G_N_ELEMENTS(endings); format++) {
        g_autofree char *line = amz_table_row(&(amz_table){.format = format}, &row);
        assert_contains(line, endings[format]);
    }
    json_t *object = amz_row_json(&row);
    assert_true(json_is_null(json_object_get(object, "value")));
    assert_true(json_is_null(json_object_get(object, "outcome")));
    assert_true(json_is_null(json_object_get(object, "left_options")));
    assert_string_equal(json_string_value(json_object_get(object, "left_stop")), "3");
    json_decref(object);
}

// A dot at the foot of each of three bands.
static char *draw_bands(amz_picture_format format, double width, double band)
{
    amz_canvas *canvas = amz_canvas_new(format, width, 3 * band, NULL);
    for (int i = 1; i <= 3; i++) {
        amz_canvas_circle(canvas, (amz_point){5, i * band - 5}, 1, (amz_pen){0});
        amz_canvas_break(canvas, (amz_point){width, i * band});
    }
    return amz_canvas_finish(canvas);
}

static void tikz_is_scaled_or_cut_to_fit_a_page(void **state)
{
    (void)state;
    g_autofree char *small = draw_bands(AMZ_TIKZ, 100, 100), *wide = draw_bands(AMZ_TIKZ, 400, 100);
    g_autofree char *tall = draw_bands(AMZ_TIKZ, 100, 400), *svg = draw_bands(AMZ_SVG, 100, 400);
    assert_true(g_str_has_prefix(small, "\\begin{tikzpicture}"));
    assert_true(g_str_has_prefix(wide, "\\scalebox{0.812}"));
    assert_contains(wide, "(5,295) circle");
    g_auto(GStrv) between_dots = g_strsplit(tall, "(5,395) circle", -1);
    assert_int_equal(g_strv_length(between_dots), 4);
    assert_contains(between_dots[1], "\\end{tikzpicture}\\par");
    assert_contains(svg, "cy=\"1195\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_stop_and_bend_is_labelled),
        GAME_TEST(labels_part_and_stay_on_their_axis),
        GAME_TEST(a_sheet_has_one_scale_wherever_its_walls_start),
        GAME_TEST(a_plot_starts_where_its_walls_do),
        GAME_TEST(a_row_may_have_no_value),
        cmocka_unit_test(tikz_is_scaled_or_cut_to_fit_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
