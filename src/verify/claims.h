// Files of claims, a line each: kind, subject and expected result (papers/README.md).
#pragma once

#include "cgt/support/error.h"

#include <stdbool.h>

// The strings are valid UTF-8, and are the user's: escape them on the way out.
typedef struct {
    size_t line;
    char *kind; // in lower case
    char *subject, *expected;
    char *label; // such as "figure 4", or NULL
    char *known; // our own result, where it is known to differ; or NULL
    char *why;   // what may explain that difference, or NULL
    bool is_long;
} amz_file_claim;

typedef struct {
    char *source;        // the citation, or NULL
    GPtrArray *notes;    // of char *
    GHashTable *classes; // from a name to a GPtrArray of the texts of its classes
    GPtrArray *claims;   // of amz_file_claim
} amz_claim_file;

// Checks only the layout. The error names the line.
amz_claim_file *amz_claims_read(const char *text, size_t length, GError **error);
void amz_claims_free(amz_claim_file *claims);
