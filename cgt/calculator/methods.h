// The operations of the calculator, by name.
#pragma once

#include "cgt/calculator/answer.h"

#define CGT_MAX_OPERANDS 3

typedef struct {
    cgt_store *store;
    cgt_thermometer *thermometer;
    cgt_game games[CGT_MAX_OPERANDS]; // the game before the dot, then the arguments
    const GArray *set;                // for a method that takes one, in place of games[0]
    cgt_side player;                  // for a method that takes one, in place of games[1]
    GError **error;
} cgt_call;

typedef struct {
    const char *name;
    const char *parameters; // "(s,t)", or "" for none
    size_t operands;
    // One of these two. A failure with no error is the budget's.
    cgt_game (*game)(const cgt_call *call);
    cgt_answer (*answer)(const cgt_call *call);
    bool takes_player; // as its only argument
    const char *help;
} cgt_method;

// Those that follow a dot. Ends with {0}.
extern const cgt_method cgt_methods[];

// Those that have signs of their own. Plus-minus takes a set.
extern const cgt_method cgt_add_method, cgt_negate_method, cgt_ordinal_sum_method,
    cgt_plus_minus_method, cgt_tiny_method, cgt_multiple_method;
