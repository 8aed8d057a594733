// An array of atomic words that can be swapped for a larger one while other threads use it.
//
// A thread that still holds the old array may find it zeroed, so a zero must only ever mean
// "not known here".
#pragma once

#include "cgt/support/budget.h"

#include <stdatomic.h>

typedef struct cgt_slots {
    _Atomic uint64_t *words;
    size_t mask; // the number of words, a power of two, less one
    struct cgt_slots *older;
    bool blanked;
} cgt_slots;

// `older`, which may be NULL, is freed along with the new array.
cgt_slots *cgt_slots_new(cgt_budget *budget, size_t count, cgt_slots *older);

// NULL if the memory is not to be had.
cgt_slots *cgt_slots_try_new(cgt_budget *budget, size_t count, cgt_slots *older);

// Gives back the memory of an array that has been replaced.
void cgt_slots_retire(cgt_budget *budget, cgt_slots *slots);

void cgt_slots_free(cgt_budget *budget, cgt_slots *slots);
