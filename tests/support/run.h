// Runs the built command, $AMAZONS, from the top of the source tree, $SOURCE_DIR.
#pragma once

#include "tests/support/testing.h"

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

typedef struct {
    int status; // the exit status, or 128 plus the signal
    char *out, *err;
} run_result;

void run_result_free(run_result *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(run_result, run_result_free)

// `input` is its standard input, or NULL for none. `words` ends with NULL.
run_result *run_amazons(const char *input, const char *const *words);

// g_autoptr(run_result) result = RUN(NULL, "value", "x..|o..");
#define RUN(input, ...) run_amazons(input, (const char *const[]){__VA_ARGS__, NULL})

// Runs a line of sh, in which `amazons` is the built command.
run_result *run_shell(const char *input, const char *script);

// False for a build with a sanitizer, which maps terabytes as it starts.
bool runs_under_ulimit(void);

// Line `index` of standard output, from 0. The caller frees it with json_decref().
json_t *run_json(const run_result *result, size_t index);

// Status 2, nothing on stdout, and one line on stderr that holds `part`.
void assert_refused(const run_result *result, const char *part);

void assert_contains(const char *text, const char *part);

// A new temporary folder, and its removal with everything in it (which also frees the name).
char *scratch_new(void);
void scratch_remove(char *folder);
