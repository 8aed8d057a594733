// The man page, written from the commands' own descriptions so that it cannot fall behind them.
#include "src/cli/commands/commands.h"
#include "src/cli/frame/frame.h"

static void print_escaped(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        switch (letter) {
        case '\n':
            fputs("\n.PP\n\\&", stdout);
            break;
        case '\\':
            fputs("\\e", stdout);
            break;
        case '-':
            fputs("\\-", stdout);
            break;
        case '\'':
            fputs("\\(aq", stdout);
            break;
        case '^':
            fputs("\\(ha", stdout);
            break;
        default:
            if (letter < 0x80)
                putchar((int)letter);
            else
                printf("\\[u%04X]", letter);
        }
    }
}

static void print_line(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    print_escaped(text);
    puts(after);
}

static void print_option(const cli_option *option)
{
    fputs(".TP\n\\fB\\-\\-", stdout);
    print_escaped(option->name);
    if (option->value)
        print_line("\\fR \\fI", option->value, "\\fR");
    else
        puts("\\fR");
    print_line("", option->help, "");
}

static void print_shared_names(const cli_command *command)
{
    if (!command->shared)
        return;
    g_autoptr(GString) names = g_string_new("Shared options:");
    for (const cli_shared_option *shared = cli_shared_options; shared->group; shared++)
        if (command->shared & shared->group)
            g_string_append_printf(names, " --%s,", shared->option.name);
    names->str[names->len - 1] = '.';
    if (command->default_seconds > 0)
        g_string_append_printf(names, " The default --time is %g.", command->default_seconds);
    print_line(".PP\n", names->str, "");
}

static void print_command(const cli_command *command)
{
    printf(".SS amazons %s ", command->name);
    print_line("", command->operands, "");
    print_line("", command->description ? command->description : command->summary, "");
    for (const cli_option *option = command->options; option && option->name; option++)
        print_option(option);
    print_shared_names(command);
    for (const cli_example *example = command->examples; example->words; example++) {
        print_line(".TP\n$ amazons ", example->words, "");
        print_line("", example->help, "");
    }
}

void cli_print_manual(void)
{
    puts(".TH AMAZONS 1 \"\" \"" PACKAGE_STRING "\" \"User Commands\"\n"
         ".nh\n.ad l\n"
         ".SH NAME\namazons \\- exact analysis of Game of the Amazons endgames\n"
         ".SH SYNOPSIS\n.B amazons\n\\fICOMMAND\\fR [\\fIOPTION\\fR...] [\\fIINPUT\\fR...]\n"
         ".br\n.B amazons\n\\fB\\-\\-help\\fR | \\fB\\-\\-version\\fR");
    print_line(".SH DESCRIPTION\n", cli_about, "");
    print_line(".PP\n", cli_about_inputs, "");
    puts(".SH COMMANDS");
    for (const cli_command *const *each = cli_commands; *each; each++)
        print_command(*each);
    puts(".SH SHARED OPTIONS");
    for (const cli_shared_option *shared = cli_shared_options; shared->group; shared++)
        print_option(&shared->option);
    puts(".SH EXIT STATUS\n"
         ".TP\n.B 0\nAnswered, in full or in part.\n"
         ".TP\n.B 1\nA claim failed to verify.\n"
         ".TP\n.B 2\nBad input or usage, or a file that could not be read or written.\n"
         ".TP\n.B 3\nTime, memory or Ctrl\\-C stopped a command that has no partial answer.\n"
         ".SH ENVIRONMENT\n"
         ".TP\n.B NO_COLOR\nIf set and not empty, no colour is used on a terminal.\n"
         ".SH SEE ALSO\n"
         "The manual in the package\\(aqs documentation folder covers the formats, the notation of "
         "values, the JSON fields, the library and the limits.");
}
