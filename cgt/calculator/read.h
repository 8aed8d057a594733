// Values from text: everything that write.h writes, and any expression of docs/calculator.md.
#pragma once

#include "cgt/core/game.h"

// CGT_NONE with an error, which for bad syntax names the column. Thread-safe.
cgt_game cgt_read(cgt_store *store, const char *text, GError **error);
