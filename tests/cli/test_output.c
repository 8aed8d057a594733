// Where --svg, --tikz and --html write, and what they leave alone.
#include "tests/support/databases.h"

#include <unistd.h>

#define PLOT "amazons thermo x.o --svg"
#define TWO_GAMES "printf '(;GM[18];W[d1d7g7])(;GM[18];W[d1d6g6])' >games.sgf"

static void test_an_open_file_is_written_where_it_stands(void **state)
{
    (void)state;
    static const char *const outputs[] = {
        "/dev/stdout >>log",
        "/dev/stderr 2>>log",
        "/dev/fd/1 >>log",
        "/dev/fd/7 7>>log",
        "/proc/self/fd/7 7>>log",
        "/proc/thread-self/fd/7 7>>log",
        "/dev/../dev/fd//7 7>>log",
        "log >>log",
        "log 2>>log",
        "to-log >>log",
        "to-seven 7>>log",
        "/proc/$$/fd/8 8>&-",
    };
    SUCCEED("ln -s log to-log; ln -s /dev/fd/7 to-seven");
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++)
        SUCCEED("echo before >log; exec 8>>log; (" PLOT " %s); echo after >&8;"
                "test \"$(grep -x -e before -e '</svg>' -e after log | xargs)\" ="
                " 'before </svg> after'",
                outputs[i]);
}

static void test_a_report_and_a_picture_keep_their_order(void **state)
{
    (void)state;
    SUCCEED("a='amazons analyse x.o --json'; { echo one; $a --svg /dev/stdout; echo two; } >log;"
            "{ echo one; $a --svg picture; cat picture; echo two; } >wanted;"
            "test \"$(cut -c -9 log)\" = \"$(cut -c -9 wanted)\"");
}

static void test_a_named_pipe_gets_the_picture(void **state)
{
    (void)state;
    SUCCEED("mkfifo pipe; cat pipe >got & " PLOT " pipe; wait; test -p pipe; grep '</svg>' got");
}

static void test_a_link_is_kept(void **state)
{
    (void)state;
    SUCCEED("mkdir in; ln -s ../second in/first; ln -s \"$PWD/new\" second;" PLOT " in/first;"
            "test -L in/first; test -L second; grep '</svg>' new;"
            "echo old >new;" PLOT " in/first; test -L in/first; grep '</svg>' new");
}

static void test_a_file_keeps_its_mode_and_owner(void **state)
{
    (void)state;
    SUCCEED("for mask in 077 000; do for mode in 664 600 755; do echo >old; chmod $mode old;"
            "(umask $mask;" PLOT " old); test $(stat -c %%a old) = $mode; done; done");
    SUCCEED("umask 027;" PLOT " new; test $(stat -c %%a new) = 640");
    if (geteuid() == 0)
        SUCCEED("chown 12:34 old;" PLOT " old; test $(stat -c %%u:%%g old) = 12:34");
}

static void test_a_file_is_whole_or_untouched(void **state)
{
    (void)state;
    SUCCEED("echo x.o >old; ln -s old link");
    REFUSE("cannot write old", "ulimit -f 1; amazons thermo 'x..|o..' --svg old");
    REFUSE("link is an input", "amazons thermo old --svg link");
    REFUSE("old is an input", "amazons thermo --svg old <old");
    REFUSE("old is an input", "amazons thermo --start old a1-b1/a1 --svg old");
    REFUSE("--svg and --tikz name the same file", PLOT " old --tikz link");
    REFUSE("--svg and --tikz name the same file", "amazons strips 2 --svg new --tikz ./new");
    SUCCEED("test $(cat old) = x.o; test \"$(ls -A | xargs)\" = 'link old'");
}

static void test_an_unwritable_file_is_refused_before_the_work(void **state)
{
    (void)state;
    // Had they started, these would print a report, or run out of memory with status 3.
    static const char *const commands[] = {
        "analyse x.o --html",
        "review --start x..o a1-b1/a1 --tikz",
        "thermo 'x....|.....|.....|....o' --memory 1M --svg",
        "strips 12 --memory 1M --svg",
    };
    static const char *const outputs[][2] = {
        {"absent/new", "No such file"},
        {"to-absent", "No such file"},
        {"new/", "No such file"},
        {"file/new", "Not a directory"},
        {".", "Is a directory"},
        {"loop", "symbolic links"},
        {"/dev/fd/9 9>&-", "Bad file"},
        {"/dev/fd/9 9<file", "Bad file"},
        {"$(printf %0300d 0)", "too long"},
    };
    SUCCEED("echo >file; ln -s loop loop; ln -s absent/new to-absent");
    for (size_t c = 0; c < G_N_ELEMENTS(commands); c++)
        for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++)
            REFUSE(outputs[i][1], "amazons %s %s", commands[c], outputs[i][0]);
    REFUSE("No such file", "amazons db build --frame 11x10 --memory 1M absent/new");
    if (geteuid() == 0) // who may write anything
        return;
    REFUSE("Permission denied", "chmod 444 file; amazons %s file", commands[0]);
    REFUSE("Permission denied", "trap 'chmod 700 .' EXIT; chmod 500 .; amazons %s new",
           commands[0]);
}

static void test_a_picture_of_many_games_is_one_error(void **state)
{
    (void)state;
    SUCCEED(TWO_GAMES "; printf 'x.o\\nx..o\\n' >lines");
    static const char *const commands[] = {"review --html out", "review --svg -",
                                           "analyse --tikz out", "thermo --svg out"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        REFUSE("choose a game with --game N", "amazons %s games.sgf", commands[i]);
    REFUSE("leave out --batch", "amazons analyse --batch lines --svg out");
    REFUSE("leave out --batch", "amazons thermo --batch lines --svg out");
    SUCCEED("test ! -e out; test $(amazons thermo --batch lines --svg - | grep -c '</svg>') = 2");
    REFUSE("cannot share standard output", "amazons analyse x.o --json --svg -");
    REFUSE("cannot share standard output", "amazons analyse x.o --html - --svg -");
}

static void test_a_closed_pipe_ends_the_program_quietly(void **state)
{
    (void)state;
    static const char *const commands[] = {"--help", "value x.o", "strips 4 --csv",
                                           "thermo x.o --svg /dev/stdout"};
    SUCCEED("mkfifo pipe");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        // Descriptor 4 is a pipe whose only reader has gone.
        g_autoptr(run_result) result = run_here(
            "trap '' PIPE; exec 3<>pipe 4>pipe 3<&-; amazons %s >&4 || kill -l $?", commands[i]);
        assert_string_equal(result->err, "");
        assert_string_equal(result->out, "PIPE\n");
    }
}

static void test_a_failed_write_is_reported(void **state)
{
    (void)state;
    REFUSE("cannot write to standard output", "amazons value x.o >/dev/full");
    REFUSE("cannot write /dev/full: No space", PLOT " /dev/full");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(test_an_open_file_is_written_where_it_stands),
        SCRATCH_TEST(test_a_report_and_a_picture_keep_their_order),
        SCRATCH_TEST(test_a_named_pipe_gets_the_picture),
        SCRATCH_TEST(test_a_link_is_kept),
        SCRATCH_TEST(test_a_file_keeps_its_mode_and_owner),
        SCRATCH_TEST(test_a_file_is_whole_or_untouched),
        SCRATCH_TEST(test_an_unwritable_file_is_refused_before_the_work),
        SCRATCH_TEST(test_a_picture_of_many_games_is_one_error),
        SCRATCH_TEST(test_a_closed_pipe_ends_the_program_quietly),
        SCRATCH_TEST(test_a_failed_write_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
