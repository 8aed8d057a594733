#include "cgt/core/compare.h"

#include "cgt/core/list.h"
#include "cgt/core/number.h"

// A cached word is a scrambled pair of handles. Its two lowest bits are implied by its place, so
// they are free to say that it is in use and what the answer was, and the key is still whole.
#define IN_USE 2
#define HOLDS 1

// The cache forgets, and forgetting can make a comparison take exponential time. So an answer that
// took more work than this, in options looked at, is kept for good.
#define COSTLY_WORK 2000
#define IMPLICIT_OPTION_WORK 100

typedef struct {
    cgt_store *store;
    size_t work;
} comparison;

static uint64_t scramble_pair(cgt_game a, cgt_game b)
{
    uint64_t key = (uint64_t)MIN(a, b) << 32 | MAX(a, b);
    key *= UINT64_C(0x9e3779b97f4a7c15); // both steps can be undone
    return key ^ key >> 32;
}

static bool nus_leq(const cgt_store *store, cgt_nus a, cgt_nus b)
{
    if (a.number != b.number)
        return cgt_number_compare(store, a.number, b.number) < 0;
    uint32_t nimber = a.nimber ^ b.nimber;
    return b.ups - a.ups > (nimber == 1) || (a.ups == b.ups && !nimber);
}

static bool leq_by_search(comparison *self, cgt_game a, cgt_game b);

// Whether b <= some game in the list.
static inline bool is_reached(comparison *self, cgt_game b, cgt_list games)
{
    cgt_floors floors = cgt_floors_of(self->store, b);
    self->work += games.count;
    for (size_t i = 0; i < games.count; i++) {
        cgt_game game = games.games[i];
        cgt_floors its_floors = cgt_floors_of(self->store, game);
        if (!cgt_floors_refute(floors, its_floors) &&
            (b == game || cgt_floors_prove(floors, its_floors) || leq_by_search(self, b, game)))
            return true;
    }
    return false;
}

// Out of line, so that the buffer does not deepen the recursion over forms.
static G_GNUC_NO_INLINE bool is_reached_from_nus(comparison *self, cgt_game b, cgt_game a)
{
    cgt_buffer spare;
    cgt_buffer_init(&spare);
    bool reached = is_reached(self, b, cgt_playable_options(self->store, a, &spare));
    self->work += (size_t)spare.count * IMPLICIT_OPTION_WORK;
    cgt_buffer_clear(&spare);
    return reached;
}

// Whether b <= some Left option of a.
static inline bool is_reached_from(comparison *self, cgt_game b, cgt_game a)
{
    const cgt_node *node = cgt_node_of(self->store, a);
    if (cgt_node_kind(node) != CGT_FORM)
        return is_reached_from_nus(self, b, a);
    return is_reached(self, b, cgt_form_options(node, a));
}

static bool leq_uncached(comparison *self, cgt_game a, cgt_game b, uint64_t pair)
{
    cgt_pool *costly = &self->store->costly_comparisons;
    const uint32_t words[] = {(uint32_t)pair, (uint32_t)(pair >> 32)};
    cgt_key key = {words, G_N_ELEMENTS(words), pair};
    cgt_ref known = cgt_pool_find(costly, key);
    if (known)
        return *(const uint32_t *)cgt_pool_at(costly, known);
    size_t before = self->work;
    uint32_t holds =
        !is_reached_from(self, b, a) && !is_reached_from(self, cgt_flip(a), cgt_flip(b));
    if (self->work - before > COSTLY_WORK) {
        cgt_pool_add(costly, key, &holds);
        self->work = before; // it will not be done again
    }
    return holds;
}

static bool leq_by_options(comparison *self, cgt_game a, cgt_game b)
{
    uint64_t key = scramble_pair(cgt_flip(a), b);
    const cgt_slots *cache = atomic_load_explicit(&self->store->comparisons, memory_order_acquire);
    _Atomic uint64_t *slot = &cache->words[key & cache->mask];
    uint64_t word = atomic_load_explicit(slot, memory_order_relaxed);
    if ((word | HOLDS) == (key | IN_USE | HOLDS))
        return word & HOLDS;
    bool holds = leq_uncached(self, a, b, key);
    atomic_store_explicit(slot, ((key | IN_USE) & ~(uint64_t)HOLDS) | holds, memory_order_relaxed);
    return holds;
}

// All remote stars compare with a game alike, so the smallest stands in for the rest.
static bool nus_leq_form(comparison *self, cgt_game nus, cgt_nus parts, cgt_game form)
{
    cgt_store *store = self->store;
    int order = cgt_number_compare(store, parts.number, cgt_stop_of(store, form, CGT_RIGHT));
    if (order != 0)
        return order < 0;
    uint32_t remote = cgt_node_of(store, form)->remote_nimber;
    if (parts.nimber > remote)
        nus = cgt_from_nus(store, (cgt_nus){parts.number, parts.ups, remote});
    return leq_by_options(self, nus, form);
}

static G_GNUC_NO_INLINE bool leq_with_nus(comparison *self, cgt_game a, cgt_game b)
{
    cgt_nus first, second;
    if (!cgt_as_nus(self->store, a, &first))
        return leq_with_nus(self, cgt_flip(b), cgt_flip(a));
    if (cgt_as_nus(self->store, b, &second))
        return nus_leq(self->store, first, second);
    return nus_leq_form(self, a, first, b);
}

static bool leq_by_search(comparison *self, cgt_game a, cgt_game b)
{
    if (cgt_node_kind(cgt_node_of(self->store, a)) == CGT_FORM &&
        cgt_node_kind(cgt_node_of(self->store, b)) == CGT_FORM)
        return leq_by_options(self, a, b);
    return leq_with_nus(self, a, b);
}

bool cgt_leq_by_search(cgt_store *store, cgt_game a, cgt_game b)
{
    return leq_by_search(&(comparison){store, 0}, a, b);
}

bool cgt_leq(cgt_store *store, cgt_game a, cgt_game b)
{
    return a != CGT_NONE && b != CGT_NONE &&
           cgt_leq_given(store, a, cgt_floors_of(store, a), b, cgt_floors_of(store, b));
}

cgt_order cgt_compare(cgt_store *store, cgt_game a, cgt_game b)
{
    if (a == b)
        return CGT_EQUAL;
    if (cgt_leq(store, a, b))
        return CGT_LESS;
    return cgt_leq(store, b, a) ? CGT_GREATER : CGT_CONFUSED;
}

char cgt_outcome(cgt_store *store, cgt_game game)
{
    static const char OUTCOMES[] = {
        [CGT_EQUAL] = 'P', [CGT_LESS] = 'R', [CGT_GREATER] = 'L', [CGT_CONFUSED] = 'N'};
    return OUTCOMES[cgt_compare(store, game, CGT_ZERO)];
}

void cgt_keep_best(cgt_store *store, cgt_buffer *best, cgt_game option)
{
    cgt_floors floors = cgt_floors_of(store, option);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < best->count; i++) {
        cgt_game rival = best->games[i];
        cgt_floors rival_floors = cgt_floors_of(store, rival);
        // An option that has beaten one rival cannot lose to another, or the list was not pruned.
        if (kept == i && cgt_leq_given(store, option, floors, rival, rival_floors))
            return;
        if (!cgt_leq_given(store, rival, rival_floors, option, floors))
            best->games[kept++] = rival;
    }
    best->count = kept;
    cgt_buffer_push(best, option);
}
