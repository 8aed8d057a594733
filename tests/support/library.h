// For tests of the public interface. It is all inline, so that they can link the library alone.
#pragma once

#include "tests/support/testing.h"

#include <amazons-cgt/amazons.h>

#define OPEN_BOARD "x.......|........|.o......|........|......x.|........|.......o"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_context, amazons_context_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_position, amazons_position_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_verdict, amazons_verdict_free)

static inline int context_set_up(void **state)
{
    *state = amazons_context_new((size_t)256 << 20, 1);
    return 0;
}

static inline int context_tear_down(void **state)
{
    amazons_context_free(*state);
    return 0;
}

// For a test that wants a context of its own.
#define IN_CONTEXT(test) cmocka_unit_test_setup_teardown(test, context_set_up, context_tear_down)

static inline amazons_position *position_from(const char *text)
{
    amazons_position *position = amazons_position_read(text, NULL);
    assert_non_null(position);
    return position;
}

static inline const amazons_value *evaluate(amazons_context *context, const char *text,
                                            GError **error)
{
    g_autoptr(amazons_position) position = position_from(text);
    return amazons_evaluate(context, position, error);
}

static inline void assert_text(const amazons_value *value, const char *expected)
{
    assert_non_null(value);
    g_autofree char *text = amazons_value_to_string(value, NULL);
    assert_string_equal(text, expected);
}

static inline void assert_position(const amazons_position *position, const char *expected)
{
    g_autofree char *text = amazons_position_to_string(position);
    assert_string_equal(text, expected);
}

static inline void assert_failed(GError **error, amazons_error_code code)
{
    assert_true(g_error_matches(*error, AMAZONS_ERROR, (int)code));
    g_clear_error(error);
}
