// An expression as steps for a stack. All of it is parsed before any of it is worked out, so that
// a slip at its end costs no time.
#pragma once

#include "cgt/calculator/methods.h"
#include "cgt/core/form.h"

typedef enum {
    CGT_STEP_ATOM,        // pushes `atom`
    CGT_STEP_LOAD,        // pushes the variable `text`
    CGT_STEP_STORE,       // sets the variable `text` to the top
    CGT_STEP_POSITION,    // pushes the value of the position `text`
    CGT_STEP_DROP,        // pops
    CGT_STEP_METHOD,      // applies `method` to its operands
    CGT_STEP_COMPARE,     // counts[0] has a bit for each cgt_order that makes it true
    CGT_STEP_BRACES,      // makes a game of counts[side] options on each side
    CGT_STEP_SET,         // makes a set of counts[0] games
    CGT_STEP_UPTIMAL,     // makes an uptimal of counts[0] terms
    CGT_STEP_THERMOGRAPH, // makes a thermograph of counts[side] coordinates for each wall
} cgt_step_kind;

typedef struct {
    cgt_step_kind kind;
    const char *source; // its place in the text, for messages
    union {
        cgt_form atom;
        const char *text;
        const cgt_method *method;
        size_t counts[2];
    };
} cgt_step;

typedef struct {
    GArray *steps; // of cgt_step
    GStringChunk *texts;
    char *remark; // how the first form such as 2*3 or 2^3 was read, or NULL
    cgt_budget *budget;
    size_t charged;
} cgt_program;

// `text` must be valid UTF-8, and outlive the program. `ruleset` names the function that takes a
// position, or is NULL. On failure, `fault` is set to the place in the text. Clear the program
// either way.
bool cgt_parse(cgt_program *program, cgt_store *store, const char *text, const char *ruleset,
               const char **fault, GError **error);

void cgt_program_clear(cgt_program *program);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cgt_program, cgt_program_clear)
