// Conway products and ordinal sums. Both depend on the forms of their arguments, and take the
// canonical ones.
#include "cgt/operators/operators.h"

#include "cgt/core/number.h"
#include "cgt/core/walk.h"

// Of a power of ten with CGT_MAX_DIGITS digits, rounded down.
#define MAX_BITS ((size_t)(CGT_MAX_DIGITS * 3.3219))

typedef struct {
    cgt_store *store;
    cgt_memo products;
    bool too_long;
} multiplier;

static bool as_nimber(const cgt_store *store, cgt_game game, uint32_t *nimber)
{
    cgt_nus parts;
    if (!cgt_as_nus(store, game, &parts))
        return false;
    *nimber = parts.nimber;
    return parts.number == CGT_ZERO && !parts.ups;
}

// Of numbers with `bits` bits, a power of two. A Fermat 2-power F squares to F + F/2.
static uint32_t nim_product(uint32_t a, uint32_t b, unsigned bits)
{
    if (bits == 1)
        return a & b;
    unsigned half = bits / 2;
    uint32_t mask = (1U << half) - 1;
    uint32_t low = nim_product(a & mask, b & mask, half);
    uint32_t high = nim_product(a >> half, b >> half, half);
    uint32_t cross = nim_product((a ^ a >> half) & mask, (b ^ b >> half) & mask, half);
    return (cross ^ low) << half | (low ^ nim_product(high, 1U << (half - 1), half));
}

static bool is_too_long(const cgt_store *store, cgt_game number)
{
    mpq_t value;
    mpq_init(value);
    cgt_to_mpq(store, number, value);
    size_t bits = MAX(mpz_sizeinbase(mpq_numref(value), 2), mpz_sizeinbase(mpq_denref(value), 2));
    mpq_clear(value);
    return bits > MAX_BITS;
}

static cgt_game multiply(multiplier *job, cgt_game a, cgt_game b, size_t depth);

// Adds a'b + ab' - a'b' for each option a' of one side of a, and b' of one side of b.
static bool add_cross_terms(multiplier *job, GArray *options, const cgt_game factors[2],
                            const cgt_side sides[2], size_t depth)
{
    cgt_store *store = job->store;
    cgt_game a = factors[0], b = factors[1];
    for (size_t i = cgt_option_count(store, a, sides[0]); i-- > 0;) {
        for (size_t j = cgt_option_count(store, b, sides[1]); j-- > 0;) {
            cgt_game a_option = cgt_option(store, a, sides[0], i);
            cgt_game b_option = cgt_option(store, b, sides[1], j);
            cgt_game term = multiply(job, a_option, b, depth);
            term = cgt_subtract(store, term, multiply(job, a_option, b_option, depth));
            term = cgt_add(store, term, multiply(job, a, b_option, depth));
            if (term == CGT_NONE)
                return false;
            g_array_append_val(options, term);
        }
    }
    return true;
}

static cgt_game multiply_forms(multiplier *job, cgt_game a, cgt_game b, size_t depth)
{
    g_autoptr(GArray) left = g_array_new(false, false, sizeof(cgt_game));
    g_autoptr(GArray) right = g_array_new(false, false, sizeof(cgt_game));
    for (cgt_side first = CGT_LEFT; first <= CGT_RIGHT; first++)
        for (cgt_side second = CGT_LEFT; second <= CGT_RIGHT; second++)
            if (!add_cross_terms(job, first == second ? left : right, (cgt_game[]){a, b},
                                 (cgt_side[]){first, second}, depth + 1))
                return CGT_NONE;
    return cgt_make_from(job->store, (GArray *[]){left, right});
}

static cgt_game multiply(multiplier *job, cgt_game a, cgt_game b, size_t depth)
{
    cgt_store *store = job->store;
    if (a == CGT_NONE || b == CGT_NONE || job->too_long ||
        !cgt_budget_ok_at(job->products.budget, depth))
        return CGT_NONE;
    if (cgt_is_number(store, a) && cgt_is_number(store, b)) {
        cgt_game product = cgt_number_multiply(store, a, b);
        job->too_long = is_too_long(store, product);
        return job->too_long ? CGT_NONE : product;
    }
    if (cgt_is_integer(store, a))
        return cgt_multiple(store, b, a);
    if (cgt_is_integer(store, b))
        return cgt_multiple(store, a, b);
    uint32_t m, n;
    if (as_nimber(store, a, &m) && as_nimber(store, b, &n))
        return cgt_ups(store, 0, nim_product(m, n, 16));

    uint64_t key = cgt_memo_pair(MIN(a, b), MAX(a, b));
    cgt_game product = cgt_memo_get(&job->products, key);
    if (product == CGT_NONE) {
        product = multiply_forms(job, a, b, depth);
        cgt_memo_set(&job->products, key, product);
    }
    return product;
}

cgt_game cgt_conway_product(cgt_store *store, cgt_game a, cgt_game b, GError **error)
{
    multiplier job = {.store = store, .products = {.budget = cgt_store_budget(store)}};
    cgt_game product = multiply(&job, a, b, 0);
    cgt_memo_clear(&job.products);
    if (job.too_long)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "the product has more than the limit of %d digits", CGT_MAX_DIGITS);
    return product;
}

static cgt_game graft(cgt_store *store, void *context, cgt_game branch, GArray *const images[2])
{
    (void)branch;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        g_autoptr(GArray) roots = cgt_options(store, *(const cgt_game *)context, side);
        g_array_append_vals(images[side], roots->data, roots->len);
    }
    return cgt_make_from(store, images);
}

// The cases in which a long branch costs nothing: a stalk of one colour, or of nimbers.
static cgt_game graft_simply(cgt_store *store, void *context, cgt_game branch)
{
    cgt_game base = *(const cgt_game *)context;
    if (branch == CGT_ZERO)
        return base;
    if (cgt_is_integer(store, base) && cgt_is_number(store, branch) &&
        (cgt_number_compare(store, base, CGT_ZERO) > 0) ==
            (cgt_number_compare(store, branch, CGT_ZERO) > 0))
        return cgt_number_add(store, base, branch);
    uint32_t m, n;
    if (as_nimber(store, base, &m) && as_nimber(store, branch, &n) && m + n <= CGT_MAX_NIMBER)
        return cgt_ups(store, 0, m + n);
    return CGT_NONE;
}

cgt_game cgt_ordinal_sum(cgt_store *store, cgt_game base, cgt_game branch, GError **error)
{
    if (base == CGT_NONE || base == CGT_ZERO)
        return base == CGT_ZERO ? branch : base;
    // Each step of a stalk adds a level to the result, or a bit to its denominator.
    if (cgt_is_number(store, branch) && graft_simply(store, &base, branch) == CGT_NONE &&
        cgt_number_compare(store, cgt_birthday(store, branch),
                           cgt_integer(store, (int64_t)MAX_BITS)) > 0) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "the branch of this ordinal sum is past the limit of %zu moves", MAX_BITS);
        return CGT_NONE;
    }
    return cgt_apply_rule(store, branch, (cgt_rule){graft_simply, graft}, &base);
}
