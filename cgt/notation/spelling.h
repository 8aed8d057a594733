// How each style spells the parts of a value. The lexer reads all of them back.
#pragma once

#include "cgt/core/form.h"
#include "cgt/notation/style.h"

#define CGT_MAX_BARS 4

typedef struct {
    const char *open, *close;
} cgt_brackets;

typedef struct {
    const char *minus, *star, *plus_minus;
    const char *arrow[2], *double_arrow[2], *tiny[2]; // by side
    const char *tiny_close;
    const char *bars[CGT_MAX_BARS];
    cgt_brackets braces, power, power_sum, name;
} cgt_spelling;

const cgt_spelling *cgt_spelling_of(cgt_style style);

void cgt_spell_number(GString *text, const cgt_store *store, cgt_game number, cgt_style style);

// For a form that cgt_form_is_atom().
void cgt_spell_atom(GString *text, const cgt_store *store, cgt_form form, cgt_style style);

// "⁰" to "⁹".
const char *cgt_superscript(int digit);
