#include "tests/support/databases.h"

#include "cgt/support/machine.h"

#include <sqlite3.h>
#include <string.h>

static void test_commands_answer_the_same_from_a_database(void **state)
{
    (void)state;
    SUCCEED("amazons db build --frame 4x2 rooms.db; amazons db check rooms.db");
    // Strips of length 5 are outside the class, and most of their options are inside it.
    static const char *const commands[] = {"strips 4 --burned --all --csv", "strips 5 --json",
                                           "search --frame 4x2 --denominator 2 --all"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        SUCCEED("amazons %s >a; amazons %s --db rooms.db >b; test -s a; cmp a b", commands[i],
                commands[i]);
}

static void test_info_and_export(void **state)
{
    (void)state;
    SUCCEED("amazons db build --frame 2x3 --amazons 1,1 rooms.db");
    g_autoptr(run_result) info = run_here("amazons db info rooms.db --json");
    assert_contains(info->out, "\"frame\":[3,2],\"amazons\":[1,1],\"max_size\":6");
    assert_contains(info->out, "\"complete\":true,\"rooms\":55");
    g_autoptr(run_result) export = run_here("amazons db export rooms.db");
    assert_contains(export->out, "position,size,value,mean,temperature,left_stop,right_stop\n");
    assert_contains(export->out, "\n...|x.o,6,\"(+-{1,{2|0}})\",0,1,1,-1\n");
    SUCCEED("test $(amazons db export rooms.db | wc -l) = $((55 + 1))");
}

static void test_a_full_disk_loses_nothing_committed(void **state)
{
    (void)state;
    g_autoptr(run_result) full =
        run_here("trap '' XFSZ; ulimit -f 120; amazons db build --frame 5x2 rooms.db");
    assert_refused(full, "the same command resumes");
    SUCCEED("amazons db check rooms.db; amazons db info rooms.db | grep -q 'to go'");
    SUCCEED("amazons db build rooms.db; amazons db build --frame 5x2 whole.db");
    assert_same_contents("rooms.db", "whole.db");
}

static void test_a_larger_size_extends_a_file(void **state)
{
    (void)state;
    SUCCEED("amazons db build --max-size 4 a.db; amazons db build --max-size 5 a.db;"
            "amazons db build --max-size 3 a.db; amazons db build --max-size 5 b.db");
    assert_same_contents("a.db", "b.db");
}

static void test_merged_shards_equal_a_single_build(void **state)
{
    (void)state;
    SUCCEED("amazons db build --frame 4x2 --amazons 2,1 whole.db; for r in 0 1 2; do "
            "amazons db build --frame 4x2 --amazons 2,1 --shard $r/3 $r.db; done;"
            "amazons db merge all.db 2.db 0.db 1.db");
    assert_same_contents("all.db", "whole.db");
    REFUSE("0.db is a shard", "amazons db merge 0.db 1.db 2.db");
    REFUSE("merged into itself", "amazons db merge all.db ./all.db");
    REFUSE("holds shard 0/3, not 1/3",
           "amazons db build --frame 4x2 --amazons 2,1 --shard 1/3 0.db");
}

static void test_merge_refuses_what_is_missing(void **state)
{
    (void)state;
    SUCCEED(
        "b='amazons db build --frame 5x2'; $b --layer 3 --shard 0/2 a; $b --layer 3 --shard 1/2 b;"
        "$b --layer 3 --shard 1/3 third; $b --layer 5 later; $b --layer 3 --amazons 1,0 other;"
        "(trap '' XFSZ; ulimit -f 80; ! $b stopped)");
    REFUSE("shard 1/2 of layer 3 is missing", "amazons db merge all.db a a");
    REFUSE("into 3 shards", "amazons db merge all.db a third");
    REFUSE("every shard of layer 4 is missing", "amazons db merge all.db a b later");
    REFUSE("another class", "amazons db merge all.db a b other");
    REFUSE("stopped is incomplete", "amazons db merge all.db stopped");
    REFUSE("No such file", "amazons db merge all.db a absent");
    assert_false(g_file_test("all.db", G_FILE_TEST_EXISTS));
}

static void test_the_job_file_for_gnu_parallel(void **state)
{
    (void)state;
    if (!has_gnu_parallel())
        skip();
    SUCCEED("PARALLEL_HOME=$PWD sh \"$SOURCE_DIR/examples/build-parallel.sh\" 'a b.db' 3"
            " --frame 5x2 --max-size 5; rm -rf tmp; amazons db build --frame 5x2 --max-size 5 "
            "whole.db");
    assert_same_contents("a b.db", "whole.db");
}

static void test_the_job_file_for_slurm_under_a_stand_in(void **state)
{
    (void)state;
    SUCCEED("PATH=$SOURCE_DIR/tests/cli:$PATH sh \"$SOURCE_DIR/examples/build-slurm.sh\" a.db 2"
            " --frame 3x2; amazons db build --frame 3x2 whole.db");
    assert_same_contents("a.db", "whole.db");
}

static void test_other_files_are_refused_and_left_alone(void **state)
{
    (void)state;
    SUCCEED("amazons db build --frame 4x2 newer; head -c 20000 newer >short;"
            "echo 'a game record' >text; echo >byte");
    run_sql("newer", "PRAGMA user_version = 2");
    run_sql("foreign", "CREATE TABLE games (name)");
    static const char *const files[][2] = {{"newer", "needs a newer version"},
                                           {"foreign", "not a room database"},
                                           {"text", "not a room database"},
                                           {"byte", "not a room database"},
                                           {"short", "short is damaged"}};
    static const char *const commands[] = {"db check", "strips 3 --db", "db build --frame 4x2"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        SUCCEED("cp %s copy", files[i][0]);
        for (size_t c = 0; c < G_N_ELEMENTS(commands); c++)
            REFUSE(files[i][1], "amazons %s %s", commands[c], files[i][0]);
        SUCCEED("cmp %s copy", files[i][0]);
    }
    REFUSE("No such file", "amazons strips 3 --db absent");
    assert_false(g_file_test("absent", G_FILE_TEST_EXISTS));
}

static void test_edited_rows_are_damage(void **state)
{
    (void)state;
    static const char *const edits[] = {
        "UPDATE placements SET game = 1 WHERE size = 6",
        "DELETE FROM placements WHERE size = 6",
        "UPDATE games SET left_options = right_options",
        "UPDATE games SET mean = mean + 1",
        "UPDATE games SET number = '2' WHERE number = '1'",
        "DELETE FROM games WHERE id = 2",
        "UPDATE class SET width = 4",
        "UPDATE layers SET shapes = 9",
        "DROP TABLE games",
        "ALTER TABLE placements RENAME COLUMN game TO other",
        "CREATE INDEX mine ON games (value COLLATE uint); UPDATE games SET mean = mean + 1",
        ("PRAGMA writable_schema = 1; UPDATE sqlite_master SET sql = 'CREATE TABLE games (('"
         " WHERE name = 'games'"),
    };
    SUCCEED("amazons db build --frame 3x2 good.db");
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        SUCCEED("cp good.db bad.db");
        run_sql("bad.db", edits[i]);
        REFUSE("bad.db is damaged", "amazons db check bad.db");
        REFUSE("bad.db is damaged", "amazons strips 3 --db bad.db");
        REFUSE("bad.db is damaged", "amazons eval --json 'Amazons(\"x..|o..\")' 1 --db bad.db");
    }
}

