// What the shared options mean.
#include "src/cli/frame/frame.h"

#include "cgt/support/machine.h"
#include "regions/board/starts.h"
#include "src/formats/text/side.h"

#include <string.h>
#include <unistd.h>

enum { MOST_THREADS = 256 };

typedef struct {
    const char *suffix;
    double factor;
} unit;

// A number and one of the units, which end with {0}; or -1.
static double parse_amount(const char *text, const unit *units)
{
    char *end;
    double number = g_ascii_strtod(text, &end);
    if (end == text || !(g_ascii_isdigit(*text) || *text == '.'))
        return -1;
    for (end += *end == ' '; units->suffix; units++)
        if (g_ascii_strcasecmp(end, units->suffix) == 0)
            return number * units->factor;
    return -1;
}

static bool apply_nodes(cli_context *cli, GError **error)
{
    static const unit units[] = {{"", 1}, {"k", 1e3}, {"M", 1e6}, {"G", 1e9}, {0}};
    const double most = 1e18;
    const char *text = cli_text(cli, "nodes");
    double nodes = text ? parse_amount(text, units) : 0;
    if (nodes != 0 && nodes < 1)
        return cli_refuse(error, "--nodes takes a count, as in 50000 or 2M, not \"%.40s\"", text);
    cli->nodes = (uint64_t)MIN(nodes, most);
    return true;
}

static bool apply_time(cli_context *cli, GError **error)
{
    static const unit units[] = {{"", 1}, {"s", 1}, {"ms", 1e-3}, {"m", 60}, {"h", 3600}, {0}};
    const double ten_years = 3.2e8;
    const char *text = cli_text(cli, "time");
    double usual = cli->nodes ? 0 : cli->command->default_seconds;
    cli->seconds = text ? MIN(parse_amount(text, units), ten_years) : usual;
    return cli->seconds >= 0 ||
           cli_refuse(error, "--time takes seconds, as in 0.5 or 30, not \"%.40s\"", text);
}

static bool apply_memory(cli_context *cli, GError **error)
{
    static const unit units[] = {
        {"", 1},         {"K", 0x1p10}, {"KB", 0x1p10},
        {"KiB", 0x1p10}, {"M", 0x1p20}, {"MB", 0x1p20},
        {"MiB", 0x1p20}, {"G", 0x1p30}, {"GB", 0x1p30},
        {"GiB", 0x1p30}, {"T", 0x1p40}, {"TB", 0x1p40},
        {"TiB", 0x1p40}, {0},
    };
    const char *text = cli_text(cli, "memory");
    if (!text)
        return true;
    double bytes = parse_amount(text, units);
    if (bytes < 0x1p20)
        return cli_refuse(
            error, "--memory takes a size of at least 1M, as in 500M or 4G, not \"%.40s\"", text);
    cli->memory = (size_t)MIN(bytes, (double)(SIZE_MAX / 4));
    return true;
}

static amz_format format_named(const char *name)
{
    static const struct {
        const char *name;
        amz_format format;
    } formats[] = {
        {"position", AMZ_FORMAT_POSITION}, {"fen", AMZ_FORMAT_FEN},
        {"moves", AMZ_FORMAT_MOVES},       {"sgf", AMZ_FORMAT_SGF},
        {"golem", AMZ_FORMAT_SGF},         {"botzone", AMZ_FORMAT_BOTZONE},
        {"contest", AMZ_FORMAT_CONTEST},   {"squares", AMZ_FORMAT_SQUARES},
        {"mcgs", AMZ_FORMAT_MCGS},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (g_strcmp0(name, formats[i].name) == 0)
            return formats[i].format;
    return AMZ_FORMAT_AUTO;
}

static bool apply_start(cli_context *cli, GError **error)
{
    struct cli_frame *frame = cli->frame;
    const char *text = cli_text(cli, "start");
    if (!text)
        return true;
    if (!amz_named_start(text, &frame->start)) {
        g_autofree char *label = NULL;
        g_autoptr(amz_reader) reader = cli_open_source(cli, text, &label, error);
        g_autoptr(amz_game) record = reader ? amz_reader_next(reader, error) : NULL;
        if (record && (record->start->count > 1 || amz_reader_has_next(reader)))
            cli_refuse(error, "this is more than one board");
        if (!record || record->start->count > 1 || amz_reader_has_next(reader)) {
            g_prefix_error(error, "--start takes standard, cross, 8x8, 6x6 or a position: ");
            return false;
        }
        if (record->passed_over)
            cli_warn(cli, "the start has the title \"%s\"", record->title);
        g_autoptr(amz_position) end = amz_game_position(record, record->moves->len);
        frame->start = *end->boards;
    }
    frame->reading.start = &frame->start;
    return true;
}

static bool apply_records(cli_context *cli, GError **error)
{
    struct cli_frame *frame = cli->frame;
    const char *side = cli_text(cli, "to-move");
    frame->side_given = side && amz_parse_side(side, strlen(side), &frame->side);
    if (!apply_start(cli, error))
        return false;
    frame->reading.format = format_named(cli_text(cli, "format"));
    if (cli->batch && cli_flag(cli, "game"))
        return cli_refuse(error, "--game picks from a file of games, and cannot go with --batch");
    return cli_integer(cli, "ply", 0, INT_MAX, &frame->ply, error) &&
           cli_integer(cli, "game", 1, INT_MAX, &frame->game, error);
}

bool cli_apply_settings(cli_context *cli, GError **error)
{
    const char *no_colour = g_getenv("NO_COLOR");
    bool dumb = g_strcmp0(g_getenv("TERM"), "dumb") == 0;
    cli->colour = isatty(STDOUT_FILENO) && !dumb && !(no_colour && *no_colour);
    cli->frame->progress_on_terminal = isatty(STDERR_FILENO) && !dumb;
    cli->batch = cli_flag(cli, "batch");
    cli->json = cli->batch || cli_flag(cli, "json");
    cli->threads = MIN(cgt_usable_cores(), MOST_THREADS);
    cli->exact_limit = cli->frame->ply = cli->frame->game = CLI_NOT_GIVEN;
    return apply_nodes(cli, error) && apply_time(cli, error) && apply_memory(cli, error) &&
           cli_integer(cli, "threads", 1, MOST_THREADS, &cli->threads, error) &&
           cli_integer(cli, "exact-limit", 0, INT_MAX, &cli->exact_limit, error) &&
           (!(cli->command->shared & CLI_RECORDS) || apply_records(cli, error));
}
