#include "src/proof/worker.h"

#define POLL_INTERVAL 512

void amz_poll(amz_worker *worker)
{
    worker->next_poll = MIN(worker->work + POLL_INTERVAL, worker->work_limit);
    worker->shared->nodes += worker->counters.nodes - worker->nodes_told;
    worker->nodes_told = worker->counters.nodes;
    bool ok = cgt_budget_spend(worker->shared->budget, worker->work - worker->work_told);
    worker->work_told = worker->work;
    worker->stopped |= !ok || worker->work >= worker->work_limit || worker->shared->finished;
}

_Atomic uint64_t *amz_reserve(amz_shared *shared, const amz_key *key)
{
    uint64_t hash = amz_key_hash(key);
    _Atomic uint64_t *slot = &shared->reservations[hash % AMZ_RESERVATIONS];
    return atomic_exchange(slot, hash) == hash ? NULL : slot;
}
