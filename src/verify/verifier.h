// What claims are checked with.
#pragma once

#include "src/sum/analyser.h"

typedef struct {
    amz_analyser *analyser;
    cgt_limit limit;     // which the caller has entered
    bool full;           // whether to check the long claims
    const char *checker; // the path of amazons-check
} amz_verifier;
