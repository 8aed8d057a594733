// The library, through its public headers alone.
#include "tests/support/library.h"

#include <math.h>
#include <pthread.h>

static void values_rooms(void **state)
{
    const amazons_value *strip = evaluate(*state, "x..|o..", NULL);
    assert_text(strip, "+-{1,{2|0}}");
    assert_text(amazons_value_mean(strip, NULL), "0");
    assert_text(amazons_value_temperature(strip, NULL), "1");
    assert_text(amazons_value_stop(strip, AMAZONS_WHITE), "-1");
    assert_true(isnan(amazons_value_to_double(strip)));

    const amazons_value *half = evaluate(*state, ".##|xo.", NULL);
    assert_true(amazons_value_to_double(half) == -0.5);
    assert_ptr_equal(amazons_value_add(half, half, NULL), evaluate(*state, "o.", NULL));
}

static void plays_and_solves(void **state)
{
    amazons_position *position = amazons_position_read("x..|o..", NULL);
    assert_int_equal(amazons_position_to_move(position), AMAZONS_NOBODY);
    amazons_verdict *verdict =
        amazons_solve(*state, position, AMAZONS_WHITE, AMAZONS_PROVE_MARGIN, NULL);
    assert_int_equal(amazons_verdict_winner(verdict), AMAZONS_WHITE);
    assert_int_equal(amazons_verdict_margin_min(verdict), 1);
    assert_int_equal(amazons_verdict_margin_max(verdict), 1);
    assert_true(
        amazons_position_play(position, AMAZONS_WHITE, amazons_verdict_move(verdict), NULL));
    assert_int_equal(amazons_position_to_move(position), AMAZONS_BLACK);
    amazons_verdict_free(verdict);

    verdict = amazons_solve(*state, position, AMAZONS_BLACK, AMAZONS_PROVE_WINNER, NULL);
    assert_int_equal(amazons_verdict_winner(verdict), AMAZONS_WHITE);
    amazons_verdict_free(verdict);
    amazons_position_free(position);
}

static void refuses_bad_input(void **state)
{
    GError *error = NULL;
    assert_null(amazons_position_read("x..|o", &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);

    amazons_position *position = amazons_position_read("x..|o..", NULL);
    const char *moves[] = {"", "a2-b2", "a2-b2/c2 a1", "a1-b1/c1", "a2-c1/c2", "a2-z9/c2"};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        assert_false(amazons_position_play(position, AMAZONS_BLACK, moves[i], &error));
        assert_failed(&error, AMAZONS_ERROR_INPUT);
    }
    g_autofree char *text = amazons_position_to_string(position);
    assert_string_equal(text, "x..|o..");
    assert_null(amazons_solve(*state, position, AMAZONS_NOBODY, AMAZONS_PROVE_WINNER, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    amazons_position_free(position);

    amazons_context *other = amazons_context_new(0, 0);
    assert_null(
        amazons_value_add(evaluate(*state, "x.", NULL), evaluate(other, "x.", NULL), &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    amazons_context_free(other);
}

static void limits_stop_one_call_only(void **state)
{
    (void)state;
    GError *error = NULL;
    amazons_context *context = amazons_context_new((size_t)256 << 20, 2);
    amazons_position *position = amazons_position_read(OPEN_BOARD, NULL);
    amazons_context_set_time_limit(context, 0.02);
    assert_null(amazons_evaluate(context, position, &error));
    assert_failed(&error, AMAZONS_ERROR_BUDGET);

    amazons_context_set_time_limit(context, 0);
    amazons_context_cancel(context, true);
    amazons_verdict *verdict =
        amazons_solve(context, position, AMAZONS_BLACK, AMAZONS_PROVE_WINNER, NULL);
    assert_int_equal(amazons_verdict_winner(verdict), AMAZONS_NOBODY);
    assert_int_equal(amazons_verdict_margin_max(verdict), -1);
    assert_null(amazons_verdict_move(verdict));

    amazons_context_cancel(context, false);
    assert_text(evaluate(context, "x..|o..", NULL), "+-{1,{2|0}}");
    amazons_verdict_free(verdict);
    amazons_position_free(position);
    amazons_context_free(context);
}

static void *value_in_own_context(void *position)
{
    amazons_context *context = amazons_context_new(0, 1);
    char *text = amazons_value_to_string(amazons_evaluate(context, position, NULL), NULL);
    amazons_context_free(context);
    return text;
}

static void contexts_share_nothing(void **state)
{
    amazons_position *position = amazons_position_read("x...|o...", NULL);
    pthread_t threads[3];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, value_in_own_context, position), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autofree void *text = NULL;
        pthread_join(threads[i], &text);
        assert_text(amazons_evaluate(*state, position, NULL), text);
    }
    amazons_position_free(position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_rooms),           cmocka_unit_test(plays_and_solves),
        cmocka_unit_test(refuses_bad_input),      cmocka_unit_test(limits_stop_one_call_only),
        cmocka_unit_test(contexts_share_nothing),
    };
    return cmocka_run_group_tests(tests, context_set_up, context_tear_down);
}
