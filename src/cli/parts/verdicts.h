// What analyse, solve and review share: an analyser that shows its progress, and picture files.
#pragma once

#include "src/cli/frame/cli.h"
#include "src/report/draw/canvas.h"
#include "src/report/text/words.h"

// clang-format off
#define CLI_PICTURE_OPTIONS                                                                        \
    {"svg", "FILE", "draw the result as an SVG picture"},                                          \
    {"tikz", "FILE", "draw the result as a TikZ picture, for LaTeX"},                              \
    {"html", "FILE", "write the result as one self-contained web page"}
// clang-format on

// Kept from one input to the next.
amz_analyser *cli_analyser(cli_context *cli);

amz_request cli_request(cli_context *cli, const cli_input *input);
amz_report_context cli_report_context(cli_context *cli, const cli_input *input);

// Reviews the first `length` moves of a record, until the budget's deadline.
amz_review *cli_review(cli_context *cli, const amz_record *record, size_t length);

// Refuses a picture for each of many inputs, or two results on standard output, before the work is
// done. The frame has already checked the files themselves.
bool cli_check_pictures(cli_context *cli, GError **error);

// False if a picture takes the place of the report on standard output.
bool cli_wants_report(const cli_context *cli);

// "svg" or "tikz".
const char *cli_picture_option(amz_picture_format format);

// Writes the file that an option names, and takes over `text`.
bool cli_write_result(cli_context *cli, const char *option, char *text, GError **error);

// Writes to standard output, and takes over `text`.
bool cli_print_report(cli_context *cli, char *text, GError **error);
