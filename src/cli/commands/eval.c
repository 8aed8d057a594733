#include "cgt/calculator/methods.h"
#include "cgt/notation/describe.h"
#include "src/cli/commands/commands.h"
#include "src/cli/frame/frame.h"
#include "src/cli/parts/calculator.h"
#include "src/cli/parts/prompt.h"
#include "src/cli/parts/style.h"

#include <string.h>
#include <unistd.h>

// At the prompt, a longer value would only scroll by.
enum { LONGEST_AT_PROMPT = 2000, LONGEST_IN_LIST = 60 };

typedef struct {
    cli_context *cli;
    cgt_calculator *calculator;
    cgt_style style;
    bool shared, at_prompt, finished;
    bool explained;   // whether a form such as 2*3 has been explained
    const char *file; // whose line is being worked out, or NULL
    size_t line_number;
} session;

static void print_variables(const session *run)
{
    g_autoptr(GList) names = cgt_calculator_names(run->calculator);
    for (const GList *name = names; name; name = name->next) {
        const cgt_answer *value = cgt_calculator_get(run->calculator, name->data);
        g_autofree char *text = value->game ? cgt_write_brief(run->cli->context->store, value->game,
                                                              run->style, LONGEST_IN_LIST)
                                            : cgt_write_answer(run->cli->context->store, value,
                                                               run->style, CGT_MAX_TEXT);
        printf("%s := %s\n", (const char *)name->data, text ? text : cgt_answer_noun(value));
    }
}

// A variable of the same name comes first.
static bool obey_command(session *run, const char *line, size_t length)
{
    char word[16];
    if (run->cli->json || g_strlcpy(word, line, sizeof word) != length || length >= sizeof word ||
        cgt_calculator_get(run->calculator, g_strstrip(word)))
        return false;
    if (g_ascii_strcasecmp(word, "help") == 0 || strcmp(word, "?") == 0)
        cli_print_calculator_help();
    else if (g_ascii_strcasecmp(word, "vars") == 0)
        print_variables(run);
    else if (g_ascii_strcasecmp(word, "quit") == 0 || g_ascii_strcasecmp(word, "exit") == 0)
        run->finished = true;
    else
        return false;
    return true;
}

// The words are a comment, so the whole line still reads back.
static char *with_words(const session *run, cgt_game game)
{
    cgt_store *store = run->cli->context->store;
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(store);
    g_autofree char *words = cgt_describe(thermometer, game);
    g_autofree char *text = cgt_write(store, game, run->style, LONGEST_AT_PROMPT);
    const char *dim = run->cli->colour ? "\033[2m" : "", *plain = *dim ? "\033[0m" : "";
    if (text)
        return g_strdup_printf("%s    %s// %s%s", text, dim, words, plain);
    g_autofree char *brief = cgt_write_brief(store, game, run->style, LONGEST_AT_PROMPT);
    return g_strdup_printf("// %s: %s\n// too long to show; eval --shared writes it whole", brief,
                           words);
}

static char *text_of(const session *run, const cgt_answer *answer)
{
    cgt_store *store = run->cli->context->store;
    if (run->at_prompt && !run->shared && !run->cli->json && answer->kind == CGT_ANSWER_GAME &&
        !cgt_is_number(store, answer->game))
        return with_words(run, answer->game);
    return cgt_write_answer(store, answer, run->style, run->shared ? 0 : CGT_MAX_TEXT);
}

static void report_failure(const session *run, const char *line, size_t length, GError *failure)
{
    cli_context *cli = run->cli;
    size_t column = cgt_calculator_column(run->calculator);
    if (cli->json)
        cli_print_json(cli, json_pack("{so so}", "error", json_string(failure->message), "column",
                                      column ? json_integer((json_int_t)column) : json_null()));
    else if (run->file)
        puts("error"); // keeps the answers in step with the lines
    if (run->file)
        cli_warn(cli, "line %zu%s %s", run->line_number, column ? "," : ":", failure->message);
    else
        cli_warn(cli, "%s", failure->message);
    cli_point_at(line, length, column);
    if (!run->at_prompt)
        cli->status = MAX(cli->status, cli_status_of(failure));
}

static bool print_answer(const session *run, const cgt_answer *answer, GError **error)
{
    g_autofree char *text = text_of(run, answer);
    if (!text) {
        cgt_budget_set_error(run->cli->context->budget, error);
        return false;
    }
    if (run->cli->json)
        cli_print_json(run->cli, json_pack("{ss?}", "value", answer->kind ? text : NULL));
    else if (answer->kind || run->file)
        puts(text);
    return true;
}

// False only for a failure that ends the run.
static bool take_line(session *run, const char *line, size_t length, GError **error)
{
    cli_context *cli = run->cli;
    if (!cli_tidy_calculator(cli, &run->calculator, error))
        return false;
    cli_start_clock(cli);
    if (!obey_command(run, line, length)) {
        g_autoptr(GError) failure = NULL;
        g_auto(cgt_answer) answer = {0};
        cli_watch(cli, true);
        bool ok = cgt_calculate(run->calculator, line, length, &answer, &failure);
        cli_watch(cli, false);
        if (!amz_context_check_database(cli->context, error))
            return false;
        if (!ok || !print_answer(run, &answer, &failure))
            report_failure(run, line, length, failure);
        else if (!run->file || !run->explained) // a file of values may hold thousands
            run->explained |= cli_explain_reading(cli, run->calculator);
        if (answer.kind)
            cgt_calculator_set(run->calculator, "last", &answer);
    }
    if (cli_interrupted(cli) && !run->at_prompt) {
        run->finished = true;
        cli->status = CLI_OUT_OF_BUDGET;
    }
    cli_stop_clock(cli);
    return cli_flush(cli, error);
}

