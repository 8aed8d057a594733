#include "src/cli/frame/output.h"

#include "src/cli/frame/destination.h"
#include "src/cli/frame/frame.h"
#include "src/report/escape.h"
#include "src/report/json/json_text.h"

#include <unistd.h>

void cli_warn(cli_context *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = amz_escape_terminal(text);
    cli_clear_progress(cli);
    fflush(stdout);
    fprintf(stderr, "amazons: %s\n", line);
}

void cli_print_json(cli_context *cli, json_t *object)
{
    if (cli->frame->game_number) {
        json_t *numbered = json_pack("{sI}", "game", (json_int_t)cli->frame->game_number);
        json_object_update_new(numbered, object);
        object = numbered;
    }
    if (cli->frame->title)
        json_object_set_new(object, "title", json_string(cli->frame->title));
    cli_clear_progress(cli);
    json_dumpf(object, stdout, AMZ_JSON_FLAGS);
    putchar('\n');
    json_decref(object);
}

bool cli_flush(cli_context *cli, GError **error)
{
    (void)cli;
    if (fflush(stdout) != 0)
        return cli_file_error(error, "write to", "standard output");
    if (ferror(stdout))
        g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "cannot write to standard output");
    return !ferror(stdout);
}

bool cli_write_file(cli_context *cli, const char *path, const char *text, GError **error)
{
    cli_clear_progress(cli);
    if (g_str_equal(path, "-")) {
        fputs(text, stdout);
        return cli_flush(cli, error);
    }
    // The path may lead to standard output, where what is already printed must come first.
    if (!cli_flush(cli, error))
        return false;
    g_auto(cli_destination) place = {0};
    return (cli_find_destination(path, &place) && cli_write_to(&place, text)) ||
           cli_file_error(error, "write", path);
}

// ---- Checks before the work

const char *const cli_picture_options[] = {"svg", "tikz", "html", NULL};

bool cli_wants_pictures(const cli_context *cli)
{
    for (const char *const *option = cli_picture_options; *option; option++)
        if (cli_text(cli, *option))
            return true;
    return false;
}

static bool is_read_from(const cli_destination *place, const char *input)
{
    struct stat facts;
    return input &&
           (g_str_equal(input, "-") ? fstat(STDIN_FILENO, &facts) : stat(input, &facts)) == 0 &&
           S_ISREG(facts.st_mode) && cli_destination_is(place, &facts);
}

static bool is_an_input(const cli_context *cli, const cli_destination *place)
{
    for (char **operand = cli->operands; *operand; operand++)
        if (is_read_from(place, *operand))
            return true;
    return (!cli->operand_count && is_read_from(place, "-")) ||
           is_read_from(place, cli_text(cli, "db")) || is_read_from(place, cli_text(cli, "start"));
}

bool cli_check_outputs(const cli_context *cli, GError **error)
{
    g_autoptr(GHashTable) option_of = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    static const char *const file_options[] = {"svg",         "tikz",       "html", "puzzles",
                                               "certificate", "checkpoint", NULL};
    for (const char *const *option = file_options; *option; option++) {
        const char *path = cli_text(cli, *option);
        if (!path || g_str_equal(path, "-"))
            continue;
        g_auto(cli_destination) place = {0};
        if (!cli_find_destination(path, &place) || !cli_can_write(&place))
            return cli_file_error(error, "write", path);
        if (is_an_input(cli, &place))
            return cli_refuse(error, "%s is an input: write to another file", path);
        if (place.kind != CLI_TO_FILE)
            continue;
        const char *rival = g_hash_table_lookup(option_of, place.path);
        if (rival)
            return cli_refuse(error, "--%s and --%s name the same file", rival, *option);
        g_hash_table_insert(option_of, g_strdup(place.path), (void *)*option);
    }
    return true;
}

char *cli_plain_file(const char *name, GError **error)
{
    g_auto(cli_destination) place = {0};
    if (!g_str_equal(name, "-") && (!cli_find_destination(name, &place) || !cli_can_write(&place)))
        cli_file_error(error, "write", name);
    else if (place.kind != CLI_TO_FILE)
        cli_refuse(error, "a certificate goes to a plain file, which %s is not", name);
    else
        return g_steal_pointer(&place.path);
    return NULL;
}

bool cli_check_one_result(const cli_context *cli, const char *option, GError **error)
{
    if (cli->frame->many)
        g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "--%s takes only one result: %s", option,
                    cli->batch ? "leave out --batch" : "choose a game with --game N");
    return !cli->frame->many;
}
