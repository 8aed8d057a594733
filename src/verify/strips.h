// Claims about the patterns in the tables of open strips, which papers/berlekamp.md states.
#pragma once

#include "src/verify/kinds.h"

typedef enum {
    CLAIM_STRIP_STOP,
    CLAIM_STRIP_EVEN,
    CLAIM_STRIP_MEAN,
    CLAIM_STRIP_NEIGHBOURS
} claim_strip_pattern;

// The kind's variant is a pattern. Of the strips that fit the subject's frame and that the pattern
// covers, it counts those that follow it: "75 of 75".
claim_answer claim_strips(const claim_subject *subject, const claim_kind *kind, GError **error);
