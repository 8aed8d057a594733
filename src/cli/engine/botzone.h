// Botzone's protocol, in its plain form or as JSON (docs/engine.md).
#pragma once

#include "src/cli/frame/cli.h"

// Returns at the end of the input.
bool cli_speak_botzone(cli_context *cli, GError **error);
