// Certificates and checkpoints, through the public interface.
#include "tests/support/databases.h"
#include "tests/support/library.h"

#define FOUR_BY_FOUR ".xx.|x..x|o..o|.oo."

static amazons_verdict *certify(amazons_context *context, const char *text, amazons_goal goal,
                                const char *path, GError **error)
{
    g_autoptr(amazons_position) position = position_from(text);
    return amazons_solve_certified(context, position, AMAZONS_BLACK, goal, path, error);
}

static void a_margin_is_certified(void **state)
{
    (void)state;
    g_autoptr(amazons_context) context = amazons_context_new((size_t)256 << 20, 1);
    g_autoptr(amazons_verdict) verdict =
        certify(context, "x...|o... white", AMAZONS_PROVE_MARGIN, "a", NULL);
    assert_int_equal(amazons_verdict_margin_max(verdict), 3);
    SUCCEED("amazons-check a >claims; grep -q 'Black to move: Black wins by at least 3' claims;"
            "grep -q 'lose by 3' claims");
}

static void short_calls_add_up_to_a_certificate(void **state)
{
    (void)state;
    g_autoptr(amazons_context) context = amazons_context_new((size_t)256 << 20, 1);
    amazons_context_set_node_limit(context, 4000);
    GError *error = NULL;
    amazons_verdict *verdict;
    int drafts = 0;
    for (int calls = 0;
         !(verdict = certify(context, FOUR_BY_FOUR, AMAZONS_PROVE_WINNER, "a", &error)); calls++) {
        assert_failed(&error, AMAZONS_ERROR_BUDGET);
        assert_false(g_file_test("a", G_FILE_TEST_EXISTS));
        assert_true(calls < 200);
        g_autoptr(run_result) found = run_here("test -s a.*.part");
        drafts += found->status == 0;
    }
    amazons_verdict_free(verdict);
    assert_true(drafts > 0);
    SUCCEED("amazons-check a '" FOUR_BY_FOUR "' black white");
}

static void files_that_cannot_be_used_are_errors(void **state)
{
    (void)state;
    g_autoptr(amazons_context) context = amazons_context_new((size_t)256 << 20, 1);
    GError *error = NULL;
    assert_null(certify(context, "x.o", AMAZONS_PROVE_WINNER, "absent/a", &error));
    assert_failed(&error, AMAZONS_ERROR_FILE);
    SUCCEED("echo notes >notes");
    assert_false(amazons_context_open_checkpoint(context, "notes", &error));
    assert_failed(&error, AMAZONS_ERROR_FILE);
    assert_text(evaluate(context, "x.o", NULL), "*");
}

static void a_checkpoint_stays_open_when_the_context_forgets(void **state)
{
    (void)state;
    g_autoptr(amazons_context) context = amazons_context_new((size_t)256 << 20, 1);
    assert_true(amazons_context_open_checkpoint(context, "saved", NULL));
    assert_true(amazons_context_forget(context));
    assert_text(evaluate(context, "x.o", NULL), "*");
    SUCCEED("! flock -n saved true");
    assert_true(amazons_context_open_checkpoint(context, NULL, NULL));
    SUCCEED("flock -n saved true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_margin_is_certified),
        SCRATCH_TEST(short_calls_add_up_to_a_certificate),
        SCRATCH_TEST(files_that_cannot_be_used_are_errors),
        SCRATCH_TEST(a_checkpoint_stays_open_when_the_context_forgets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
