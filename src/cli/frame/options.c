// Long options only, parsed here: GOptionContext and getopt would take -1/2 and -v* for options.
#include "src/cli/frame/frame.h"

#include <string.h>

const cli_shared_option cli_shared_options[] = {
    {CLI_JSON, {"json", NULL, "write JSON, one object a line"}},
    {CLI_BATCH,
     {"batch", NULL,
      "read one position a line, optionally followed by black or white, and write one JSON object "
      "for each"}},
    {CLI_RECORDS, {"to-move", "black|white", "the side to move, in place of what the input says"}},
    {CLI_RECORDS, {"ply", "N", "take a record's position after N moves (default: its last)"}},
    {CLI_RECORDS, {"game", "N", "take only game N, from 1, of a file of many"}},
    {CLI_RECORDS,
     {"format", "position|fen|moves|sgf|golem|botzone|contest|squares|mcgs",
      "the input's format (default: told from its content)"}},
    {CLI_RECORDS,
     {"start", "START",
      "where a record with no set-up starts: standard, cross, 8x8, 6x6 or a position"}},
    {CLI_RECORDS,
     {"play", "MOVES", "play these moves after the input; in a sum, as in 2:a1-b2/a1"}},
    {CLI_BUDGET, {"time", "SECONDS", "the time for each position; 0 is no limit"}},
    {CLI_BUDGET,
     {"nodes", "N",
      "the work for each position, as in 500k or 2M, in place of the default time; one thread then "
      "gives the same output on every run"}},
    {CLI_BUDGET,
     {"memory", "SIZE",
      "the most memory to use, as in 500M or 4G (default: half of what is available)"}},
    {CLI_BUDGET, {"threads", "N", "how many threads to use (default: one for each core)"}},
    {CLI_DATABASE, {"db", "FILE", "look rooms up in a database before working them out"}},
    {CLI_EXACT_LIMIT,
     {"exact-limit", "N",
      "bound and search rooms of more than N empty squares, in place of valuing them"}},
    {0},
};

bool cli_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(CGT_ERROR, CGT_ERROR_INPUT, format, arguments));
    va_end(arguments);
    return false;
}

GPtrArray *cli_options_of(const cli_command *command)
{
    GPtrArray *options = g_ptr_array_new();
    for (const cli_option *own = command->options; own && own->name; own++)
        g_ptr_array_add(options, (void *)own);
    for (const cli_shared_option *shared = cli_shared_options; shared->group; shared++)
        if (command->shared & shared->group)
            g_ptr_array_add(options, (void *)&shared->option);
    return options;
}

static const cli_option *find_option(const GPtrArray *options, const char *name)
{
    for (unsigned i = 0; i < options->len; i++) {
        const cli_option *option = options->pdata[i];
        if (strcmp(option->name, name) == 0)
            return option;
    }
    return NULL;
}

static bool refuse_unknown(const cli_command *command, const GPtrArray *options, const char *name,
                           GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (unsigned i = 0; i < options->len; i++)
        g_ptr_array_add(names, (void *)((const cli_option *)options->pdata[i])->name);
    g_ptr_array_add(names, "help");
    const char *nearest = cli_nearest(name, names);
    if (nearest)
        return cli_refuse(error, "%s has no option --%.40s; did you mean --%s?", command->name,
                          name, nearest);
    return cli_refuse(error, "%s has no option --%.40s; see amazons %s --help", command->name, name,
                      command->name);
}

// Takes a choice in any case, and gives it back as the option spells it.
static const char *check_choice(const cli_option *option, const char *value, GError **error)
{
    if (!strchr(option->value, '|'))
        return value;
    g_auto(GStrv) choices = g_strsplit(option->value, "|", -1);
    for (char **choice = choices; *choice; choice++)
        if (g_ascii_strcasecmp(*choice, value) == 0)
            return g_intern_string(*choice);
    g_autofree char *list = g_strjoinv(", ", choices);
    cli_refuse(error, "--%s takes one of %s, not \"%.40s\"", option->name, list, value);
    return NULL;
}

static bool is_option(const char *word)
{
    return g_str_has_prefix(word, "--") && g_ascii_isalpha(word[2]);
}

// Moves `words` on if the value is the next word.
static bool take_option(cli_context *cli, const GPtrArray *options, char ***words, GError **error)
{
    const char *word = **words + 2, *equals = strchr(word, '=');
    g_autofree char *name = g_strndup(word, strcspn(word, "="));
    const cli_option *option = find_option(options, name);
    if (!option)
        return refuse_unknown(cli->command, options, name, error);
    if (!option->value && equals)
        return cli_refuse(error, "--%s takes no value", name);

    const char *value = "";
    if (option->value) {
        value = equals ? equals + 1 : *++*words;
        if (!value || !*value || (!equals && is_option(value)))
            return cli_refuse(error, "--%s needs a value: --%s %s", name, name, option->value);
        value = check_choice(option, value, error);
    }
    if (value)
        g_hash_table_insert(cli->frame->options, (void *)option->name, (void *)value);
    return value;
}

static bool asks_for_help(char **words)
{
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0)
            return true;
    return false;
}

bool cli_parse_words(cli_context *cli, char **words, GError **error)
{
    cli->frame->wants_help = asks_for_help(words);
    cli->operands = g_new0(char *, g_strv_length(words) + 1);
    g_autoptr(GPtrArray) options = cli_options_of(cli->command);
    for (bool only_operands = false; *words && !cli->frame->wants_help; words++) {
        const char *word = *words;
        if (!only_operands && strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (!only_operands && is_option(word)) {
            if (!take_option(cli, options, &words, error))
                return false;
        } else if (!only_operands && *word == '-' && find_option(options, word + 1)) {
            return cli_refuse(error, "options have two dashes; did you mean -%s?", word);
        } else if (!*cli->command->operands) {
            return cli_refuse(error, "%s takes options only, not \"%.40s\"", cli->command->name,
                              word);
        } else {
            cli->operands[cli->operand_count++] = *words;
        }
    }
    return true;
}

const char *cli_text(const cli_context *cli, const char *name)
{
    return g_hash_table_lookup(cli->frame->options, name);
}

bool cli_flag(const cli_context *cli, const char *name)
{
    return cli_text(cli, name);
}

bool cli_parse_integer(const char *what, const char *text, int min, int max, int *value,
                       GError **error)
{
    gint64 number;
    if (g_ascii_string_to_signed(text, 10, min, max, &number, NULL)) {
        *value = (int)number;
        return true;
    }
    if (max == INT_MAX)
        return cli_refuse(error, "%s takes a whole number from %d, not \"%.40s\"", what, min, text);
    return cli_refuse(error, "%s takes a whole number from %d to %d, not \"%.40s\"", what, min, max,
                      text);
}

bool cli_integer(const cli_context *cli, const char *name, int min, int max, int *value,
                 GError **error)
{
    const char *text = cli_text(cli, name);
    g_autofree char *what = g_strconcat("--", name, NULL);
    return !text || cli_parse_integer(what, text, min, max, value, error);
}
