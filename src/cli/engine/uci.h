// UCI, as Fairy-Stockfish speaks it for Amazons (docs/engine.md).
#pragma once

#include "src/cli/frame/cli.h"

// Returns at `quit`, or at the end of the input.
bool cli_speak_uci(cli_context *cli, GError **error);
