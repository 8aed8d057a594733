// What the commands that list rooms share: strips, search and db.
#pragma once

#include "regions/catalogue/enumerate.h"
#include "src/cli/frame/cli.h"
#include "src/report/text/table.h"

// clang-format off
#define CLI_CLASS_OPTIONS                                                                          \
    {"frame", "WxH", "the box that rooms must fit, either way round (default 10x10)"},             \
    {"max-size", "N", "the most squares in a room, amazons included"},                             \
    {"amazons", "B,W", "how many black and white amazons (default 1,1)"}
// clang-format on

// Changes `class` by whichever of those options were given.
bool cli_read_class(const cli_context *cli, amz_class *class, GError **error);

// "frame 11x2, amazons 1,1, up to size 22". The caller frees it with g_free().
char *cli_class_text(const amz_class *class);

// Rooms on their way to standard output, as a table or as JSON.
typedef struct {
    cli_context *cli;
    amz_table table;
    cgt_thermometer *thermometer;
    size_t rows;
} cli_listing;

void cli_listing_clear(cli_listing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cli_listing, cli_listing_clear)

cli_listing cli_listing_new(cli_context *cli, amz_table table);

// The first row brings the table's head with it.
bool cli_list_room(cli_listing *listing, const char *position, cgt_game value, GError **error);

// Writes the foot. A CSV file gets its head even if it has no rows.
bool cli_listing_finish(cli_listing *listing, GError **error);
