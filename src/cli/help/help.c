// Finding a command, and the help on it.
#include "src/cli/commands/commands.h"
#include "src/cli/frame/frame.h"

#include <string.h>

enum { WIDTH = 79, HELP_COLUMN = 24 };

const char cli_about[] =
    "Exact analysis of Game of the Amazons endgames: what each room is worth, who wins, by how "
    "much and with which move. Whatever is reported is proved, unless it is labelled an estimate.";

const char cli_about_inputs[] =
    "An INPUT is a position, a file, or - for standard input. A position is its rows, top first, "
    "joined by |, with x for Black (Left, positive), o for White, . for an empty square and # for "
    "a burned one. A file may hold a position, a diagram, a FEN, a move list, or games from Little "
    "Golem, SGF, Botzone or the Chinese university contest.";

// The second word of "db build" if `group` is "db"; else NULL.
static const char *name_within(const cli_command *command, const char *group)
{
    size_t length = strlen(group);
    return g_str_has_prefix(command->name, group) && command->name[length] == ' '
               ? command->name + length + 1
               : NULL;
}

static void refuse_command(const char *word, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const cli_command *const *each = cli_commands; *each; each++)
        g_ptr_array_add(names, g_strndup((*each)->name, strcspn((*each)->name, " ")));
    g_ptr_array_add(names, g_strdup("--help"));
    g_ptr_array_add(names, g_strdup("--version"));
    const char *nearest = cli_nearest(word, names);
    if (nearest)
        cli_refuse(error, "there is no command \"%.40s\"; did you mean %s?", word, nearest);
    else if (strchr(word, '|') || g_file_test(word, G_FILE_TEST_IS_REGULAR))
        cli_refuse(error, "name a command first, as in amazons analyse '%.120s'", word);
    else if (*word == '-')
        cli_refuse(error, "the command comes before %.40s; see amazons --help", word);
    else
        cli_refuse(error, "there is no command \"%.40s\"; see amazons --help", word);
}

static void refuse_subcommand(char **words, GPtrArray *names, GError **error)
{
    const char *nearest = words[1] ? cli_nearest(words[1], names) : NULL;
    g_ptr_array_add(names, NULL);
    g_autofree char *list = g_strjoinv(", ", (char **)names->pdata);
    if (nearest)
        cli_refuse(error, "%s has no command \"%.40s\"; did you mean %s?", words[0], words[1],
                   nearest);
    else
        cli_refuse(error, "%s is followed by one of %s; see amazons %s --help", words[0], list,
                   words[0]);
}

const cli_command *cli_find_command(char **words, size_t *used, GError **error)
{
    g_autoptr(GPtrArray) within = g_ptr_array_new();
    for (const cli_command *const *each = cli_commands; *each; each++) {
        const char *second = name_within(*each, words[0]);
        *used = second ? 2 : 1;
        if (second ? g_strcmp0(second, words[1]) == 0 : strcmp((*each)->name, words[0]) == 0)
            return *each;
        if (second)
            g_ptr_array_add(within, (void *)second);
    }
    if (!within->len)
        refuse_command(words[0], error);
    else if (g_strcmp0(words[1], "--help") != 0 && g_strcmp0(words[1], "-h") != 0)
        refuse_subcommand(words, within, error);
    return NULL;
}

// The cursor is already at `indent`.
static void print_wrapped(const char *text, int indent)
{
    int column = indent;
    while (*text) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        size_t gap = strspn(text, " \n");
        if (memchr(text, '\n', gap) && text[gap])
            column = printf("\n\n%*s", indent, "") - 2;
        text += gap;
    }
    putchar('\n');
}

static void print_entry(const char *term, const char *help, int column)
{
    int length = printf("  %s", term);
    if (length + 2 > column)
        printf("\n%*s", column, "");
    else
        printf("%*s", column - length, "");
    print_wrapped(help, column);
}

static void print_example(const cli_example *example)
{
    printf("  amazons %s\n      ", example->words);
    print_wrapped(example->help, 6);
}

void cli_print_overview(const char *group)
{
    g_autofree char *program = g_strjoin(" ", "amazons", group, NULL);
    printf("Usage: %s COMMAND [OPTION...] [%s...]\n\n", program, group ? "FILE" : "INPUT");
    if (!group) {
        print_wrapped(cli_about, 0);
        putchar('\n');
    }
    puts("Commands:");
    for (const cli_command *const *each = cli_commands; *each; each++)
        if (!group || name_within(*each, group))
            print_entry((*each)->name, (*each)->summary, 13);
    if (!group) {
        putchar('\n');
        print_wrapped(cli_about_inputs, 0);
    }
    puts("\nExamples:");
    int shown = 0;
    for (const cli_command *const *each = cli_commands; *each && shown < 4; each++)
        if (!group || name_within(*each, group)) {
            print_example((*each)->examples);
            shown++;
        }
    printf("\nFor a command's options and more examples: %s COMMAND --help\n", program);
}

static char *option_help(const cli_command *command, const cli_option *option)
{
    if (strcmp(option->name, "time") != 0)
        return g_strdup(option->help);
    return g_strdup_printf("%s (default: %g)", option->help, command->default_seconds);
}

void cli_print_help(const cli_command *command)
{
    printf("Usage: amazons %s [OPTION...]%s%s\n\n", command->name, *command->operands ? " " : "",
           command->operands);
    print_wrapped(command->description ? command->description : command->summary, 0);
    if (command->shared & CLI_RECORDS) {
        putchar('\n');
        print_wrapped(cli_about_inputs, 0);
    }
    puts("\nOptions:");
    g_autoptr(GPtrArray) options = cli_options_of(command);
    for (unsigned i = 0; i < options->len; i++) {
        const cli_option *option = options->pdata[i];
        g_autofree char *term =
            g_strconcat("--", option->name, option->value ? " " : "", option->value, NULL);
        g_autofree char *help = option_help(command, option);
        print_entry(term, help, HELP_COLUMN);
    }
    print_entry("--help", "show this help", HELP_COLUMN);
    puts("\nExamples:");
    for (const cli_example *example = command->examples; example->words; example++)
        print_example(example);
}

static bool run_help(cli_context *cli, GError **error)
{
    if (cli_flag(cli, "man")) {
        cli_print_manual();
    } else if (cli_flag(cli, "bash-completion")) {
        cli_print_completion();
    } else if (!cli->operand_count) {
        cli_print_overview(NULL);
    } else {
        char *words[] = {cli->operands[0], cli->operand_count > 1 ? cli->operands[1] : "--help",
                         NULL};
        const cli_command *command = cli_find_command(words, &(size_t){0}, error);
        if (command)
            cli_print_help(command);
        else if (!*error)
            cli_print_overview(words[0]);
    }
    return !*error;
}

const cli_command cli_help_command = {
    .name = "help",
    .operands = "[COMMAND]",
    .summary = "describe a command, with examples",
    .description = "Lists the commands, or describes one with its options and examples.",
    .options =
        (const cli_option[]){
            {"man", NULL, "write the man page"},
            {"bash-completion", NULL, "write the completion script for bash"},
            {0},
        },
    .examples =
        (const cli_example[]){
            {"help analyse", "the same as amazons analyse --help"},
            {0},
        },
    .run = run_help,
};
