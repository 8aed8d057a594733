#include "tests/support/databases.h"

#include "regions/board/cut.h"
#include "regions/database/database.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    cgt_budget *budget;
    cgt_store *store;
    amz_evaluator *evaluator;
} engine;

static engine engine_new(void)
{
    engine made = {.budget = cgt_budget_new(0)};
    made.store = cgt_store_new(made.budget);
    made.evaluator = amz_evaluator_new(made.store);
    return made;
}

static void engine_clear(engine *used)
{
    amz_evaluator_free(used->evaluator);
    cgt_store_free(used->store);
    cgt_budget_free(used->budget);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(engine, engine_clear)

static amz_build_plan plan_of(int width, int height, int black, int white)
{
    return (amz_build_plan){
        {width, height, AMZ_ROOM_BITS, 0, {black, white}}, {0, 1}, AMZ_ALL_LAYERS, false};
}

static bool build(const char *path, amz_build_plan plan, int threads)
{
    g_auto(engine) own = engine_new();
    return amz_database_build(path, &plan, &(amz_builder){own.evaluator, .threads = threads}, NULL);
}

static amz_room room_of(const char *position)
{
    amz_board board;
    amz_room room;
    amz_anchor frame;
    assert_true(amz_board_parse(&board, position, NULL));
    assert_true(amz_board_to_room(&board, &room, &frame));
    return room;
}

typedef struct {
    const engine *own;
    amz_database *database;
    int rooms;
} audit;

// Whatever a file gives for a room, either way round, is what the evaluator works out.
static bool audit_room(void *context, const amz_stored_room *stored, GError **error)
{
    audit *job = context;
    amz_room room = room_of(stored->position), swapped = amz_room_swapped(&room);
    assert_int_equal(stored->value, amz_room_value(job->own->evaluator, &room, 1));
    assert_int_equal(stored->empty, amz_count(room.empty));
    cgt_game found = CGT_NONE;
    if (!amz_database_find(job->database, &swapped, &found, error))
        return false;
    if (found != CGT_NONE)
        assert_int_equal(found, cgt_negate(stored->value));
    job->rooms += found != CGT_NONE;
    return true;
}

// How many rooms the file gives, or -1 if it is refused.
static int audit_file(const engine *own, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(amz_database) database = amz_database_open(path, own->store, &error);
    audit job = {own, database, 0};
    if (database && amz_database_each_room(database, audit_room, &job, &error))
        return job.rooms;
    assert_true(g_error_matches(error, CGT_ERROR, CGT_ERROR_FILE));
    return -1;
}

static void test_files_hold_the_true_values(void **state)
{
    (void)state;
    g_auto(engine) own = engine_new();
    assert_true(build("one.db", plan_of(3, 3, 1, 1), 2));
    assert_true(build("two.db", plan_of(4, 2, 1, 2), 2));
    assert_true(build("territory.db", plan_of(4, 2, 0, 1), 2));
    assert_int_equal(audit_file(&own, "one.db"), 501);
    assert_int_equal(audit_file(&own, "two.db"), 1010);
    assert_int_equal(audit_file(&own, "territory.db"), 144);
}

static void test_serving_replaces_the_evaluators_work(void **state)
{
    (void)state;
    assert_true(build("rooms.db", plan_of(4, 2, 1, 1), 1));
    g_auto(engine) own = engine_new();
    g_autoptr(amz_database) database = amz_database_open("rooms.db", own.store, NULL);
    amz_database_serve(database, own.evaluator);
    amz_room room = room_of("x.|..|..|o.");
    cgt_game value = amz_room_value(own.evaluator, &room, 1);
    assert_int_equal(cgt_option_count(own.store, value, CGT_LEFT), 3);
    assert_true(amz_evaluator_rooms_valued(own.evaluator) <= 1);
    assert_true(amz_database_served_well(database, NULL));
}

static void test_format_1_is_read_and_written_unchanged(void **state)
{
    (void)state;
    g_autofree char *path =
        g_build_filename(g_getenv("SOURCE_DIR"), "tests/regions/format1.sql", NULL);
    g_autofree char *sql = NULL;
    assert_true(g_file_get_contents(path, &sql, NULL, NULL));
    g_autofree char *transaction = g_strconcat("BEGIN;", sql, "COMMIT", NULL);
    run_sql("old.db", transaction);
    g_auto(engine) own = engine_new();
    assert_int_equal(audit_file(&own, "old.db"), 55);
    assert_true(build("new.db", plan_of(3, 2, 1, 1), 2));
    assert_same_contents("old.db", "new.db");
}

static void die(int signal_number)
{
    (void)signal_number;
    raise(SIGKILL);
}

// The child gets SIGKILL in the middle of the commit that takes the file past `bytes`.
static void kill_build_at(const char *path, amz_build_plan plan, rlim_t bytes)
{
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        signal(SIGXFSZ, die);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        _exit(build(path, plan, 2));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void test_a_killed_build_resumes_to_the_same_contents(void **state)
{
    (void)state;
    amz_build_plan plan = plan_of(5, 2, 1, 1);
    kill_build_at("killed.db", plan, 6000);
    g_auto(engine) own = engine_new();
    int committed = 0;
    for (rlim_t kilobytes = 40; kilobytes <= 100; kilobytes += 30) {
        kill_build_at("killed.db", plan, kilobytes << 10);
        assert_true(g_file_test("killed.db-journal", G_FILE_TEST_EXISTS));
        int rooms = audit_file(&own, "killed.db");
        assert_true(rooms > committed);
        committed = rooms;
    }
    assert_true(build("killed.db", plan, 2));
    assert_true(audit_file(&own, "killed.db") > committed);
    assert_true(build("whole.db", plan, 1));
    assert_same_contents("killed.db", "whole.db");
}

static void test_a_flipped_bit_never_gives_a_wrong_value(void **state)
{
    (void)state;
    assert_true(build("good.db", plan_of(3, 2, 1, 1), 1));
    g_autofree guint8 *bytes = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents("good.db", (char **)&bytes, &length, NULL));
    g_auto(engine) own = engine_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int refused = 0;
    for (int trial = 0; trial < 400;) {
        int at = g_rand_int_range(random, 0, (gint32)length);
        guint8 flip = (guint8)(1 << g_rand_int_range(random, 0, 8));
        if (bytes[at] == 0) // mostly unused space
            continue;
        bytes[at] ^= flip;
        assert_true(g_file_set_contents_full("bad.db", (char *)bytes, (gssize)length,
                                             G_FILE_SET_CONTENTS_NONE, 0600, NULL));
        bytes[at] ^= flip;
        refused += audit_file(&own, "bad.db") < 0;
        g_remove("bad.db");
        trial++;
    }
    assert_true(refused > 300);
}

static void write_meanwhile(void *context, const amz_build_progress *progress)
{
    (void)progress;
    run_sql(context, "CREATE TABLE IF NOT EXISTS other (a)");
}

static void test_a_second_writer_stops_a_build(void **state)
{
    (void)state;
    g_auto(engine) own = engine_new();
    g_autoptr(GError) error = NULL;
    amz_build_plan plan = plan_of(3, 2, 1, 1);
    amz_builder builder = {own.evaluator, 1, write_meanwhile, "rooms.db"};
    assert_false(amz_database_build("rooms.db", &plan, &builder, &error));
    assert_contains(error->message, "another process is writing");
}

static int lock_error;

static int refuse_lock(int descriptor, int command, ...)
{
    (void)descriptor, (void)command;
    errno = lock_error;
    return -1;
}

// NFS with no lock service gives the first error, and Lustre mounted without flock the second.
static void test_a_file_system_without_locks_is_named(void **state)
{
    (void)state;
    static const int errors[] = {ENOLCK, ENOSYS, EOPNOTSUPP};
    amz_build_plan plan = plan_of(3, 2, 1, 1);
    assert_true(build("rooms.db", plan, 1));
    g_auto(engine) own = engine_new();
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(errors); i++) {
        g_autoptr(GError) reading = NULL, writing = NULL;
        lock_error = errors[i];
        system->xSetSystemCall(system, "fcntl", (sqlite3_syscall_ptr)refuse_lock);
        g_autoptr(amz_database) database = amz_database_open("rooms.db", own.store, &reading);
        bool built = amz_database_build("new.db", &plan,
                                        &(amz_builder){own.evaluator, .threads = 1}, &writing);
        system->xSetSystemCall(system, "fcntl", NULL);
        assert_false(database || built);
        assert_contains(reading->message, "its file system has no locks");
        assert_contains(writing->message, "its file system has no locks");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_a_killed_build_resumes_to_the_same_contents),
        SCRATCH_TEST(test_files_hold_the_true_values),
        SCRATCH_TEST(test_serving_replaces_the_evaluators_work),
        SCRATCH_TEST(test_format_1_is_read_and_written_unchanged),
        SCRATCH_TEST(test_a_flipped_bit_never_gives_a_wrong_value),
        SCRATCH_TEST(test_a_second_writer_stops_a_build),
        SCRATCH_TEST(test_a_file_system_without_locks_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
