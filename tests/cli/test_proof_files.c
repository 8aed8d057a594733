// --certificate, --checkpoint, --shard and join.
#include "tests/support/databases.h"

// White loses the first with either side to move, and wins the second moving first.
#define LOST "'.xx.|x..x|o..o|.oo.'"
#define WON "'.x.x.|x...x|o...o|.o.o.'"

// It takes a minute or more.
#define HARD "'.x..x.|x....x|......|o....o|.o..o.' --to-move white"

static void assert_run(run_result *result, int status, const char *out, const char *err)
{
    if (result->status != status)
        fail_msg("status %d:\n%s%s", result->status, result->out, result->err);
    assert_contains(result->out, out);
    assert_contains(result->err, err);
    run_result_free(result);
}

static void assert_files(const char *names)
{
    g_autoptr(run_result) result = run_here("echo *");
    assert_string_equal(g_strchomp(result->out), names);
}

static void test_solve_proves_both_sides(void **state)
{
    (void)state;
    SUCCEED("amazons solve " LOST " --certificate a; amazons-check a " LOST " white black;"
            "amazons-check a " LOST " black white");
    assert_files("a");
}

static void test_analyse_proves_a_margin_or_its_range(void **state)
{
    (void)state;
    assert_run(
        run_here("amazons analyse \"$SOURCE_DIR/examples/endgame.txt\" --certificate a"
                 " >/dev/null; amazons-check a | cut -d, -f2"),
        0, "White wins by at least 1.\n White to move: Black does no worse than lose by 1.\n", "");
    assert_run(run_here("amazons analyse " HARD " --nodes 5000 --certificate b >/dev/null;"
                        "amazons-check b | grep -c 'does no worse than lose by'"),
               0, "2\n", "");
    SUCCEED("amazons solve 'x..|o..' 'x.#.o' --to-move black --certificate c;"
            "amazons-check c 'x..|o.. + x.#.o' black black");
    assert_files("a b c");
}

static void test_an_unproved_winner_leaves_an_old_certificate(void **state)
{
    (void)state;
    assert_run(run_here("echo old >a; amazons solve " HARD " --nodes 5000 --certificate a"), 3,
               "no winner is proved", "no certificate is written yet");
    SUCCEED("grep -qx old a");
}

static void test_bad_usage_writes_nothing(void **state)
{
    (void)state;
    SUCCEED("echo 'x.o' >game; echo notes >notes");
    REFUSE("is an input", "amazons solve game --certificate game");
    REFUSE("is an input", "amazons solve game --checkpoint game");
    REFUSE("name the same file", "amazons solve game --certificate a --checkpoint a");
    REFUSE("plain file", "amazons solve game --certificate -");
    REFUSE("plain file", "amazons solve game --certificate /dev/null");
    REFUSE("plain file", "amazons solve game --checkpoint -");
    REFUSE("No such file", "amazons solve game --certificate absent/a");
    REFUSE("holds something else", "amazons solve game --checkpoint notes");
    REFUSE("boards only", "amazons solve game 1/2 --certificate a");
    REFUSE("boards only", "amazons solve 1/2 --to-move black --shard 0/2");
    REFUSE("leave out --batch", "amazons solve --batch game --certificate a");
    REFUSE("--to-move", "amazons solve game --shard 0/2");
    REFUSE("--shard must be r/m", "amazons solve game --shard 2/2");
    REFUSE("past the limit", "amazons solve x$(yes '...........|' | head -12 | tr -d '\\n' |"
                             " sed 's/.//; s/.|$/o/') --certificate a");
    REFUSE("join takes", "amazons join a");
    assert_files("game notes");
    SUCCEED("grep -qx notes notes");
}

// A kill leaves some start of the draft, which may end anywhere.
static void test_a_draft_goes_on_from_any_point(void **state)
{
    (void)state;
    SUCCEED("s=\"amazons solve --to-move black --certificate a\"; $s " LOST " --nodes 1 || true;"
            "stem=$(basename a.*.progress .progress); $s " LOST "; mv a whole;"
            "size=$(wc -c <whole); for cut in 9 50 $((size / 2)) $((size - 9)) $size; do"
            " head -c $cut whole >$stem.part; $s " LOST "; amazons-check a; done;"
            "sed '3a# kept' whole >$stem.part; $s " LOST "; grep -qx '# kept' a");
    assert_files("a whole");
}

static void test_another_question_leaves_saved_work_alone(void **state)
{
    (void)state;
    SUCCEED("s=\"amazons solve --certificate a\"; $s " LOST " --to-move white --nodes 1 || true;"
            "stem=$(basename a.*.progress .progress); echo amazons-certificate 1 >$stem.part;"
            "$s x.o; $s " LOST " --to-move black; $s " LOST " --to-move white --shard 0/1; mv a 0;"
            "amazons join a 0; test -s $stem.part; test -s $stem.progress");
}

static void test_a_killed_solve_goes_on(void **state)
{
    (void)state;
    SUCCEED("echo 'x#....##..|#....#....|.####.#.x#|.#....xo..|.##...#...|#o###.#.#.|.#x.#.###.|"
            ".o###.##..|#...####.#|...#.#..o# white' >board; mkfifo lines; touch answer;"
            "amazons solve --batch --threads 1 --checkpoint saved <lines >answer &"
            "exec 3>lines; cat board >&3;"
            "while ! grep -q winner answer; do kill -0 $!; sleep 0.05; done; kill -9 $!;"
            "wait; printf '1 2 3 damaged\\n4 5' >>saved");
    // These nodes are too few for the proof, unless the checkpoint has it.
    assert_run(run_here("amazons solve board --nodes 10000"), 0, "no winner", "");
    assert_run(run_here("amazons solve board --nodes 10000 --checkpoint saved"), 0, "Black wins",
               "");
}

