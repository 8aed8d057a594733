// Counts of the positions in a canonical form. Numbers and nimbers are counted by formula, since
// their followers may be far too many to visit.
#include "cgt/operators/operators.h"

#include "cgt/core/number.h"
#include "cgt/core/walk.h"

// ---- Followers

typedef struct {
    GArray *numbers;  // of cgt_game: each x for which some x + *n is a follower
    cgt_memo nimbers; // from such an x to 1 more than the largest n
    int64_t others;   // the followers that are not numbers
} follower_tally;

static cgt_game tally_number_and_nimber(cgt_store *store, void *context, cgt_game game)
{
    follower_tally *tally = context;
    cgt_nus parts;
    if (!cgt_as_nus(store, game, &parts) || parts.ups)
        return CGT_NONE;
    uint32_t known = cgt_memo_get(&tally->nimbers, parts.number);
    if (!known)
        g_array_append_val(tally->numbers, parts.number);
    if (parts.nimber >= known) {
        tally->others += parts.nimber - (known ? known - 1 : 0);
        cgt_memo_set(&tally->nimbers, parts.number, parts.nimber + 1);
    }
    return game;
}

static cgt_game tally_other(cgt_store *store, void *context, cgt_game game, GArray *const images[2])
{
    (void)store;
    (void)images;
    ((follower_tally *)context)->others++;
    return game;
}

static int compare_numbers(const void *a, const void *b, void *store)
{
    return cgt_number_compare(store, *(const cgt_game *)a, *(const cgt_game *)b);
}

// A number's followers are its path from 0 in the tree of numbers. Taken in order, each path is new
// below the simplest number between its end and that of the last.
static cgt_game count_numbers(cgt_store *store, GArray *numbers)
{
    g_array_sort_with_data(numbers, compare_numbers, store);
    const cgt_game *all = (const void *)numbers->data;
    cgt_game count = cgt_number_add(store, cgt_birthday(store, all[0]), cgt_integer(store, 1));
    for (guint i = 1; i < numbers->len; i++) {
        if (!cgt_budget_ok(cgt_store_budget(store)))
            return CGT_NONE;
        cgt_game fork = cgt_simplest_number(store, (cgt_endpoint){all[i - 1], true},
                                            (cgt_endpoint){all[i], true});
        count = cgt_number_add(store, count, cgt_birthday(store, all[i]));
        count = cgt_number_add(store, count, cgt_negate(cgt_birthday(store, fork)));
    }
    return count;
}

cgt_game cgt_follower_count(cgt_store *store, cgt_game game)
{
    if (game == CGT_NONE)
        return CGT_NONE;
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(cgt_game));
    follower_tally tally = {numbers, {.budget = cgt_store_budget(store)}, 0};
    cgt_game walked =
        cgt_apply_rule(store, game, (cgt_rule){tally_number_and_nimber, tally_other}, &tally);
    cgt_memo_clear(&tally.nimbers);
    if (walked == CGT_NONE)
        return CGT_NONE;
    return cgt_add(store, count_numbers(store, numbers), cgt_integer(store, tally.others));
}

// ---- Stops

// *n has 2 * 3^(n-1). Each up adds one and toggles a star, and a chain of them ends at a nimber or
// at ^*, which has 4.
static cgt_game stops_if_nus(cgt_store *store, void *context, cgt_game game)
{
    (void)context;
    cgt_nus parts;
    if (!cgt_as_nus(store, game, &parts))
        return CGT_NONE;
    uint32_t ups = (uint32_t)ABS(parts.ups), last_nimber = parts.nimber ^ (ups & 1);
    if (!last_nimber)
        return cgt_integer(store, ups ? ups + 3 : 1);
    mpq_t value;
    mpq_init(value);
    mpz_ui_pow_ui(mpq_numref(value), 3, last_nimber - 1);
    mpz_mul_ui(mpq_numref(value), mpq_numref(value), 2);
    mpz_add_ui(mpq_numref(value), mpq_numref(value), ups);
    cgt_game count = cgt_from_mpq(store, value);
    mpq_clear(value);
    return count;
}

static cgt_game add_stops(cgt_store *store, void *context, cgt_game game, GArray *const images[2])
{
    (void)context;
    (void)game;
    cgt_game count = CGT_ZERO;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        for (guint i = 0; i < images[side]->len; i++)
            count = cgt_number_add(store, count, g_array_index(images[side], cgt_game, i));
    return count;
}

cgt_game cgt_stop_count(cgt_store *store, cgt_game game)
{
    if (game == CGT_NONE)
        return CGT_NONE;
    return cgt_apply_rule(store, game, (cgt_rule){stops_if_nus, add_stops}, NULL);
}
