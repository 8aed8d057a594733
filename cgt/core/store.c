#include "cgt/core/store.h"

#define FIRST_COMPARISONS 4096
#define MAX_COMPARISONS ((size_t)1 << 26)

// One new node in about this many checks whether the cache of comparisons should grow.
#define GROWTH_CHECK 1024

cgt_store *cgt_store_new(cgt_budget *budget)
{
    cgt_store *store = cgt_budget_alloc(budget, sizeof *store);
    store->budget = budget;
    atomic_init(&store->comparisons, cgt_slots_new(budget, FIRST_COMPARISONS, NULL));
    pthread_mutex_init(&store->growing, NULL);
    cgt_pool_init(&store->nodes, budget, CGT_NODE_PAYLOAD, sizeof(cgt_node) + sizeof(uint64_t));
    cgt_pool_init(&store->sums, budget, sizeof(cgt_game), 0);
    cgt_pool_init(&store->costly_comparisons, budget, sizeof(uint32_t), 0);

    cgt_node *zero = cgt_pool_at(&store->nodes, 0);
    zero->floors = cgt_floors_of_nus(0, 0, 0, 0);
    zero->remote_nimber = 2;
    zero->count[1] = CGT_WORD;
    return store;
}

void cgt_store_free(cgt_store *store)
{
    if (!store)
        return;
    cgt_pool_clear(&store->nodes);
    cgt_pool_clear(&store->sums);
    cgt_pool_clear(&store->costly_comparisons);
    cgt_slots_free(store->budget, store->comparisons);
    pthread_mutex_destroy(&store->growing);
    cgt_budget_release(store->budget, store, sizeof *store);
}

cgt_budget *cgt_store_budget(const cgt_store *store)
{
    return store->budget;
}

size_t cgt_store_size(const cgt_store *store)
{
    return cgt_pool_size(&store->nodes) + 1;
}

static void grow_comparisons(cgt_store *store)
{
    if (pthread_mutex_trylock(&store->growing) != 0)
        return;
    cgt_slots *old = store->comparisons;
    size_t count = 4 * (old->mask + 1);
    bool is_due = cgt_store_size(store) > old->mask && count <= MAX_COMPARISONS &&
                  count * sizeof(uint64_t) < cgt_budget_memory_left(store->budget) / 4;
    cgt_slots *larger = is_due ? cgt_slots_try_new(store->budget, count, old) : NULL;
    if (larger) {
        store->comparisons = larger;
        cgt_slots_retire(store->budget, old);
    }
    pthread_mutex_unlock(&store->growing);
}

cgt_game cgt_store_add(cgt_store *store, cgt_key key, const cgt_node *payload, bool own_negative)
{
    if (key.hash % GROWTH_CHECK == 0)
        grow_comparisons(store);
    return cgt_pool_add(&store->nodes, key, payload) << 2 | (uint32_t)own_negative << 1;
}
