// Recomputes claims.
#pragma once

#include "src/verify/claims.h"
#include "src/verify/verifier.h"

typedef enum {
    AMZ_REPRODUCED,
    AMZ_KNOWN_DIFFERENCE, // it differs, and our result is the one that the file records
    AMZ_FALSE_CLAIM,      // it differs in any other way, or our recorded result has changed
    AMZ_SKIPPED,
} amz_finding;

typedef struct {
    amz_finding finding;
    char *computed; // NULL if it was skipped
    char *reason;   // why it was skipped, or NULL
    cgt_stop stop;  // what it ran out of, or CGT_RUNNING
} amz_claim_result;

void amz_claim_result_clear(amz_claim_result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_claim_result, amz_claim_result_clear)

// Whether every claim can be read. It computes none of them. The error names the line.
bool amz_claims_validate(const amz_verifier *verifier, const amz_claim_file *file, GError **error);

// A spent budget skips the claim; only bad input is an error.
bool amz_claim_check(const amz_verifier *verifier, const amz_claim_file *file,
                     const amz_file_claim *claim, amz_claim_result *result, GError **error);