// An addition never hinders reading. It may hinder a build, which then names it.
static void test_a_users_additions_are_not_damage(void **state)
{
    (void)state;
    static const char *const additions[][2] = {
        {"CREATE INDEX mine ON games (temperature); CREATE VIEW hot AS SELECT own(1) FROM rooms;"
         "CREATE TABLE notes (note TEXT); ANALYZE",
         NULL},
        {"ALTER TABLE games ADD note; ALTER TABLE placements ADD note; ALTER TABLE class ADD note;"
         "ALTER TABLE layers ADD note",
         NULL},
        {"CREATE TABLE notes (a TEXT COLLATE uint UNIQUE, b CHECK (own(b) = 0));"
         "INSERT INTO notes VALUES (1, 2)",
         NULL},
        {"CREATE TABLE log (id); CREATE TRIGGER mine AFTER INSERT ON games BEGIN"
         " INSERT INTO log VALUES (new.id); END",
         NULL},
        {"CREATE INDEX mine ON games (value COLLATE uint, fingerprint)", "uint"},
        {"CREATE INDEX mine ON placements (position COLLATE uint, game, checksum); ANALYZE",
         "uint"},
        {"CREATE INDEX mine ON games (own(value))", "own"},
        {"CREATE UNIQUE INDEX mine ON placements (size) WHERE size > 4", "UNIQUE"},
        {"CREATE TRIGGER mine BEFORE INSERT ON games BEGIN SELECT raise(ABORT, 'frozen'); END",
         "frozen"},
        {"CREATE TABLE future (a); PRAGMA writable_schema = 1;"
         "UPDATE sqlite_master SET sql = sql || ' WITH NEW SYNTAX' WHERE name = 'future'",
         "future"},
    };
    SUCCEED("amazons db build --frame 3x2 --max-size 4 plain.db; amazons strips 3 >table;"
            "amazons db build --frame 3x2 whole.db; amazons db export whole.db >whole");
    for (size_t i = 0; i < G_N_ELEMENTS(additions); i++) {
        SUCCEED("cp plain.db own.db");
        run_sql("own.db", additions[i][0]);
        SUCCEED("amazons db check own.db; amazons strips 3 --db own.db | cmp - table;"
                "amazons db merge copy%zu.db own.db",
                i);
        if (!additions[i][1]) {
            SUCCEED("amazons db build --frame 3x2 own.db; amazons db export own.db | cmp - whole");
            continue;
        }
        g_autoptr(run_result) build = run_here("amazons db build --frame 3x2 own.db");
        assert_refused(build, "something that was added to it is in the way");
        assert_contains(build->err, additions[i][1]);
        assert_null(strstr(build->err, "delete"));
        SUCCEED("amazons db check own.db");
    }
    run_sql("whole.db", "CREATE INDEX mine ON games (value COLLATE uint)");
    SUCCEED("amazons db build whole.db");
    run_sql("plain.db", "CREATE INDEX mine ON games (lower(value))");
    REFUSE("an index that was added to it does not match", "amazons db check plain.db");
}

