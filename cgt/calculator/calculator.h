// Works out the expressions of docs/calculator.md, and keeps their variables. For one thread.
#pragma once

#include "cgt/calculator/answer.h"

typedef struct cgt_calculator cgt_calculator;

// Gives meaning to terms such as Name("position").
typedef struct {
    const char *name;
    // CGT_NONE with an error, or with none if the budget ran out.
    cgt_game (*value)(void *context, const char *position, GError **error);
    void *context;
} cgt_ruleset;

// `ruleset` is copied, and may be NULL. The store must outlive the calculator.
cgt_calculator *cgt_calculator_new(cgt_store *store, const cgt_ruleset *ruleset);
void cgt_calculator_free(cgt_calculator *calculator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cgt_calculator, cgt_calculator_free)

// A calculator with the same variables in another store. NULL if that store's budget runs out.
cgt_calculator *cgt_calculator_copy(const cgt_calculator *calculator, cgt_store *store);

// Takes any bytes. A failure changes no variable; unless it is the budget's, its message starts
// "column 7: ". The caller clears the answer.
bool cgt_calculate(cgt_calculator *calculator, const char *text, size_t length, cgt_answer *answer,
                   GError **error);

// As cgt_calculate(), where only a game will do.
cgt_game cgt_calculate_game(cgt_calculator *calculator, const char *text, GError **error);

// The column of the last failure, in characters from 1; or 0.
size_t cgt_calculator_column(const cgt_calculator *calculator);

// If the last expression was worked out and held a value that looks like a product or a power, such
// as 2*3, a sentence on how that was read. Otherwise NULL.
const char *cgt_calculator_remark(const cgt_calculator *calculator);

void cgt_calculator_set(cgt_calculator *calculator, const char *name, const cgt_answer *answer);

// NULL if it is not set.
const cgt_answer *cgt_calculator_get(const cgt_calculator *calculator, const char *name);

// The variables' names, sorted. The caller frees the list with g_list_free().
GList *cgt_calculator_names(const cgt_calculator *calculator);
