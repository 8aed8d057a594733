#include "src/cli/commands/commands.h"

#include "src/cli/frame/batch.h"
#include "src/cli/parts/rooms.h"

#include <string.h>
#include <unistd.h>

enum { WIDEST_COLUMN = 35 };

// All the rooms are read before any is valued, since the widest decides the table's columns.
typedef struct {
    GPtrArray *positions; // of strings
    amz_table *table;
} room_list;

static bool add_room(room_list *list, const amz_position *position, GError **error)
{
    if (position->count > 1)
        return cli_refuse(error, "a row holds one board, not a sum: list each by itself");
    char *text = amz_board_to_string(position->boards);
    g_ptr_array_add(list->positions, text);
    int width = MIN((int)strlen(text), WIDEST_COLUMN);
    list->table->position_width = MAX(list->table->position_width, width);
    list->table->files = MAX(list->table->files, position->boards->width);
    return true;
}

static bool add_line(cli_context *cli, const cli_input *input, void *list, GError **error)
{
    (void)cli;
    return add_room(list, input->position, error);
}

static bool add_operand(cli_context *cli, room_list *list, const char *operand, GError **error)
{
    if (strcmp(operand, "-") == 0 || g_file_test(operand, G_FILE_TEST_EXISTS))
        return cli_each_line(cli, operand, add_line, list, error);
    g_autoptr(amz_position) position = cli_read_position(cli, operand, error);
    return position && add_room(list, position, error);
}

// A room that is out of reach is reported, and the table goes on without it.
static bool list_room(cli_listing *listing, const char *text, GError **error)
{
    cli_context *cli = listing->cli;
    g_autoptr(GError) failure = NULL;
    cli_start_clock(cli);
    cli_watch(cli, true);
    bool is_listed = cli_measure_room(listing, text, true, &failure);
    cli_watch(cli, false);
    if (is_listed)
        return cli_flush(cli, error);
    if (cli_interrupted(cli) || g_error_matches(failure, CGT_ERROR, CGT_ERROR_FILE)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    if (cli->json)
        cli_print_json(cli, json_pack("{ss ss}", "error", failure->message, "position", text));
    cli_warn(cli, "%.60s: %s", text, failure->message);
    if (cli->status != CLI_BAD_INPUT)
        cli->status = cli_status_of(failure);
    return true;
}

static bool run(cli_context *cli, GError **error)
{
    g_auto(cli_listing) listing = {0};
    if (!cli_open_listing(&listing, cli, error))
        return false;
    if (!cli->operand_count && isatty(STDIN_FILENO))
        return cli_refuse(error, "table needs positions, or a file with one on each line");
    cli->no_headings = true;
    g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func(g_free);
    room_list list = {positions, &listing.table};
    bool ok = cli->operand_count || add_operand(cli, &list, "-", error);
    for (char **operand = cli->operands; ok && *operand; operand++)
        ok = add_operand(cli, &list, *operand, error);
    if (ok && listing.sheet && positions->len > CLI_LARGEST_SHEET)
        return cli_refuse(error, "a sheet holds at most %d rooms, not %u", CLI_LARGEST_SHEET,
                          positions->len);
    for (guint i = 0; ok && i < positions->len; i++)
        ok = list_room(&listing, positions->pdata[i], error);
    return ok && cli_listing_finish(&listing, error);
}

const cli_command cli_table_command = {
    .name = "table",
    .operands = "ROOM...",
    .summary = "tabulate or draw any rooms, with their values",
    .description =
        "Gives each room a row, with its mean, temperature, stops and value. An operand is a "
        "position, or a file with one position on each line, or - for standard input.\n"
        "The limits hold for each room. A bad line, or a room that is out of reach, is reported "
        "and left out. A large room may get no value, unless --values is set.",
    .options =
        (const cli_option[]){
            {"walls", NULL,
             "add each thermograph: its breakpoints in a table, or its plot on a sheet"},
            CLI_VALUES_OPTION,
            CLI_LISTING_OPTIONS,
            {0},
        },
    .examples =
        (const cli_example[]){
            {"table 'x..|o..' '.##|xo.'", "two rooms"},
            {"table rooms.txt --latex", "a list of rooms, drawn in a table for a paper"},
            {"table rooms.txt --walls --tikz sheet.tex", "their thermographs, to one scale"},
            {0},
        },
    .shared = CLI_JSON | CLI_BUDGET | CLI_DATABASE,
    .run = run,
};
