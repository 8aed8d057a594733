// What analyse, solve and review share: their reports and picture files.
#pragma once

#include "src/cli/frame/cli.h"
#include "src/report/draw/canvas.h"
#include "src/report/html/page.h"

// clang-format off
#define CLI_PICTURE_OPTIONS                                                                        \
    {"svg", "FILE", "draw the result as an SVG picture"},                                          \
    {"tikz", "FILE", "draw the result as a TikZ picture, for LaTeX"},                              \
    {"html", "FILE", "write the result as one self-contained web page"}
// clang-format on

G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_analysis, amazons_analysis_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_review, amazons_review_free)

amz_report_context cli_report_context(cli_context *cli, const cli_input *input);

// Putting values into words takes work too, so a report has a limit of its own. 0 seconds is none.
cgt_scope cli_enter_report(cli_context *cli, double seconds);

// Refuses a picture for each of many inputs, or two results on standard output, before the work is
// done. The frame has already checked the files themselves.
bool cli_check_pictures(cli_context *cli, GError **error);

// False if a picture takes the place of the report on standard output.
bool cli_wants_report(const cli_context *cli);

// NULL if the input's record leads to the position that was asked about. If --to-move or a --play
// in a sum has made another, a new record of that alone, with the same title and players.
amz_game *cli_record_of_position(const cli_input *input);

// The page of --html, whose `review` and `analyses` are as in amz_saved_page. The caller frees it.
char *cli_write_page(cli_context *cli, const cli_input *input, const amz_review *review,
                     amz_analysis *const *analyses);

// "svg" or "tikz".
const char *cli_picture_option(amz_picture_format format);

// Writes the file that an option names, and takes over `text`.
bool cli_write_result(cli_context *cli, const char *option, char *text, GError **error);

// Writes to standard output, and takes over `text`.
bool cli_print_report(cli_context *cli, char *text, GError **error);