// Lines end with LF, CR or both. Nothing is read ahead, so that a dialogue through pipes works.
static bool read_line(FILE *file, GString *line, int *ending)
{
    g_string_truncate(line, 0);
    int byte = getc_unlocked(file);
    if (*ending == '\r' && byte == '\n')
        byte = getc_unlocked(file);
    for (; byte != EOF && byte != '\n' && byte != '\r' && line->len <= AMZ_MAX_INPUT;
         byte = getc_unlocked(file))
        g_string_append_c(line, (char)byte);
    *ending = byte;
    return byte != EOF || line->len;
}

static bool take_file(session *run, const char *path, GError **error)
{
    FILE *file = cli_open_file(run->cli, path, error);
    if (!file)
        return false;
    g_autoptr(GString) line = g_string_new(NULL);
    bool ok = true;
    int ending = 0;
    run->file = path;
    for (run->line_number = 1; ok && !run->finished && read_line(file, line, &ending);
         run->line_number++)
        ok = line->len > AMZ_MAX_INPUT ? cli_refuse(error, "line %zu is over the limit of %zu MB",
                                                    run->line_number, AMZ_MAX_INPUT >> 20)
                                       : take_line(run, line->str, line->len, error);
    run->file = NULL;
    if (ok && ferror(file))
        ok = cli_file_error(error, "read", path);
    cli_close_file(file);
    return ok;
}

static void list_words(void *context, gboolean after_dot, GPtrArray *words)
{
    const session *run = context;
    if (after_dot) {
        for (const cgt_method *method = cgt_methods; method->name; method++)
            g_ptr_array_add(words, (void *)method->name);
        return;
    }
    g_autoptr(GList) names = cgt_calculator_names(run->calculator);
    for (const GList *name = names; name; name = name->next)
        g_ptr_array_add(words, name->data);
    g_ptr_array_add(words, "Amazons(\"");
}

static bool converse(session *run, GError **error)
{
    g_autoptr(cli_prompt) prompt = cli_prompt_new(list_words, run);
    puts("Type an expression such as {3|1} + *, or help. Ctrl-D ends.");
    cli_stop_clock(run->cli);
    run->at_prompt = true;
    bool ok = true;
    while (ok && !run->finished) {
        g_autofree char *line = cli_prompt_read(prompt);
        if (!line)
            break;
        ok = take_line(run, line, strlen(line), error);
    }
    run->at_prompt = false;
    return ok;
}

static bool take_standard_input(session *run, GError **error)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) ? converse(run, error)
                                                         : take_file(run, "-", error);
}

static bool take_operand(session *run, const char *operand, GError **error)
{
    if (strcmp(operand, "-") == 0)
        return take_standard_input(run, error);
    // A stray file named 1 must not change what 1 means.
    if (operand[strspn(operand, "0123456789/-+*^v")] && g_file_test(operand, G_FILE_TEST_EXISTS) &&
        !g_file_test(operand, G_FILE_TEST_IS_DIR))
        return take_file(run, operand, error);
    if (g_regex_match_simple("^[\\w./~-]*[a-z][\\w./~-]*\\.(txt|cgs|in|tsv|csv)$", operand,
                             G_REGEX_RAW | G_REGEX_CASELESS, 0))
        return cli_refuse(error, "%.300s: no such file", operand);
    return take_line(run, operand, strlen(operand), error);
}

static bool run_eval(cli_context *cli, GError **error)
{
    session run = {.cli = cli, .shared = cli_flag(cli, "shared")};
    if (!cli_style(cli, &run.style, error))
        return false;
    run.calculator = amz_context_calculator(cli->context);
    bool ok = cli->operand_count || take_standard_input(&run, error);
    for (char **operand = cli->operands; ok && !run.finished && *operand; operand++)
        ok = take_operand(&run, *operand, error);
    cgt_calculator_free(run.calculator);
    return ok;
}

const cli_command cli_eval_command = {
    .name = "eval",
    .operands = "[EXPR...]",
    .summary = "a calculator for short games",
    .description =
        "Works out expressions in CGSuite's notation, exactly. Each operand is an expression, a "
        "file of them, or - for standard input. They are taken in order, and share their "
        "variables.\n"
        "A file or a pipe gives one line out for each line in: a bad line gives \"error\", and the "
        "rest go on. With no operand, a terminal gets a prompt, where Ctrl-C stops a calculation "
        "and keeps the variables.\n"
        "amazons eval help lists the values, operators and methods.",
    .options = (const cli_option[]){CLI_STYLE_OPTIONS, CLI_SHARED_OPTION, {0}},
    .examples =
        (const cli_example[]){
            {"eval '{3|1} + *'", "a sum, in canonical form"},
            {"eval 'g := Amazons(\"x..|o..\")' 'g.Cool(1)'", "a room, then the room cooled"},
            {"eval definitions.txt -", "a file, and then the prompt"},
            {0},
        },
    .shared = CLI_JSON | CLI_BUDGET | CLI_DATABASE,
    .run = run_eval,
};
