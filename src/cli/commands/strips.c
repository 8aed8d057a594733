#include "src/cli/commands/commands.h"

#include "regions/catalogue/strips.h"
#include "src/cli/parts/rooms.h"

// The strips of one length share most of their followers. Up to this length, the evaluator can
// afford to value them all.
#define LONGEST_VALUED 11

typedef struct {
    cli_listing *listing;
    bool evaluates;
    GError **error;
} tabulation;

static bool add_strip(void *context, const amz_room *room)
{
    tabulation *job = context;
    cli_context *cli = job->listing->cli;
    g_autofree char *position = amz_room_to_string(room);
    bool ok =
        job->evaluates
            ? cli_list_room(job->listing, position,
                            amz_room_value(cli->context->analyser->evaluator, room, cli->threads),
                            job->error)
            : cli_measure_room(job->listing, position, false, job->error);
    if (!ok && g_error_matches(*job->error, CGT_ERROR, CGT_ERROR_BUDGET))
        g_prefix_error(job->error, "stopped at %s, after %zu strips: ", position,
                       job->listing->rows);
    return ok;
}

static bool fits_sheet(void *context, const amz_room *room)
{
    (void)room;
    return ++*(size_t *)context <= CLI_LARGEST_SHEET;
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
    g_auto(cli_listing) listing = {0};
    if (!read_strips(cli, &strips, error) || !cli_open_listing(&listing, cli, error))
        return false;
    size_t count = 0;
    if (listing.sheet && !amz_each_strip(&strips, fits_sheet, &count))
        return cli_refuse(error, "a sheet holds at most %d thermographs: try a lower --max-burned",
                          CLI_LARGEST_SHEET);
    listing.table.walls |= listing.sheet || listing.table.format == AMZ_TABLE_CSV;
    listing.table.position_width = 2 * strips.length + 1;
    listing.table.files = strips.length;
    cli_watch(cli, true);
    tabulation job = {&listing, strips.length <= LONGEST_VALUED || cli_flag(cli, "values"), error};
    return amz_each_strip(&strips, add_strip, &job) && cli_listing_finish(&listing, error);
}

const cli_command cli_strips_command = {
    .name = "strips",
    .operands = "N",
    .summary = "tabulate the N-by-2 strips with one amazon each",
    .description =
        "Gives the value, mean, temperature and stops of each placement of one black and one "
        "white amazon on two rows of N squares. A reflection has the same value and a colour "
        "swap has its negative, so only one of each is listed, unless --all is given. Past length "
        "11, most rows have no value, unless --values is set.\n"
        "CSV and JSON always hold the thermograph, as its breakpoints (value, temperature). "
        "A sheet draws the thermographs, all to one scale. "
        "For a sum of strips, give them all to analyse.",
    .options =
        (const cli_option[]){
            {"all", NULL, "list reflections and colour swaps too"},
            {"burned", NULL, "add every connected strip with burned squares"},
            {"max-burned", "K", "add those with at most K burned squares"},
            {"walls", NULL, "add each thermograph's breakpoints to the table"},
            CLI_VALUES_OPTION,
            CLI_LISTING_OPTIONS,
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
