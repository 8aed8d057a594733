// Thermographs, ranges and estimates through the public interface.
#include "tests/support/library.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_heat, amazons_heat_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_analysis, amazons_analysis_free)

static void assert_exact(amazons_range range, const char *expected)
{
    assert_ptr_equal(range.min, range.max);
    assert_text(range.min, expected);
}

static void a_small_room_has_everything(void **state)
{
    g_autoptr(amazons_position) position = position_from("xo.|...");
    g_autoptr(amazons_heat) heat = amazons_position_heat(*state, position, NULL);
    assert_exact(heat->mean, "-3/8");
    assert_exact(heat->temperature, "5/8");
    assert_exact(heat->stops[AMAZONS_BLACK], "1/4");
    assert_exact(heat->stops[AMAZONS_WHITE], "-1");
    assert_true(heat->estimated_mean == -0.375);
    assert_text(heat->walls[AMAZONS_WHITE][0].temperature, "-1");
    assert_ptr_equal(heat->value, amazons_evaluate(*state, position, NULL));
}

static void a_long_strip_has_walls_alone(void **state)
{
    amazons_context_set_node_limit(*state, 500000);
    g_autoptr(amazons_position) position = position_from("x.............|o.............");
    g_autoptr(amazons_heat) heat = amazons_position_heat(*state, position, NULL);
    assert_exact(heat->temperature, "23");
    assert_int_equal(heat->wall_lengths[AMAZONS_BLACK], 2);
    assert_text(heat->walls[AMAZONS_BLACK][0].value, "23");
    assert_null(heat->value);
}

static void assert_estimated(const amazons_heat *heat)
{
    assert_true(amazons_value_to_double(heat->mean.min) < heat->estimated_mean);
    assert_true(heat->estimated_mean < amazons_value_to_double(heat->mean.max));
    assert_true(heat->estimated_temperature > 0);
    assert_int_equal(heat->wall_lengths[AMAZONS_BLACK], 0);
}

static void a_limit_leaves_ranges_and_estimates(void **state)
{
    amazons_context_set_node_limit(*state, 1000);
    g_autoptr(amazons_position) position = position_from(OPEN_BOARD);
    g_autoptr(amazons_heat) alone = amazons_position_heat(*state, position, NULL);
    assert_estimated(alone);
    g_autoptr(amazons_analysis) analysis = amazons_analyse(*state, position, 0, NULL);
    g_autoptr(amazons_heat) of_room = amazons_analysis_room_heat(analysis, 0);
    assert_estimated(of_room);
    assert_null(amazons_analysis_room(analysis, 0).mean);
}

static void a_room_past_the_size_limit_is_refused(void **state)
{
    g_autoptr(GString) rows = g_string_new("x..........o");
    for (int i = 0; i < 11; i++)
        g_string_append(rows, "|............");
    g_autoptr(amazons_position) position = position_from(rows->str);
    GError *error = NULL;
    assert_null(amazons_position_heat(*state, position, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_CONTEXT(a_small_room_has_everything),
        IN_CONTEXT(a_long_strip_has_walls_alone),
        IN_CONTEXT(a_limit_leaves_ranges_and_estimates),
        IN_CONTEXT(a_room_past_the_size_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
