// The chart of margins, read back from its SVG.
#include "src/report/draw/margin_chart.h"
#include "tests/support/testing.h"

#define NUMBER "([0-9.]+)"
#define DOT "<circle cx=\"" NUMBER "\" cy=\"" NUMBER "\" r=\"3\" fill=\"#1c1c1c\""
#define JOIN "<path d=\"M" NUMBER " \\S+L" NUMBER " \\S+\" stroke=\"#1c1c1c\" stroke-width=\"1.2\""
#define CORNERS "<path d=\"M" NUMBER " " NUMBER "L\\S+ \\S+L" NUMBER " " NUMBER "L[^\"]+Z\" "
#define BAND CORNERS "fill=\"#a9c4e0\" stroke"
#define MISTAKE_BAND CORNERS "stroke=\"#c2271b\""
#define MISTAKE_RING "<circle cx=\"" NUMBER "\"[^>]*#c2271b"

// The numbers that a pattern captures, for all of its matches in turn.
static GArray *numbers_in(const char *svg, const char *pattern)
{
    GArray *numbers = g_array_new(false, false, sizeof(double));
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, svg, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        for (int i = 1; i < g_match_info_get_match_count(match); i++) {
            g_autofree char *text = g_match_info_fetch(match, i);
            double number = g_ascii_strtod(text, NULL);
            g_array_append_val(numbers, number);
        }
    return numbers;
}

#define AT(numbers, index) g_array_index(numbers, double, index)

// `winner` wins by 2 to 7 at ply 1, then by exactly 7 and 2. The move to ply 1 is a mistake.
static char *draw_game(cgt_side winner)
{
    const amz_range margins[] = {{4, 4}, {2, 7}, {7, 7}, {2, 2}};
    amz_verdict verdicts[G_N_ELEMENTS(margins)];
    amz_outlook outlooks[G_N_ELEMENTS(margins)];
    for (size_t ply = 0; ply < G_N_ELEMENTS(margins); ply++) {
        cgt_side mover = ply % 2 ? AMZ_WHITE : AMZ_BLACK;
        verdicts[ply] =
            (amz_verdict){.to_move = mover,
                          .lead = mover == winner ? margins[ply] : amz_lead_before(margins[ply])};
        outlooks[ply] = (amz_outlook){.lead = verdicts[ply].lead.min};
    }
    g_autoptr(GArray) mistakes = g_array_new(false, false, sizeof(amz_mistake));
    g_array_append_vals(mistakes, &(amz_mistake){.ply = 1}, 1);
    g_autoptr(GArray) key_moves = g_array_new(false, false, sizeof(amz_key_move));
    g_array_append_vals(key_moves, &(amz_key_move){.ply = 1}, 1);
    amz_review review = {.length = 3,
                         .verdicts = verdicts,
                         .margins_from = 2,
                         .mistakes = mistakes,
                         .outlooks = outlooks,
                         .key_moves = key_moves};
    amz_canvas *canvas = amz_canvas_new(AMZ_SVG, 400, AMZ_CHART_HEIGHT, NULL);
    amz_chart_draw(&review, canvas, (amz_point){0, 0}, 400);
    return amz_canvas_finish(canvas);
}

static void a_range_is_a_band_from_end_to_end(void **state)
{
    (void)state;
    for (cgt_side winner = AMZ_BLACK; winner <= AMZ_WHITE; winner++) {
        g_autofree char *svg = draw_game(winner);
        g_autoptr(GArray) dots = numbers_in(svg, DOT);
        g_autoptr(GArray) band = numbers_in(svg, BAND);
        assert_int_equal(dots->len, 3 * 2);
        assert_int_equal(band->len, 4);
        assert_true(AT(dots, 0) < AT(band, 0) && AT(band, 2) < AT(dots, 2));
        assert_float_equal(AT(band, 1), MIN(AT(dots, 3), AT(dots, 5)), 0.02);
        assert_float_equal(AT(band, 3), MAX(AT(dots, 3), AT(dots, 5)), 0.02);
    }
}

static void nothing_points_at_one_end_of_a_range(void **state)
{
    (void)state;
    g_autofree char *svg = draw_game(AMZ_BLACK);
    g_autoptr(GArray) dots = numbers_in(svg, DOT);
    g_autoptr(GArray) joins = numbers_in(svg, JOIN);
    // One joins the last two plies, and the other is the key's.
    assert_int_equal(joins->len, 2 * 2);
    assert_float_equal(AT(joins, 0), AT(dots, 2), 0.02);
    assert_float_equal(AT(joins, 1), AT(dots, 4), 0.02);

    g_autoptr(GArray) band = numbers_in(svg, BAND);
    g_autoptr(GArray) outline = numbers_in(svg, MISTAKE_BAND);
    g_autoptr(GArray) rings = numbers_in(svg, MISTAKE_RING);
    assert_int_equal(outline->len, 4);
    assert_memory_equal(outline->data, band->data, 4 * sizeof(double));
    assert_int_equal(rings->len, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_is_a_band_from_end_to_end),
        cmocka_unit_test(nothing_points_at_one_end_of_a_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
