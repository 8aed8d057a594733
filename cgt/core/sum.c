#include "cgt/core/intern.h"
#include "cgt/core/list.h"
#include "cgt/core/number.h"

static cgt_game add_at(cgt_store *store, cgt_game a, cgt_game b, size_t depth);

// Adds `other` to each Left option of `game`. False if the budget runs out.
static bool add_options(cgt_store *store, cgt_game game, cgt_game other, cgt_buffer *sums,
                        size_t depth)
{
    bool translating = cgt_is_number(store, other);
    size_t count = cgt_is_number(store, game) ? 0 : cgt_option_count(store, game, CGT_LEFT);
    for (size_t i = 0; i < count; i++) {
        cgt_game sum = add_at(store, cgt_option(store, game, CGT_LEFT, i), other, depth + 1);
        if (!sum)
            return false;
        if (translating)
            cgt_buffer_push(sums, sum);
        else
            cgt_keep_best(store, sums, sum);
    }
    return true;
}

static cgt_game add_by_options(cgt_store *store, cgt_game a, cgt_game b, size_t depth)
{
    cgt_buffer sums[2];
    bool ok = cgt_budget_ok_at(store->budget, depth);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        cgt_game first = cgt_seen_by(a, side), second = cgt_seen_by(b, side);
        cgt_buffer_init(&sums[side]);
        ok = ok && add_options(store, first, second, &sums[side], depth) &&
             add_options(store, second, first, &sums[side], depth);
    }
    const cgt_list options[2] = {cgt_buffer_list(&sums[0]), cgt_buffer_list(&sums[1])};
    cgt_game sum = CGT_NONE;
    // By the number translation theorem, adding a number keeps a form canonical.
    if (ok && (cgt_is_number(store, a) || cgt_is_number(store, b)))
        sum = cgt_store_form(store, options);
    else if (ok)
        sum = cgt_make_from_best(store, options);
    cgt_buffer_clear(&sums[0]);
    cgt_buffer_clear(&sums[1]);
    return sum;
}

static cgt_game add_at(cgt_store *store, cgt_game a, cgt_game b, size_t depth)
{
    if (a == CGT_ZERO || b == CGT_ZERO)
        return a == CGT_ZERO ? b : a;
    if (a == cgt_flip(b))
        return CGT_ZERO;
    cgt_nus x, y;
    if (cgt_as_nus(store, a, &x) && cgt_as_nus(store, b, &y) && ABS(x.ups + y.ups) <= CGT_MAX_UPS)
        return cgt_from_nus(store, (cgt_nus){cgt_number_add(store, x.number, y.number),
                                             x.ups + y.ups, x.nimber ^ y.nimber});

    // One entry serves a + b, b + a and their negatives.
    cgt_game low = MIN(a, b), high = MAX(a, b);
    cgt_side view = (cgt_side)((low & 2 ? high : low) & 1);
    const uint32_t words[] = {cgt_seen_by(low, view), cgt_seen_by(high, view)};
    cgt_key key = cgt_key_of(words, G_N_ELEMENTS(words));
    cgt_ref known = cgt_pool_find(&store->sums, key);
    if (known)
        return cgt_seen_by(*(const cgt_game *)cgt_pool_at(&store->sums, known), view);
    cgt_game sum = add_by_options(store, words[0], words[1], depth);
    if (!sum)
        return CGT_NONE;
    cgt_pool_add(&store->sums, key, &sum);
    return cgt_seen_by(sum, view);
}

cgt_game cgt_add(cgt_store *store, cgt_game a, cgt_game b)
{
    return a == CGT_NONE || b == CGT_NONE ? CGT_NONE : add_at(store, a, b, 0);
}

cgt_game cgt_subtract(cgt_store *store, cgt_game a, cgt_game b)
{
    return cgt_add(store, a, cgt_negate(b));
}
