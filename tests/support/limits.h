// Limits that are already reached.
#pragma once

#include "cgt/support/budget.h"

static inline cgt_limit out_of_time(cgt_budget *budget)
{
    cgt_limit limit = cgt_no_limit(budget);
    limit.deadline = 0;
    return limit;
}

static inline cgt_limit cancelled(cgt_budget *budget)
{
    static const atomic_bool yes = true;
    cgt_limit limit = cgt_no_limit(budget);
    limit.cancelled = &yes;
    return limit;
}
