// The character set that an SGF file declares. It must be undone before the brackets are read,
// since a Shift_JIS or GBK character can end in the byte of \ or ].
#pragma once

#include "src/formats/text/text.h"

// Turns `bytes` into UTF-8, if it declares another set. It then lies in `storage`, which the caller
// frees.
bool amz_sgf_convert(amz_text *bytes, char **storage, GError **error);