static void test_a_file_in_use_is_waited_for_and_then_refused(void **state)
{
    (void)state;
    SUCCEED("exec 3>saved; flock 3; sleep 0.3 & exec 3>&-; amazons solve x.o --checkpoint saved");
    REFUSE("another run", "flock saved amazons solve x.o --checkpoint saved");
}

static void test_shards_of_a_loss_join_into_one_proof(void **state)
{
    (void)state;
    SUCCEED("for r in 0 1 2; do amazons solve " LOST
            " --to-move white --shard $r/3 --certificate $r; done; amazons-check 1");
    REFUSE("a shard is missing", "amazons join all 0 2");
    REFUSE("holds another shard",
           "amazons solve " LOST " --to-move white --shard 1/3 --certificate 0");
    REFUSE("0 is a shard", "amazons join 0 1 2");
    REFUSE("cut short", "head -n -1 2 >short; amazons join all 0 1 short");
    REFUSE("No such file", "amazons join all 0 1 absent");
    REFUSE("not the certificate of a shard",
           "amazons solve x.o --certificate other >/dev/null; amazons join all other");
    REFUSE("another position", "amazons solve " LOST " --to-move black --shard 0/1000"
                               " --certificate other >/dev/null; amazons join all 0 other");
    assert_files("0 1 2 other short");
    assert_run(run_here("(printf '\\357\\273\\277'; sed 's/$/\\r/' 1) >saved;"
                        "amazons join all 2 saved 0 2; amazons-check all " LOST " white black"),
               0, "the shards claim that Black wins.", "");
}

static void test_one_shard_with_a_winning_move_is_enough(void **state)
{
    (void)state;
    assert_run(run_here("amazons solve " WON " --to-move white --shard 1/2 --certificate 1;"
                        "amazons join all 1 --json; amazons-check all " WON " white white"),
               0, "White to move: White wins, with", "");
}

static void test_shards_of_sums_and_of_a_side_with_no_move(void **state)
{
    (void)state;
    SUCCEED("for sum in 'x..|o.. + o..|x..' 'x#.o' '#'; do for r in 0 1; do"
            " amazons solve \"$sum\" --to-move black --shard $r/2 --certificate $r; done;"
            " amazons join all 0 1; amazons-check all \"$sum\" black white; done");
}

static void test_a_shard_reports_each_move(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        run_here("amazons solve " LOST " --to-move white --shard 0/1 --json");
    json_t *shard = run_json(result, 0);
    int total, losing;
    const char *winner, *first;
    assert_int_equal(json_unpack(shard, "{si si s[{ss}] s[{ss}]}", "total_moves", &total,
                                 "losing_moves", &losing, "verdicts", "winner", &winner, "moves",
                                 "winner", &first),
                     0);
    assert_int_equal(losing, total);
    assert_int_equal(json_array_size(json_object_get(shard, "moves")), total);
    assert_string_equal(winner, "black");
    assert_string_equal(first, "black");
    json_decref(shard);
    assert_run(run_here("amazons solve " HARD " --shard 0/100 --nodes 3000"), 0,
               "Proved to lose: 0.\nNot settled: ", "");
}

static void test_the_job_file_for_gnu_parallel(void **state)
{
    (void)state;
    if (!has_gnu_parallel())
        skip();
    SUCCEED("PARALLEL_HOME=$PWD sh \"$SOURCE_DIR/examples/solve-parallel.sh\" 'a b' 3 " LOST
            " --to-move white; rm -rf tmp; amazons-check 'a b' " LOST " white black");
    assert_files("a b");
}

static void test_the_job_file_for_slurm_under_a_stand_in(void **state)
{
    (void)state;
    SUCCEED("PATH=$SOURCE_DIR/tests/cli:$PATH sh \"$SOURCE_DIR/examples/solve-slurm.sh\" a 2 " LOST
            " --to-move white; amazons-check a " LOST " white black");
    assert_files("a");
}

static void test_verify_asks_the_checker(void **state)
{
    (void)state;
    SUCCEED("printf 'certified-winner\\tx..|o.. black\\tfirst\\n' >claims; mkdir tmp;"
            "TMPDIR=$PWD/tmp amazons verify claims; rmdir tmp;"
            "cp \"$AMAZONS\" .; ln -s /bin/false amazons-check");
    assert_run(run_here("./amazons verify claims"), 2, "", "the certificate did not pass");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_solve_proves_both_sides),
        SCRATCH_TEST(test_analyse_proves_a_margin_or_its_range),
        SCRATCH_TEST(test_an_unproved_winner_leaves_an_old_certificate),
        SCRATCH_TEST(test_bad_usage_writes_nothing),
        SCRATCH_TEST(test_a_draft_goes_on_from_any_point),
        SCRATCH_TEST(test_another_question_leaves_saved_work_alone),
        SCRATCH_TEST(test_a_killed_solve_goes_on),
        SCRATCH_TEST(test_a_file_in_use_is_waited_for_and_then_refused),
        SCRATCH_TEST(test_shards_of_a_loss_join_into_one_proof),
        SCRATCH_TEST(test_one_shard_with_a_winning_move_is_enough),
        SCRATCH_TEST(test_shards_of_sums_and_of_a_side_with_no_move),
        SCRATCH_TEST(test_a_shard_reports_each_move),
        SCRATCH_TEST(test_the_job_file_for_gnu_parallel),
        SCRATCH_TEST(test_the_job_file_for_slurm_under_a_stand_in),
        SCRATCH_TEST(test_verify_asks_the_checker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
