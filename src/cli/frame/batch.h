// --batch: a position a line. Each answer is flushed before the next line is read, so that another
// program can hold a dialogue through two pipes.
#pragma once

#include "src/cli/frame/cli.h"

bool cli_each_line(cli_context *cli, const char *path, cli_input_handler handler, void *data,
                   GError **error);
