// Multiples by a count of any size, which are either found or refused without a long calculation.
#include "cgt/operators/operators.h"

#include "cgt/core/number.h"
#include "cgt/support/limit.h"

// The work that is spent on learning whether copies cancel.
enum { MOST_DOUBLINGS = 4, DOUBLING_NODES = 500000 };

// How many copies add up to 0, or else 0. The order of a short game is a power of two, if finite.
static int order_of(cgt_store *store, cgt_game game)
{
    cgt_scope scope =
        cgt_enter(cgt_limit_nodes(cgt_budget_limit(cgt_store_budget(store)), DOUBLING_NODES));
    int doublings = 0;
    // Copies of a positive or a negative game never cancel.
    for (; doublings < MOST_DOUBLINGS && game != CGT_NONE && cgt_outcome(store, game) == 'N';
         doublings++)
        game = cgt_add(store, game, game);
    cgt_leave(scope);
    return game == CGT_ZERO ? 1 << doublings : 0;
}

static int64_t remainder_of(const cgt_store *store, cgt_game integer, int divisor)
{
    mpq_t value;
    mpq_init(value);
    cgt_to_mpq(store, integer, value);
    unsigned long remainder = mpz_fdiv_ui(mpq_numref(value), (unsigned long)divisor);
    mpq_clear(value);
    return (int64_t)remainder;
}

// A count within the limit that gives the same multiple of a game of mean 0, or CGT_NONE.
static cgt_game reduce_count(cgt_store *store, cgt_game game, cgt_game count)
{
    cgt_nus parts;
    int64_t most = CGT_MAX_COPIES, copies;
    if (cgt_as_nus(store, game, &parts) && parts.ups)
        most = CGT_MAX_UPS / ABS(parts.ups);
    if (cgt_as_int64(store, count, &copies) && copies >= -most && copies <= most)
        return count;
    int order = order_of(store, game);
    return order ? cgt_integer(store, remainder_of(store, count, order)) : CGT_NONE;
}

cgt_game cgt_copies(cgt_thermometer *thermometer, cgt_game game, cgt_game count, GError **error)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    cgt_nus parts;
    bool is_nus = cgt_as_nus(store, game, &parts);
    // The mean is multiplied apart, since the rest may cancel.
    cgt_game mean = is_nus ? parts.number : cgt_mean(thermometer, game);
    cgt_game rest = cgt_subtract(store, game, mean);
    if (rest == CGT_NONE || count == CGT_NONE)
        return CGT_NONE;
    cgt_game few = reduce_count(store, rest, count);
    if (few != CGT_NONE) {
        cgt_game number = cgt_conway_product(store, count, mean, error);
        return number ? cgt_add(store, number, cgt_multiple(store, rest, few)) : CGT_NONE;
    }
    if (!cgt_budget_ok(cgt_store_budget(store)))
        return CGT_NONE;
    if (is_nus)
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the result is past the limit of %d ups",
                    CGT_MAX_UPS);
    else
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "this is past the limit of %d copies, for a game whose copies are not soon "
                    "seen to add up to a number",
                    CGT_MAX_COPIES);
    return CGT_NONE;
}