// Left to themselves, these commands would give up after a minute, with status 2.
static void test_the_wait_for_a_lock_ends_at_the_time_limit_or_ctrl_c(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "value x.o --db rooms.db",       "analyse x.o --db rooms.db", "db check rooms.db",
        "db build --frame 3x2 rooms.db", "db merge all.db rooms.db",  "db merge rooms.db other.db",
    };
    SUCCEED("amazons db build --frame 3x2 rooms.db; cp rooms.db other.db");
    sqlite3 *holder = NULL;
    assert_int_equal(sqlite3_open("rooms.db", &holder), SQLITE_OK);
    assert_int_equal(sqlite3_exec(holder, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(run_result) late = run_here("amazons %s --time 0.05", commands[i]);
        assert_contains(late->err, "the time limit was reached while waiting for rooms.db");
        assert_int_equal(late->status, 3);
    }
    // The signal is sent once the command has the file open.
    g_autoptr(run_result) stopped =
        run_here("amazons value x.o --db rooms.db & until ls -l /proc/$!/fd | grep -q rooms.db;"
                 "do kill -0 $!; sleep 0.01; done; kill -INT $!; wait $!");
    assert_contains(stopped->err, "interrupted while waiting for rooms.db");
    assert_int_equal(stopped->status, 3);
    sqlite3_close(holder);
}

static void test_shards_side_by_side_share_the_default_memory(void **state)
{
    (void)state;
    if (!runs_under_ulimit() || cgt_usable_cores() < 2)
        skip();
    static const char *const cases[][2] = {
        {"--shard 0/2 --threads 1", "memory limit of 8.0"},
        {"--shard 0/2 --threads 1 --memory 12M", "memory limit of 12.0"},
        {"--shard 0/2", "memory limit of 16.0"},
        {"--threads 1", "memory limit of 16.0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result = run_here(
            "ulimit -d 65536; amazons db build --frame 9x2 --layer 15 %s %zu.db", cases[i][0], i);
        assert_contains(result->err, cases[i][1]);
    }
}

static void test_bad_usage(void **state)
{
    (void)state;
    REFUSE("--frame or --max-size", "amazons db build a.db");
    REFUSE("--frame must be like 11x2", "amazons db build --frame 12x12 a.db");
    REFUSE("--amazons must be like", "amazons db build --frame 3x2 --amazons 0,0 a.db");
    REFUSE("--shard must be r/m", "amazons db build --frame 3x2 --shard 2/2 a.db");
    REFUSE("no layer 5", "amazons db build --frame 3x2 --layer 5 a.db");
    REFUSE("do not fit", "amazons db build --max-size 2 --amazons 2,1 a.db");
    assert_false(g_file_test("a.db", G_FILE_TEST_EXISTS));
    SUCCEED("amazons db build --frame 2x2 :memory:; test -s :memory:");
    REFUSE("another class", "amazons db build --frame 3x2 :memory:");
    REFUSE("leave out --db", "amazons db build :memory: --db :memory:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_commands_answer_the_same_from_a_database),
        SCRATCH_TEST(test_info_and_export),
        SCRATCH_TEST(test_a_full_disk_loses_nothing_committed),
        SCRATCH_TEST(test_a_larger_size_extends_a_file),
        SCRATCH_TEST(test_merged_shards_equal_a_single_build),
        SCRATCH_TEST(test_merge_refuses_what_is_missing),
        SCRATCH_TEST(test_the_job_file_for_gnu_parallel),
        SCRATCH_TEST(test_the_job_file_for_slurm_under_a_stand_in),
        SCRATCH_TEST(test_other_files_are_refused_and_left_alone),
        SCRATCH_TEST(test_edited_rows_are_damage),
        SCRATCH_TEST(test_a_users_additions_are_not_damage),
        SCRATCH_TEST(test_the_wait_for_a_lock_ends_at_the_time_limit_or_ctrl_c),
        SCRATCH_TEST(test_shards_side_by_side_share_the_default_memory),
        SCRATCH_TEST(test_bad_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
