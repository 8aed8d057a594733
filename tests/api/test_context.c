// A context's limits, progress, database and memory, through the public headers.
#include "tests/support/databases.h"
#include "tests/support/library.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define MEBIBYTE ((size_t)1 << 20)
#define LARGE_ROOM ".....|.x...|...o.|....."

static amazons_stop solving_stops_by(amazons_context *context, const char *text)
{
    g_autoptr(amazons_position) position = position_from(text);
    g_autoptr(amazons_verdict) verdict =
        amazons_solve(context, position, AMAZONS_BLACK, AMAZONS_PROVE_MARGIN, NULL);
    return amazons_verdict_stopped_by(verdict);
}

static void a_verdict_says_which_limit_stopped_it(void **state)
{
    (void)state;
    g_autoptr(amazons_context) context = amazons_context_new(64 * MEBIBYTE, 1);
    amazons_context_set_node_limit(context, 10000);
    assert_int_equal(solving_stops_by(context, OPEN_BOARD), AMAZONS_OUT_OF_NODES);
    assert_int_equal(solving_stops_by(context, "x.|.o"), AMAZONS_NOT_STOPPED);
    amazons_context_set_node_limit(context, 0);
    amazons_context_set_time_limit(context, 0.01);
    assert_int_equal(solving_stops_by(context, OPEN_BOARD), AMAZONS_OUT_OF_TIME);
    amazons_context_cancel(context, true);
    assert_int_equal(solving_stops_by(context, OPEN_BOARD), AMAZONS_CANCELLED);
}

static void calls_between_begin_and_end_share_their_nodes(void **state)
{
    (void)state;
    g_autoptr(amazons_context) context = amazons_context_new(64 * MEBIBYTE, 1);
    amazons_context_set_node_limit(context, 50000);
    amazons_context_begin(context);
    assert_null(evaluate(context, LARGE_ROOM, NULL));
    assert_null(evaluate(context, "x....|o....", NULL));
    amazons_context_end(context);
    assert_non_null(evaluate(context, "x....|o....", NULL));
}

typedef struct {
    amazons_context *context;
    amazons_progress last;
} watcher;

static void cancel_at_first_report(const amazons_progress *progress, void *data)
{
    watcher *watching = data;
    watching->last = *progress;
    amazons_context_cancel(watching->context, true);
}

static void progress_is_reported_and_may_cancel(void **state)
{
    (void)state;
    g_autoptr(amazons_context) context = amazons_context_new(256 * MEBIBYTE, 2);
    watcher watching = {.context = context};
    amazons_context_set_progress(context, cancel_at_first_report, &watching);
    assert_int_equal(solving_stops_by(context, OPEN_BOARD), AMAZONS_CANCELLED);
    assert_int_equal(watching.last.stage, AMAZONS_STAGE_VERDICT);
    assert_int_equal(watching.last.memory_limit, 256 * MEBIBYTE);

    amazons_context_cancel(context, false);
    assert_null(evaluate(context, OPEN_BOARD, NULL));
    assert_int_equal(watching.last.stage, AMAZONS_STAGE_VALUES);
}

static void a_database_answers_where_the_nodes_would_not(void **state)
{
    (void)state;
    GError *error = NULL;
    SUCCEED("amazons db build --frame 5x2 --amazons 1,1 strips.db && echo text >text.db");
    g_autoptr(amazons_context) context = amazons_context_new(64 * MEBIBYTE, 1);
    assert_false(amazons_context_open_database(context, "text.db", &error));
    assert_failed(&error, AMAZONS_ERROR_FILE);
    amazons_context_set_node_limit(context, 500);
    assert_null(evaluate(context, "x....|o....", NULL));

    assert_true(amazons_context_open_database(context, "strips.db", NULL));
    // The file is found again, although the program has changed folder.
    g_autofree char *folder = g_get_current_dir();
    assert_int_equal(chdir("/"), 0);
    assert_true(amazons_context_forget(context));
    const amazons_value *stored = evaluate(context, "x....|o....", NULL);
    assert_int_equal(chdir(folder), 0);
    assert_non_null(stored);
    assert_true(amazons_context_open_database(context, NULL, NULL));
    assert_true(amazons_context_forget(context));
    assert_null(evaluate(context, "x....|o....", NULL));
    amazons_context_set_node_limit(context, 0);
    assert_ptr_equal(evaluate(context, "x....|o....", NULL), stored);
}

static void a_full_context_recovers_and_keeps_its_values(void **state)
{
    (void)state;
    GError *error = NULL;
    g_autoptr(amazons_context) context = amazons_context_new(8 * MEBIBYTE, 1);
    const amazons_value *kept = evaluate(context, "x..|o..", NULL);
    for (int round = 0; round < 2; round++) {
        assert_null(evaluate(context, LARGE_ROOM, &error));
        assert_failed(&error, AMAZONS_ERROR_BUDGET);
        assert_int_equal(solving_stops_by(context, "#.o.|.xox|.oox|#.x."), AMAZONS_NOT_STOPPED);
        assert_non_null(evaluate(context, "x....|o....", NULL));
        assert_text(kept, "+-{1,{2|0}}");
        assert_ptr_equal(evaluate(context, "o..|x..", NULL), kept);
    }
}

// The context's own limit is far more than the system will give.
static bool outlives_a_refusal(int threads)
{
    struct rlimit data = {30000 << 10, 30000 << 10};
    if (setrlimit(RLIMIT_DATA, &data) != 0)
        return false;
    g_autoptr(GError) error = NULL;
    g_autoptr(amazons_context) context = amazons_context_new(2048 * MEBIBYTE, threads);
    return !evaluate(context, LARGE_ROOM, &error) && error->code == AMAZONS_ERROR_BUDGET &&
           evaluate(context, "x..|o..", NULL);
}

static void the_host_outlives_a_refusal_of_memory(void **state)
{
    (void)state;
    if (!runs_under_ulimit())
        skip();
    for (int threads = 1; threads <= 4; threads *= 2) {
        pid_t child = fork();
        if (child == 0)
            _exit(!outlives_a_refusal(threads));
        int status = -1;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_int_equal(status, 0);
    }
}

int main(void)
{
    // The first test forks, and its children should start with little memory in use.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_outlives_a_refusal_of_memory),
        cmocka_unit_test(a_verdict_says_which_limit_stopped_it),
        cmocka_unit_test(calls_between_begin_and_end_share_their_nodes),
        cmocka_unit_test(progress_is_reported_and_may_cancel),
        SCRATCH_TEST(a_database_answers_where_the_nodes_would_not),
        cmocka_unit_test(a_full_context_recovers_and_keeps_its_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
