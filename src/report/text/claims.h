// What verify prints. The caller frees each string with g_free().
#pragma once

#include "src/verify/verify.h"

#include <jansson.h>

typedef struct {
    size_t by_finding[AMZ_SKIPPED + 1];
} amz_claim_totals;

char *amz_claims_heading(const char *name, const amz_claim_file *claims);
char *amz_claim_text(const amz_file_claim *claim, const amz_claim_result *result);
char *amz_claim_totals_text(const amz_claim_totals *totals);

// `name` must be valid UTF-8.
json_t *amz_claim_json(const char *name, const amz_file_claim *claim,
                       const amz_claim_result *result);
