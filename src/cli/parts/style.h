// The options that choose how values are written.
#pragma once

#include "cgt/notation/write.h"
#include "src/cli/frame/cli.h"

// clang-format off
#define CLI_STYLE_OPTIONS \
    {"unicode", NULL, "write values with the textbooks' symbols"}, \
    {"latex", NULL, "write values for LaTeX's math mode"}

#define CLI_SHARED_OPTION \
    {"shared", NULL, "write values whole, with a name for each repeated subgame"}
// clang-format on

static inline bool cli_style(const cli_context *cli, cgt_style *style, GError **error)
{
    bool unicode = cli_flag(cli, "unicode"), latex = cli_flag(cli, "latex");
    *style = latex ? CGT_LATEX : unicode ? CGT_UNICODE : CGT_ASCII;
    return !(unicode && latex) || cli_refuse(error, "give --unicode or --latex, not both");
}
