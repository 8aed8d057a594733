// The completion script for bash, written from the table of commands.
#include "src/cli/commands/commands.h"
#include "src/cli/frame/frame.h"

#include <string.h>

// An empty list lets bash offer file names.
static void print_values(const char *command, const cli_option *option)
{
    g_autofree char *choices = g_strdup(strchr(option->value, '|') ? option->value : "");
    printf("    '%s --%s') words='%s' ;;\n", command, option->name,
           strcmp(option->name, "start") == 0 ? "standard cross 8x8"
                                              : g_strdelimit(choices, "|", ' '));
}

static void print_command(const cli_command *command)
{
    g_autoptr(GPtrArray) options = cli_options_of(command);
    g_autoptr(GString) names = g_string_new(NULL);
    for (unsigned i = 0; i < options->len; i++) {
        const cli_option *option = options->pdata[i];
        g_string_append_printf(names, "--%s ", option->name);
        if (option->value)
            print_values(command->name, option);
    }
    printf("    '%s '*) [[ $current == -* ]] && words='%s--help' ;;\n", command->name, names->str);
}

void cli_print_completion(void)
{
    g_autoptr(GString) firsts = g_string_new(NULL);
    g_autoptr(GString) pairs = g_string_new(NULL);
    for (const cli_command *const *each = cli_commands; *each; each++) {
        g_autofree char *name = g_strdup((*each)->name);
        g_string_append_printf(firsts, "%.*s ", (int)strcspn(name, " "), name);
        if (strchr(name, ' '))
            g_string_append_printf(pairs, "%s ", g_strdelimit(name, " ", ':'));
    }
    printf("# bash completion for amazons, written by: amazons help --bash-completion\n"
           "_amazons() {\n"
           "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
           "    local command=${COMP_WORDS[1]} commands='%s' words= subcommands= pair\n"
           "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
           "    [[ $current == = ]] && current=\n"
           "    for pair in %s; do\n"
           "        [[ $pair == \"$command\":* ]] && subcommands+=\" ${pair#*:}\"\n"
           "    done\n"
           "    [[ $subcommands ]] && ((COMP_CWORD > 2)) && command+=\" ${COMP_WORDS[2]}\"\n"
           "    ((COMP_CWORD == 2)) && words=$subcommands\n"
           "    ((COMP_CWORD == 1)) && command=\n"
           "    [[ $command == help && $current != -* ]] && command=\n"
           "    case \"$command $previous\" in\n"
           "    ' '*) words=\"$commands --help --version\" ;;\n",
           firsts->str, pairs->str);
    for (const cli_command *const *each = cli_commands; *each; each++)
        print_command(*each);
    puts("    esac\n"
         "    COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))\n"
         "}\n"
         "complete -o default -F _amazons amazons");
}
