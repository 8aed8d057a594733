#include "cgt/support/limit.h"

#define OPEN_ENDED_SECONDS 3600.0

// A longer time is as good as none, and might overflow a clock.
#define MOST_SECONDS 1e9

static cgt_limit with_seconds(cgt_limit limit, double seconds)
{
    if (seconds < MOST_SECONDS) {
        int64_t end = g_get_monotonic_time() + (int64_t)(MAX(seconds, 0) * G_USEC_PER_SEC);
        limit.deadline = MIN(limit.deadline, end);
    }
    return limit;
}

cgt_limit cgt_limit_nodes(cgt_limit limit, uint64_t nodes)
{
    uint64_t now = cgt_budget_nodes(limit.budget);
    if (now < limit.last_node && nodes < limit.last_node - now)
        limit.last_node = now + nodes;
    return limit;
}

cgt_limit cgt_limit_allow(cgt_limit limit, cgt_allowance allowance)
{
    bool timed = allowance.seconds > 0;
    limit.by_nodes = allowance.nodes && (!timed || (double)allowance.nodes <=
                                                       allowance.seconds * CGT_NODES_PER_SECOND);
    if (allowance.nodes)
        limit = cgt_limit_nodes(limit, allowance.nodes);
    return timed ? with_seconds(limit, allowance.seconds) : limit;
}

double cgt_limit_left(cgt_limit limit)
{
    if (limit.by_nodes) {
        uint64_t now = cgt_budget_nodes(limit.budget);
        return now < limit.last_node ? (double)(limit.last_node - now) / CGT_NODES_PER_SECOND : 0;
    }
    if (limit.deadline == CGT_NO_DEADLINE)
        return OPEN_ENDED_SECONDS;
    int64_t left = limit.deadline - g_get_monotonic_time();
    return (double)MAX(left, 0) / G_USEC_PER_SEC;
}

cgt_limit cgt_limit_within(cgt_limit limit, double seconds)
{
    if (!limit.by_nodes)
        return with_seconds(limit, seconds);
    return seconds < MOST_SECONDS
               ? cgt_limit_nodes(limit, (uint64_t)(MAX(seconds, 0) * CGT_NODES_PER_SECOND))
               : limit;
}

cgt_limit cgt_limit_share(cgt_limit limit, double share_of_left)
{
    return share_of_left < 1 ? cgt_limit_within(limit, cgt_limit_left(limit) * share_of_left)
                             : limit;
}

cgt_limit cgt_limit_memory_share(cgt_limit limit, double share_of_left)
{
    size_t used = cgt_budget_memory_used(limit.budget);
    if (used < limit.memory)
        limit.memory = used + (size_t)((double)(limit.memory - used) * share_of_left);
    return limit;
}
