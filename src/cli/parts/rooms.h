// What the commands that list rooms share: strips, search, table and db.
#pragma once

#include "regions/catalogue/enumerate.h"
#include "src/cli/frame/cli.h"
#include "src/report/text/table.h"

// clang-format off
#define CLI_CLASS_OPTIONS                                                                          \
    {"frame", "WxH", "the box that rooms must fit, either way round (default 10x10)"},             \
    {"max-size", "N", "the most squares in a room, amazons included"},                             \
    {"amazons", "B,W", "how many black and white amazons (default 1,1)"}

#define CLI_LISTING_OPTIONS \
    {"csv", NULL, "write CSV"}, \
    {"latex", NULL, "write a LaTeX table, with the rooms drawn"}, \
    {"svg", "FILE", "draw a sheet of the rooms in place of the table"}, \
    {"tikz", "FILE", "the same sheet, for LaTeX"}

#define CLI_VALUES_OPTION {"values", NULL, "wait for canonical values, however large the rooms"}
// clang-format on

// Changes `class` by whichever of those options were given.
bool cli_read_class(const cli_context *cli, amz_class *class, GError **error);

// "frame 11x2, amazons 1,1, up to size 22". The caller frees it with g_free().
char *cli_class_text(const amz_class *class);

#define CLI_LARGEST_SHEET 1000

// Rooms on their way to standard output, as a table or as JSON, or to a sheet.
typedef struct {
    cli_context *cli;
    amz_table table; // on a sheet, its walls are drawn as thermographs
    size_t rows;
    GArray *sheet; // of amz_row, or NULL
    GStringChunk *positions;
} cli_listing;

void cli_listing_clear(cli_listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cli_listing, cli_listing_clear)

cli_listing cli_listing_new(cli_context *cli, amz_table table);

// A listing as CLI_LISTING_OPTIONS, --walls and --json ask. The caller sets the table's widths.
bool cli_open_listing(cli_listing *listing, cli_context *cli, GError **error);

// Whether it is a plain table, among whose rows a command may print remarks.
bool cli_listing_is_text(const cli_listing *listing);

// The first row brings the table's head with it. The second form clears the row.
bool cli_list_room(cli_listing *listing, const char *position, cgt_game value, GError **error);
bool cli_list_row(cli_listing *listing, amz_row *row, GError **error);

// Lists one board by its thermograph, under the context's limit. With --values the row has a value.
// Otherwise a large room's is left out, after the usual patience if it `waits`.
bool cli_measure_room(cli_listing *listing, const char *text, bool waits, GError **error);

// Writes the foot, or the sheet. A CSV file gets its head even if it has no rows.
bool cli_listing_finish(cli_listing *listing, GError **error);
