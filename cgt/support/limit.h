// Shares a limit out among the steps of a job. Each result ends no later than the limit given.
//
// Schedules are written in seconds. Under a limit on nodes they run on a clock that counts nodes,
// so that the same question on one thread always gets the same answer.
#pragma once

#include "cgt/support/budget.h"

// The pace of that clock, which is about that of one core.
#define CGT_NODES_PER_SECOND 2e6

// How much work a job may do. 0 is no limit.
typedef struct {
    double seconds;
    uint64_t nodes;
} cgt_allowance;

// The allowance, from now. It is shared out by whichever of its two parts should end first.
cgt_limit cgt_limit_allow(cgt_limit limit, cgt_allowance allowance);

// In seconds. A job with no end counts as one of an hour.
double cgt_limit_left(cgt_limit limit);

cgt_limit cgt_limit_within(cgt_limit limit, double seconds);
cgt_limit cgt_limit_share(cgt_limit limit, double share_of_left);
cgt_limit cgt_limit_nodes(cgt_limit limit, uint64_t nodes);
cgt_limit cgt_limit_memory_share(cgt_limit limit, double share_of_left);

static inline bool cgt_limit_has_end(cgt_limit limit)
{
    return limit.deadline != CGT_NO_DEADLINE || limit.last_node != CGT_NO_LAST_NODE;
}

static inline bool cgt_limit_is_spent(cgt_limit limit)
{
    return cgt_limit_stop(limit) != CGT_RUNNING;
}

// Whether a step ended only because its turn did, and would go on in a longer one.
static inline bool cgt_turn_ran_out(cgt_stop stop)
{
    return stop == CGT_OUT_OF_TIME || stop == CGT_OUT_OF_NODES;
}
