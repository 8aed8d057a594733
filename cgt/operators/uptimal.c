// Powers of a game {0|H}, and sums of the powers of up.
#include "cgt/operators/operators.h"

#include "cgt/core/form.h"
#include "cgt/core/number.h"
#include "cgt/core/store.h"

// The powers of {0|H} in turn: G^n = {0 | H - G^[n-1]} and G^[n] = {0, G^[n-1] | H}.
// The move to 0 is dominated when G is positive, as ^ is, but not for a game such as *.
typedef struct {
    cgt_game reply, power, sum;
} powers;

static void next_power(cgt_store *store, powers *state)
{
    cgt_game zero = CGT_ZERO, reply = cgt_subtract(store, state->reply, state->sum);
    state->power = cgt_make(store, &zero, 1, &reply, 1);
    state->sum = cgt_make(store, (cgt_game[]){zero, state->sum}, 2, &state->reply, 1);
}

static powers first_powers(cgt_game reply)
{
    return (powers){reply, cgt_negate(reply), CGT_ZERO};
}

static powers raise_to(cgt_store *store, cgt_game game, unsigned n, GError **error)
{
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT && game != CGT_NONE; side++) {
        cgt_side other = cgt_opponent(side);
        if (cgt_option_count(store, game, side) != 1 || cgt_option_count(store, game, other) != 1 ||
            cgt_option(store, game, side, 0) != CGT_ZERO)
            continue;
        powers state = first_powers(cgt_seen_by(cgt_option(store, game, other, 0), side));
        while (n-- > 0)
            next_power(store, &state);
        return (powers){.power = cgt_seen_by(state.power, side),
                        .sum = cgt_seen_by(state.sum, side)};
    }
    if (game != CGT_NONE)
        g_set_error(error, CGT_ERROR, CGT_ERROR_UNDEFINED,
                    "powers are defined only for a game of the form {0|H} or {H|0}");
    return (powers){0};
}

cgt_game cgt_power(cgt_store *store, cgt_game game, unsigned n, GError **error)
{
    return raise_to(store, game, n, error).power;
}

cgt_game cgt_power_sum(cgt_store *store, cgt_game game, unsigned n, GError **error)
{
    return raise_to(store, game, n, error).sum;
}

// An uptimal of atomic weight 0 is confused with every nimber but its own.
static cgt_game own_nimber(cgt_store *store, cgt_game game)
{
    uint32_t end = MIN(cgt_node_of(store, game)->remote_nimber, CGT_MAX_NIMBER);
    for (uint32_t n = 0; n <= end && cgt_budget_ok(cgt_store_budget(store)); n++)
        if (cgt_compare(store, game, cgt_ups(store, 0, n)) != CGT_CONFUSED)
            return cgt_ups(store, 0, n);
    return CGT_NONE;
}

// Takes the multiple of `power` out of an uptimal with no nimber and no lower power. Each power
// outweighs every multiple of the next, so the coefficient is the one that leaves under half of it.
static cgt_game take_coefficient(cgt_store *store, cgt_game *rest, cgt_game power, int64_t limit)
{
    int sign = cgt_leq(store, CGT_ZERO, *rest) ? 1 : -1;
    cgt_game unit = sign > 0 ? power : cgt_negate(power);
    for (int64_t count = 0; count <= limit && *rest != CGT_NONE; count++) {
        cgt_game less = cgt_subtract(store, *rest, unit);
        cgt_order order = less ? cgt_compare(store, *rest, cgt_negate(less)) : CGT_CONFUSED;
        if (order == (sign > 0 ? CGT_LESS : CGT_GREATER))
            return cgt_integer(store, sign * count);
        if (order == CGT_CONFUSED)
            break;
        *rest = less;
    }
    return CGT_NONE;
}

// Neither the number of coefficients nor the size of one can pass the birthday.
static bool add_coefficients(cgt_store *store, GArray *expansion, cgt_game rest)
{
    int64_t limit = 0;
    if (!cgt_as_int64(store, cgt_birthday(store, rest), &limit))
        return false;
    powers state = first_powers(cgt_ups(store, 0, 1));
    next_power(store, &state);
    for (int64_t n = 2; n <= limit && rest != CGT_ZERO; n++) {
        next_power(store, &state);
        cgt_game coefficient = take_coefficient(store, &rest, state.power, limit);
        if (coefficient == CGT_NONE)
            return false;
        g_array_append_val(expansion, coefficient);
    }
    return rest == CGT_ZERO;
}

static GArray *expand(cgt_store *store, cgt_game game)
{
    cgt_game number = cgt_stop_of(store, game, CGT_LEFT);
    cgt_game rest = cgt_subtract(store, game, number);
    if (rest == CGT_NONE || !cgt_is_all_small(store, rest))
        return NULL;
    cgt_game ups = cgt_atomic_weight(store, rest, NULL);
    if (!cgt_is_integer(store, ups))
        return NULL;
    rest = cgt_subtract(store, rest, cgt_multiple(store, cgt_ups(store, 1, 0), ups));
    cgt_game nimber = rest == CGT_NONE ? CGT_NONE : own_nimber(store, rest);
    rest = cgt_add(store, rest, nimber);
    if (rest == CGT_NONE)
        return NULL;

    g_autoptr(GArray) expansion = g_array_new(false, false, sizeof(cgt_game));
    cgt_game start[] = {cgt_add(store, number, nimber), ups};
    g_array_append_vals(expansion, start, rest == CGT_ZERO && ups == CGT_ZERO ? 1 : 2);
    return add_coefficients(store, expansion, rest) ? g_steal_pointer(&expansion) : NULL;
}

GArray *cgt_uptimal_expansion(cgt_store *store, cgt_game game, GError **error)
{
    if (game == CGT_NONE)
        return NULL;
    GArray *expansion = expand(store, game);
    if (!cgt_budget_ok(cgt_store_budget(store)))
        g_clear_pointer(&expansion, g_array_unref);
    else if (!expansion)
        g_set_error(error, CGT_ERROR, CGT_ERROR_UNDEFINED,
                    "this game is not an uptimal: a number, a nimber and powers of up");
    return expansion;
}

cgt_game cgt_from_uptimal(cgt_store *store, const GArray *expansion, GError **error)
{
    const cgt_game *terms = (const void *)expansion->data;
    bool valid = expansion->len > 0 && expansion->len <= CGT_MAX_NESTING + 1;
    for (guint i = 1; valid && i < expansion->len; i++) {
        int64_t count;
        valid =
            cgt_as_int64(store, terms[i], &count) && count >= -CGT_MAX_UPS && count <= CGT_MAX_UPS;
    }
    if (!valid) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "Uptimal takes a game and at most %d integers, each within %d of 0",
                    CGT_MAX_NESTING, CGT_MAX_UPS);
        return CGT_NONE;
    }
    cgt_game sum = terms[0];
    powers state = first_powers(cgt_ups(store, 0, 1));
    for (guint i = 1; i < expansion->len; i++) {
        next_power(store, &state);
        sum = cgt_add(store, sum, cgt_multiple(store, state.power, terms[i]));
    }
    return sum;
}
