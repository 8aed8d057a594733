#include "src/cli/commands/commands.h"

#include "regions/catalogue/strips.h"
#include "src/cli/parts/rooms.h"
#include "src/report/draw/sheet.h"

enum { LARGEST_SHEET = 1000 };

typedef struct {
    cli_listing *listing;
    GArray *sheet; // of amz_row, or NULL to print a table
    GStringChunk *positions;
    size_t done;
    GError **error;
} tabulation;

static bool add_strip(void *context, const amz_room *room)
{
    tabulation *job = context;
    cli_context *cli = job->listing->cli;
    g_autofree char *position = amz_room_to_string(room);
    cgt_game value = amz_room_value(cli->context->analyser->evaluator, room, cli->threads);
    amz_row row = {0};
    bool ok = job->sheet
                  ? amz_row_init(&row, job->listing->thermometer,
                                 g_string_chunk_insert(job->positions, position), value, job->error)
                  : cli_list_room(job->listing, position, value, job->error);
    if (ok && job->sheet)
        g_array_append_val(job->sheet, row);
    if (!ok && value == CGT_NONE)
        g_prefix_error(job->error, "stopped at %s, after %zu strips: ", position, job->done);
    job->done++;
    return ok;
}

static bool fits_sheet(void *context, const amz_room *room)
{
    (void)room;
    return ++*(size_t *)context <= LARGEST_SHEET;
}

static void clear_row(void *row)
{
    amz_row_clear(row);
}

static bool write_sheet(const tabulation *job, const char *option, amz_picture_format format)
{
    cli_context *cli = job->listing->cli;
    if (!cli_text(cli, option))
        return true;
    g_autofree char *picture =
        amz_strip_sheet(&g_array_index(job->sheet, amz_row, 0), job->sheet->len, format);
    return cli_write_file(cli, cli_text(cli, option), picture, job->error);
}

static bool draw_sheets(cli_listing *listing, const amz_strips *strips, GError **error)
{
    size_t count = 0;
    if (!amz_each_strip(strips, fits_sheet, &count))
        return cli_refuse(error, "a sheet holds at most %d thermographs: try a lower --max-burned",
                          LARGEST_SHEET);
    g_autoptr(GArray) sheet = g_array_new(false, false, sizeof(amz_row));
    g_autoptr(GStringChunk) positions = g_string_chunk_new(1024);
    g_array_set_clear_func(sheet, clear_row);
    tabulation job = {listing, sheet, positions, .error = error};
    return amz_each_strip(strips, add_strip, &job) && write_sheet(&job, "svg", AMZ_SVG) &&
           write_sheet(&job, "tikz", AMZ_TIKZ);
}

static bool read_strips(const cli_context *cli, amz_strips *strips, GError **error)
{
    if (cli->operand_count != 1)
        return cli_refuse(error, "strips takes one length, as in: amazons strips 6");
    if (!cli_parse_integer("the length", cli->operands[0], 1, AMZ_MAX_SIDE, &strips->length, error))
        return false;
    strips->every = cli_flag(cli, "all");
    strips->max_burned = cli_flag(cli, "burned") ? strips->length : 0;
    return cli_integer(cli, "max-burned", 0, AMZ_MAX_SIDE, &strips->max_burned, error);
}

static bool run(cli_context *cli, GError **error)
{
    amz_strips strips = {0};
    if (!read_strips(cli, &strips, error))
        return false;
    bool csv = cli_flag(cli, "csv"), latex = cli_flag(cli, "latex");
    bool sheet = cli_text(cli, "svg") || cli_text(cli, "tikz");
    if (csv + latex + cli->json + sheet > 1)
        return cli_refuse(error, "choose one of --csv, --latex, --json, and --svg or --tikz");
    amz_table table = {csv     ? AMZ_TABLE_CSV
                       : latex ? AMZ_TABLE_LATEX
                               : AMZ_TABLE_TEXT,
                       csv || cli_flag(cli, "walls"), 2 * strips.length + 1};
    g_auto(cli_listing) listing = cli_listing_new(cli, table);
    cli_watch(cli, true);
    if (sheet)
        return draw_sheets(&listing, &strips, error);
    tabulation job = {&listing, .error = error};
    return amz_each_strip(&strips, add_strip, &job) && cli_listing_finish(&listing, error);
}

const cli_command cli_strips_command = {
    .name = "strips",
    .operands = "N",
    .summary = "tabulate the N-by-2 strips with one amazon each",
    .description =
        "Gives the value, mean, temperature and stops of each placement of one black and one "
        "white amazon on two rows of N squares. A reflection has the same value and a colour "
        "swap has its negative, so only one of each is listed, unless --all is given.\n"
        "CSV and JSON always hold the thermograph, as its breakpoints (value, temperature). "
        "For a sum of strips, give them all to analyse.",
    .options =
        (const cli_option[]){
            {"all", NULL, "list reflections and colour swaps too"},
            {"burned", NULL, "add every connected strip with burned squares"},
            {"max-burned", "K", "add those with at most K burned squares"},
            {"walls", NULL, "add each thermograph's breakpoints to the table"},
            {"csv", NULL, "write CSV"},
            {"latex", NULL, "write a LaTeX table"},
            {"svg", "FILE", "draw a sheet of thermographs in place of the table"},
            {"tikz", "FILE", "the same sheet, for LaTeX"},
            {0},
        },
    .examples =
        (const cli_example[]){
            {"strips 5", "the open strips of length 5"},
            {"strips 6 --max-burned 2 --csv", "with up to two burned squares, for a spreadsheet"},
            {"strips 7 --svg strips.svg", "a sheet of thermographs"},
            {0},
        },
    .shared = CLI_JSON | CLI_BUDGET | CLI_DATABASE,
    .run = run,
};
