// Recognises the games that have a short name, from the shape of their canonical form alone.
#pragma once

#include "cgt/core/game.h"

// The deepest brackets, and the highest power of up, that are read or written.
#define CGT_MAX_NESTING 1000

typedef enum {
    CGT_FORM_UPS,        // number + count * ^ + *nimber
    CGT_FORM_POWER,      // number + ^<count> + *nimber
    CGT_FORM_POWER_SUM,  // number + ^[count] + *nimber
    CGT_FORM_PLUS_MINUS, // its own negative
    CGT_FORM_TINY,       // number + Tiny(number - threat)
    CGT_FORM_BRACES,
} cgt_form_kind;

// When `side` is Right, ups are downs and Tiny(number - threat) is Miny(threat - number).
typedef struct {
    cgt_form_kind kind;
    cgt_side side;
    cgt_game number, threat;
    uint32_t count, nimber;
} cgt_form;

cgt_form cgt_form_of(cgt_store *store, cgt_game game);

// Whether it is written without writing any other game.
static inline bool cgt_form_is_atom(cgt_form form)
{
    return form.kind <= CGT_FORM_POWER_SUM;
}

// The game of a form that is an atom. CGT_NONE if the budget runs out.
cgt_game cgt_from_atom(cgt_store *store, cgt_form atom);
