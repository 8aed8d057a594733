// From the bytes of a file to the plain text that the readers work on.
#pragma once

#include "src/formats/text/text.h"

// Returns a copy with \n for every line end, no byte-order mark and no hard space. With
// `normalise`, it is also in Unicode's form NFKC, which turns full-width letters into ASCII and an
// ellipsis into three dots. The caller frees it. NULL if there is no memory for it.
char *amz_plain_text(const char *bytes, size_t length, bool normalise, GError **error);

// Whether printing the character could drive a terminal, or reorder the text around it.
bool amz_is_control(gunichar character);
