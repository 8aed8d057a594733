// The eval and thermo commands, through pipes and at a terminal.
#include "tests/support/run.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define PATIENCE_MS 60000

static void a_pipe_gives_a_line_for_each_line(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN("\xef\xbb\xbfg := Amazons(\"x..o\")\r\n{1|\r\n\r\ng + 2\r\ng <> 0", "eval");
    assert_string_equal(result->out, "+-1\nerror\n\n{3|1}\ntrue\n");
    assert_contains(result->err, "line 2, column");
    assert_int_equal(result->status, 2);
}

static void a_script_gets_no_remarks(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(NULL, "eval", "3*5", "2^3");
    assert_string_equal(result->out, "3*5\n2^3\n");
    assert_string_equal(result->err, "");
}

static void a_limit_and_a_domain_have_different_statuses(void **state)
{
    (void)state;
    g_autoptr(run_result) undefined = RUN(NULL, "eval", "{3|1}.AtomicWeight");
    assert_int_equal(undefined->status, 2);
    g_autoptr(run_result) late =
        RUN(NULL, "eval", "--time", "0.01", "Amazons(\"x.....|......|......|.....o\")");
    assert_int_equal(late->status, 3);
}

static void thermo_gives_exact_breakpoints_and_pictures(void **state)
{
    (void)state;
    g_autoptr(run_result) text = RUN(NULL, "thermo", "{5|3||1}");
    assert_contains(text->out, "(3,-1) (3,1) (5/2,3/2)");
    g_autoptr(run_result) svg = RUN(NULL, "thermo", "--overlay", "x..o", "{3|1}", "--svg", "-");
    g_autoptr(GMarkupParseContext) xml =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    assert_true(g_markup_parse_context_parse(xml, svg->out, -1, NULL));
    assert_true(g_markup_parse_context_end_parse(xml, NULL));
    assert_contains(svg->out, ">{3|1}<");
}

static void type(int terminal, const char *keys)
{
    assert_int_equal(write(terminal, keys, strlen(keys)), strlen(keys));
}

// Reads until the screen has shown `text`.
static void await(int terminal, const char *text)
{
    g_autoptr(GString) screen = g_string_new(NULL);
    struct pollfd ready = {terminal, POLLIN, 0};
    char byte;
    while (!g_str_has_suffix(screen->str, text) && poll(&ready, 1, PATIENCE_MS) > 0 &&
           read(terminal, &byte, 1) == 1)
        g_string_append_c(screen, byte);
    assert_contains(screen->str, text);
}

static void open_as_terminal(void *name)
{
    setsid();
    int terminal = open(name, O_RDWR);
    for (int stream = 0; stream < 3; stream++)
        dup2(terminal, stream);
}

static void the_prompt_keeps_its_variables_after_ctrl_c(void **state)
{
    (void)state;
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    char *home = scratch_new();
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "XDG_DATA_HOME", home, true);
    environment = g_environ_setenv(environment, "TERM", "xterm", true);
    // libedit never frees its copies of the names of key functions.
    g_autofree char *known_leaks = g_build_filename(home, "leaks", NULL);
    g_autofree char *option = g_strconcat("suppressions=", known_leaks, NULL);
    assert_true(g_file_set_contents(known_leaks, "leak:wcsdup\n", -1, NULL));
    environment = g_environ_setenv(environment, "LSAN_OPTIONS", option, true);
    char *words[] = {(char *)g_getenv("AMAZONS"), "eval", NULL};
    GPid child;
    assert_true(g_spawn_async(NULL, words, environment, G_SPAWN_DO_NOT_REAP_CHILD, open_as_terminal,
                              ptsname(terminal), &child, NULL));
    await(terminal, "> ");
    type(terminal, "g := 2+-1\n");
    await(terminal, "switch, mean 2, temperature 1");
    await(terminal, "> ");
    type(terminal, "Amazons(\"x.....|......|......|.....o\")\n");
    await(terminal, "rooms"); // the progress line
    type(terminal, "\003");
    await(terminal, "> ");
    type(terminal, "2^3\n");
    await(terminal, "2^3 is read as the sum 2 + ^3, and not as a power");
    await(terminal, "> ");
    type(terminal, "g + 40\n");
    await(terminal, "{43|41}");
    await(terminal, "> ");
    type(terminal, "quit\n");
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    close(terminal);
    g_autofree char *tidy = g_strdup_printf("rm -rf '%s/amazons'", home);
    run_result_free(run_shell(NULL, tidy));
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pipe_gives_a_line_for_each_line),
        cmocka_unit_test(a_script_gets_no_remarks),
        cmocka_unit_test(a_limit_and_a_domain_have_different_statuses),
        cmocka_unit_test(thermo_gives_exact_breakpoints_and_pictures),
        cmocka_unit_test(the_prompt_keeps_its_variables_after_ctrl_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
