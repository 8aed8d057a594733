// The options that name a file to write.
#pragma once

#include "src/cli/frame/cli.h"

// --svg, --tikz and --html. Ends with NULL.
extern const char *const cli_picture_options[];

// Whether the command was given any of them.
bool cli_wants_pictures(const cli_context *cli);

// Refuses a file that cannot be written, is an input or is named twice. The frame calls it before
// any command runs.
bool cli_check_outputs(const cli_context *cli, GError **error);

// The file that a name leads to, for output that cannot be a stream. The caller frees it.
char *cli_plain_file(const char *name, GError **error);

// Refuses the option among many lines or games, with an error that ends the whole run.
bool cli_check_one_result(const cli_context *cli, const char *option, GError **error);
