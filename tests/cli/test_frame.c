// What every command shares: options, help, exit statuses and Ctrl-C.
#include "tests/support/run.h"

#include <string.h>

// Far too large to value.
#define OPEN_BOARD "x.....|......|......|......|......|.....o"

static void slips_get_a_suggestion(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"amazons shwo x.o", "did you mean show?"},
        {"amazons analyze x.o", "did you mean analyse?"},
        {"amazons --verison", "did you mean --version?"},
        {"amazons db biuld", "did you mean build?"},
        {"amazons show --jsno x.o", "did you mean --json?"},
        {"amazons show --move black x.o", "did you mean --to-move?"},
        {"amazons show -json x.o", "did you mean --json?"},
        {"amazons 'x.|.o'", "name a command first"},
        {"amazons", "name a command"},
        {"amazons show x.o --ply", "needs a value"},
        {"amazons show x.o --ply -1", "whole number from 0"},
        {"amazons show x.o --json=1", "takes no value"},
        {"amazons show x.o --to-move red", "one of black, white"},
        {"amazons value x.o --time nan", "takes seconds"},
        {"amazons value x.o --memory 512", "at least 1M"},
        {"amazons value x.o --threads 0", "whole number from 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result = run_shell(NULL, cases[i][0]);
        assert_refused(result, cases[i][1]);
    }
}

static void operands_may_start_with_a_dash(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        run_shell(NULL, "export LC_ALL=C; amazons eval -1/2; amazons eval '-v*'; amazons eval ↑");
    assert_string_equal(result->out, "-1/2\n^*\n^\n");
}

static GPtrArray *matches_of(const char *pattern, const char *text)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

static void the_manual_names_every_command_and_option(void **state)
{
    (void)state;
    g_autoptr(run_result) manual = run_shell(NULL, "cat docs/commands.md");
    g_autoptr(run_result) overview = RUN(NULL, "--help");
    g_autoptr(GPtrArray) commands = matches_of("^  (?!amazons)([a-z]+( [a-z]+)?)  ", overview->out);
    assert_true(commands->len >= 10);
    for (unsigned i = 0; i < commands->len; i++) {
        g_autofree char *name = g_strconcat("amazons ", commands->pdata[i], NULL);
        g_autofree char *script = g_strconcat(name, " --help", NULL);
        g_autoptr(run_result) help = run_shell(NULL, script);
        assert_int_equal(help->status, 0);
        assert_contains(help->out, "\nExamples:\n  amazons ");
        assert_contains(manual->out, name);
        g_autoptr(GPtrArray) options = matches_of("^  (--[a-z-]+)", help->out);
        for (unsigned j = 0; j < options->len; j++)
            assert_contains(manual->out, options->pdata[j]);
    }
    g_autoptr(run_result) man = RUN(NULL, "help", "--man");
    assert_contains(man->out, "\\fB\\-\\-\\&to\\-move\\fR");
}

static void bash_completes_commands_options_and_choices(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        run_shell("eval \"$(amazons help --bash-completion)\"\n"
                  "try() { COMP_WORDS=(amazons \"$@\"); COMP_CWORD=$#; _amazons; echo "
                  "\"${COMPREPLY[*]}\"; }\n"
                  "try sho; try show --pl; try show --as s; try show --as = f; try db bu; try db "
                  "build --fr; try show ex\n",
                  "bash");
    assert_string_equal(result->out, "show\n--ply --play\nsgf\nfen\nbuild\n--frame\n\n");
}

static void a_stop_says_how_far_it_got(void **state)
{
    (void)state;
    g_autoptr(run_result) late = RUN(NULL, "value", OPEN_BOARD, "--time", "0.05");
    assert_int_equal(late->status, 3);
    assert_contains(late->err, "after valuing");

    // The first answer shows that the program is up, and the second line keeps it busy.
    g_autoptr(run_result) stopped = run_shell(
        "x.o\n" OPEN_BOARD "\nx.o\n",
        "{ sh -c 'echo $$; exec amazons value --batch - --time 60'; echo status $? >&2; } |"
        "{ read -r process; read -r first; sleep 0.3; kill -INT $process; cat; }");
    assert_contains(stopped->out, "\"line\":2");
    assert_contains(stopped->err, "interrupted at line 2\nstatus 3\n");
}

static void a_line_out_of_memory_spares_the_next(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(OPEN_BOARD "\nx...|o...\n", "value", "--batch", "--memory", "4M", "-");
    assert_int_equal(result->status, 3);
    json_t *first = run_json(result, 0), *second = run_json(result, 1);
    assert_contains(json_string_value(json_object_get(first, "error")), "memory");
    assert_non_null(json_object_get(second, "outcome"));
    json_decref(first);
    json_decref(second);
}

static void several_inputs_are_a_sum(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN("x...", "value", "--json", "-", "o.");
    assert_contains(result->out, "\"value\":\"2\"");
    g_autoptr(run_result) many = RUN("x.|.o\nx.|o.\n", "value", "-", "o.");
    assert_refused(many, "--game N");
}

static void a_room_past_the_size_limit_is_not_blamed_on_memory(void **state)
{
    (void)state;
    g_autoptr(GString) board = g_string_new("x..........o");
    for (int row = 1; row < 12; row++)
        g_string_append(board, "|............");
    g_autoptr(run_result) solved = RUN(NULL, "solve", "--json", board->str);
    assert_contains(solved->out, "\"stopped_by\":\"size\"");
    g_autoptr(run_result) analysed = RUN(NULL, "analyse", "--time", "0", board->str);
    assert_contains(analysed->out, "too large to search, so");
    g_autoptr(run_result) reviewed =
        RUN(NULL, "review", "--time", "0", "--start", board->str, "a12-a11/a12");
    assert_contains(reviewed->out, "too large to search, so");
    g_autofree char *claim = g_strdup_printf("winner\t%s\tfirst\n", board->str);
    g_autoptr(run_result) verified = RUN(claim, "verify", "-");
    assert_contains(verified->out, "too large to search");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_get_a_suggestion),
        cmocka_unit_test(operands_may_start_with_a_dash),
        cmocka_unit_test(the_manual_names_every_command_and_option),
        cmocka_unit_test(bash_completes_commands_options_and_choices),
        cmocka_unit_test(a_stop_says_how_far_it_got),
        cmocka_unit_test(a_line_out_of_memory_spares_the_next),
        cmocka_unit_test(several_inputs_are_a_sum),
        cmocka_unit_test(a_room_past_the_size_limit_is_not_blamed_on_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
