// Cooling, and the operators that undo it: each puts a tax or a bonus on every move.
#include "cgt/operators/operators.h"

#include "cgt/core/number.h"
#include "cgt/core/walk.h"

typedef struct {
    cgt_thermometer *thermometer; // for cooling
    cgt_game unit;                // what the integer 1 becomes, for overheating
    const cgt_game *bonuses;      // each move comes once with each of these
    size_t bonus_count;
} levy;

static cgt_game pay_bonuses(cgt_store *store, void *context, cgt_game game, GArray *const images[2])
{
    (void)game;
    const levy *rule = context;
    GArray *options[2];
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        options[side] = g_array_new(false, false, sizeof(cgt_game));
        for (size_t k = 0; k < rule->bonus_count; k++) {
            cgt_game bonus = side == CGT_LEFT ? rule->bonuses[k] : cgt_negate(rule->bonuses[k]);
            for (guint i = 0; i < images[side]->len; i++) {
                cgt_game option = cgt_add(store, g_array_index(images[side], cgt_game, i), bonus);
                g_array_append_val(options[side], option);
            }
        }
    }
    cgt_game image = cgt_make_from(store, options);
    g_array_unref(options[CGT_LEFT]);
    g_array_unref(options[CGT_RIGHT]);
    return image;
}

static cgt_game mean_if_frozen(cgt_store *store, void *context, cgt_game game)
{
    const levy *rule = context;
    cgt_game temperature = cgt_temperature(rule->thermometer, game);
    if (temperature == CGT_NONE ||
        cgt_number_compare(store, cgt_negate(rule->bonuses[0]), temperature) <= 0)
        return CGT_NONE;
    return cgt_mean(rule->thermometer, game);
}

cgt_game cgt_cool(cgt_thermometer *thermometer, cgt_game game, cgt_game tax, GError **error)
{
    cgt_store *store = cgt_thermometer_store(thermometer);
    if (tax == CGT_NONE)
        return CGT_NONE;
    if (!cgt_is_number(store, tax) || cgt_number_compare(store, tax, cgt_integer(store, -1)) <= 0) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_UNDEFINED,
                    "cooling is defined only by a number greater than -1");
        return CGT_NONE;
    }
    if (tax == CGT_ZERO)
        return game;
    cgt_game bonus = cgt_negate(tax);
    levy rule = {.thermometer = thermometer, .bonuses = &bonus, .bonus_count = 1};
    return cgt_apply_rule(store, game, (cgt_rule){mean_if_frozen, pay_bonuses}, &rule);
}

cgt_game cgt_freeze(cgt_thermometer *thermometer, cgt_game game)
{
    if (cgt_is_number(cgt_thermometer_store(thermometer), game))
        return game;
    return cgt_cool(thermometer, game, cgt_temperature(thermometer, game), NULL);
}

static cgt_game same_if_number(cgt_store *store, void *context, cgt_game game)
{
    (void)context;
    return cgt_is_number(store, game) ? game : CGT_NONE;
}

cgt_game cgt_heat(cgt_store *store, cgt_game game, cgt_game by)
{
    levy rule = {.bonuses = &by, .bonus_count = 1};
    if (by == CGT_NONE)
        return CGT_NONE;
    return cgt_apply_rule(store, game, (cgt_rule){same_if_number, pay_bonuses}, &rule);
}

cgt_game cgt_multiple(cgt_store *store, cgt_game game, cgt_game count)
{
    if (game == CGT_NONE || count == CGT_NONE)
        return CGT_NONE;
    if (cgt_is_number(store, game))
        return cgt_number_multiply(store, game, count);
    mpq_t value;
    mpq_init(value);
    cgt_to_mpq(store, count, value);
    cgt_game term = mpq_sgn(value) < 0 ? cgt_negate(game) : game, sum = CGT_ZERO;
    mpq_abs(value, value);
    // Doubling keeps the number of sums in proportion to the length of the count.
    for (size_t bit = mpz_sizeinbase(mpq_numref(value), 2); bit-- > 0 && sum != CGT_NONE;) {
        sum = cgt_budget_ok(cgt_store_budget(store)) ? cgt_add(store, sum, sum) : CGT_NONE;
        if (mpz_tstbit(mpq_numref(value), bit))
            sum = cgt_add(store, sum, term);
    }
    mpq_clear(value);
    return sum;
}

static cgt_game units_if_integer(cgt_store *store, void *context, cgt_game game)
{
    const levy *rule = context;
    return cgt_is_integer(store, game) ? cgt_multiple(store, rule->unit, game) : CGT_NONE;
}

cgt_game cgt_overheat(cgt_store *store, cgt_game game, cgt_game from, cgt_game to)
{
    levy rule = {.unit = from, .bonuses = &to, .bonus_count = 1};
    if (from == CGT_NONE || to == CGT_NONE)
        return CGT_NONE;
    return cgt_apply_rule(store, game, (cgt_rule){units_if_integer, pay_bonuses}, &rule);
}

// Keeps the largest of the games, and returns the array.
static GArray *keep_maximal(cgt_store *store, GArray *games)
{
    cgt_budget *budget = cgt_store_budget(store);
    for (guint i = games->len; i-- > 0 && cgt_budget_ok(budget);) {
        const cgt_game *all = (const void *)games->data;
        for (guint j = 0; j < games->len; j++) {
            if (j != i && cgt_leq(store, all[i], all[j])) {
                g_array_remove_index_fast(games, i);
                break;
            }
        }
    }
    if (!cgt_budget_ok(budget))
        g_clear_pointer(&games, g_array_unref);
    return games;
}

GArray *cgt_incentives(cgt_store *store, cgt_game game, cgt_side side)
{
    if (game == CGT_NONE)
        return NULL;
    // Right's incentives in G are Left's in -G.
    cgt_game own = side == CGT_LEFT ? game : cgt_negate(game);
    g_autoptr(GArray) gains = cgt_options(store, own, CGT_LEFT);
    for (guint i = 0; i < gains->len; i++) {
        cgt_game *gain = &g_array_index(gains, cgt_game, i);
        *gain = cgt_subtract(store, *gain, own);
        if (*gain == CGT_NONE)
            return NULL;
    }
    return g_steal_pointer(&gains);
}

GArray *cgt_best_incentives(cgt_store *store, cgt_game game)
{
    g_autoptr(GArray) left = cgt_incentives(store, game, CGT_LEFT);
    g_autoptr(GArray) right = cgt_incentives(store, game, CGT_RIGHT);
    if (!left || !right)
        return NULL;
    g_array_append_vals(left, right->data, right->len);
    return keep_maximal(store, g_steal_pointer(&left));
}

cgt_game cgt_norton_product(cgt_store *store, cgt_game game, cgt_game unit)
{
    if (cgt_is_integer(store, game))
        return cgt_multiple(store, unit, game);
    g_autoptr(GArray) bonuses = cgt_best_incentives(store, unit);
    if (!bonuses)
        return CGT_NONE;
    cgt_add_to_each(store, bonuses, unit);
    levy rule = {.unit = unit, .bonuses = (void *)bonuses->data, .bonus_count = bonuses->len};
    return cgt_apply_rule(store, game, (cgt_rule){units_if_integer, pay_bonuses}, &rule);
}
