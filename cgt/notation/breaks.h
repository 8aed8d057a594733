// Where a written value may be broken across lines.
#pragma once

#include "cgt/notation/style.h"

#include <glib.h>

// TeX breaks a formula only after a bar, and only if it can stretch the line to fill it. This lets
// a line end short, and shows nothing where it does not end.
#define CGT_LATEX_BREAK "\\hfil\\allowbreak\\hfilneg "

// Appends a separator. In LaTeX a break follows it, if most of a line has gone by since the last.
void cgt_append_separator(GString *text, const char *separator, cgt_style style);

// Cuts the text after each comma and each run of bars, and before a word such as "+ infinitesimal".
// In LaTeX it never cuts a group, so each piece can stand alone in math mode, and it drops the
// breaks. The caller frees the pieces with g_strfreev().
GStrv cgt_value_pieces(const char *text, cgt_style style);

// About how many characters a piece shows once it is typeset.
size_t cgt_piece_length(const char *piece, cgt_style style);
