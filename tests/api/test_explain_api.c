// Explanations through the public interface, and at its limits.
#include "tests/support/library.h"

#include <jansson.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_explanation, amazons_explanation_free)

static json_t *json_of(const amazons_explanation *explanation)
{
    g_autofree char *text = amazons_explanation_to_json(explanation);
    json_t *report = json_loads(text, 0, NULL);
    assert_non_null(report);
    return report;
}

static void an_explanation_gives_its_reports_and_its_line(void **state)
{
    g_autoptr(amazons_position) position = position_from("xo..|....");
    amazons_explanation *explanation = amazons_explain(*state, position, NULL);
    assert_true(amazons_explanation_is_complete(explanation));
    assert_false(amazons_context_forget(*state));

    g_autofree char *brief = amazons_explanation_to_text(explanation, false);
    g_autofree char *whole = amazons_explanation_to_text(explanation, true);
    g_autofree char *figure = amazons_explanation_to_svg(explanation);
    assert_non_null(strstr(brief, "a2-a1/d1 leaves {1/2|-2}: canonical"));
    assert_null(strstr(brief, "dominated by"));
    assert_non_null(strstr(whole, "dominated by"));
    assert_true(g_str_has_prefix(figure, "<svg") && strstr(figure, ">a2-a1/d1<"));

    amazons_move move;
    assert_int_equal(amazons_explanation_line(explanation, AMAZONS_WHITE, NULL, 0), 1);
    assert_int_equal(amazons_explanation_line(explanation, AMAZONS_NOBODY, &move, 1), 0);
    assert_int_equal(amazons_explanation_line(explanation, AMAZONS_WHITE, &move, 1), 1);
    assert_true(amazons_position_make_move(position, AMAZONS_WHITE, move, NULL));
    assert_text(amazons_evaluate(*state, position, NULL), "-3");

    amazons_explanation_free(explanation);
    assert_true(amazons_context_forget(*state));
}

// Whether all that the first says, the second says too. Null says nothing.
static bool agrees(json_t *part, json_t *whole)
{
    if (json_is_object(part)) {
        const char *key;
        json_t *value;
        json_object_foreach(part, key, value)
        {
            if (strcmp(key, "stopped_by") != 0 && !agrees(value, json_object_get(whole, key)))
                return false;
        }
        return true;
    }
    if (!json_is_array(part))
        return json_is_null(part) || json_equal(part, whole);
    bool same = json_array_size(part) == json_array_size(whole);
    for (size_t i = 0; same && i < json_array_size(part); i++)
        same = agrees(json_array_get(part, i), json_array_get(whole, i));
    return same;
}

static void a_limit_leaves_things_out_but_changes_nothing(void **state)
{
    g_autoptr(amazons_position) position = position_from("x.o.#x..#o|#..##o..#.");
    g_autoptr(amazons_explanation) unlimited = amazons_explain(*state, position, NULL);
    json_t *whole = json_of(unlimited);
    int refused = 0, partial = 0, complete = 0;
    for (uint64_t nodes = 1; complete < 10; nodes += 1 + nodes / 16) {
        g_autoptr(amazons_context) context = amazons_context_new((size_t)256 << 20, 1);
        amazons_context_set_node_limit(context, nodes);
        GError *error = NULL;
        g_autoptr(amazons_explanation) explanation = amazons_explain(context, position, &error);
        if (!explanation) {
            assert_failed(&error, AMAZONS_ERROR_BUDGET);
            refused++;
            continue;
        }
        json_t *part = json_of(explanation);
        bool is_complete = amazons_explanation_is_complete(explanation);
        assert_true(agrees(json_object_get(part, "rooms"), json_object_get(whole, "rooms")));
        assert_int_equal(json_is_null(json_object_get(part, "stopped_by")), is_complete);
        assert_int_equal(json_array_size(json_object_get(part, "sides")), is_complete ? 2 : 0);
        g_autofree char *text = amazons_explanation_to_text(explanation, true);
        assert_int_equal(strstr(text, "the nodes ran out") == NULL, is_complete);
        ++*(is_complete ? &complete : &partial);
        json_decref(part);
    }
    assert_true(refused > 0 && partial > 10);
    json_decref(whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_explanation_gives_its_reports_and_its_line,
                                        context_set_up, context_tear_down),
        cmocka_unit_test_setup_teardown(a_limit_leaves_things_out_but_changes_nothing,
                                        context_set_up, context_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
