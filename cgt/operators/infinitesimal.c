#include "cgt/operators/operators.h"

#include "cgt/core/number.h"
#include "cgt/core/store.h"
#include "cgt/core/walk.h"

bool cgt_is_infinitesimal(const cgt_store *store, cgt_game game)
{
    return cgt_stop_of(store, game, CGT_LEFT) == CGT_ZERO &&
           cgt_stop_of(store, game, CGT_RIGHT) == CGT_ZERO;
}

static bool is_nus_or_large(void *store, cgt_game game)
{
    return cgt_as_nus(store, game, NULL) || !cgt_is_infinitesimal(store, game);
}

bool cgt_is_all_small(cgt_store *store, cgt_game game)
{
    g_autoptr(GArray) subgames = cgt_subgames(store, game, is_nus_or_large, store);
    for (guint i = 0; i < subgames->len; i++)
        if (!cgt_is_infinitesimal(store, g_array_index(subgames, cgt_game, i)))
            return false;
    return true;
}

cgt_game cgt_ups(cgt_store *store, int ups, unsigned nimber)
{
    return cgt_from_nus(store, (cgt_nus){CGT_ZERO, ups, nimber});
}

cgt_game cgt_tiny(cgt_store *store, cgt_game game)
{
    cgt_game zero = CGT_ZERO, threat = cgt_negate(game);
    cgt_game reply = cgt_make(store, &zero, 1, &threat, 1);
    return cgt_make(store, &zero, 1, &reply, 1);
}

// A nimber that is no subgame of the game. There must be one with a short name.
static unsigned remote_nimber(const cgt_store *store, cgt_game game)
{
    return MAX(cgt_node_of(store, game)->remote_nimber, 2);
}

static cgt_game ups_if_nus(cgt_store *store, void *context, cgt_game game)
{
    (void)context;
    cgt_nus parts;
    return cgt_as_nus(store, game, &parts) ? cgt_integer(store, parts.ups) : CGT_NONE;
}

// The integer that `winner` likes best among those not as good for her as any of `limits`.
static cgt_game best_integer_short_of(cgt_store *store, const GArray *limits, cgt_side winner)
{
    cgt_game best = CGT_NONE;
    for (guint i = 0; i < limits->len; i++) {
        cgt_game limit = cgt_seen_by(g_array_index(limits, cgt_game, i), winner);
        cgt_game integer = cgt_number_floor(store, cgt_stop_of(store, limit, CGT_LEFT));
        if (cgt_leq(store, limit, integer))
            integer = cgt_number_add(store, integer, cgt_integer(store, -1));
        if (best == CGT_NONE || cgt_number_compare(store, integer, best) < 0)
            best = integer;
    }
    return cgt_seen_by(best, winner);
}

// The atomic weight calculus: {w(GL) - 2 | w(GR) + 2}, unless that is an integer, when the
// remote stars decide.
static cgt_game weigh(cgt_store *store, void *context, cgt_game game, GArray *const images[2])
{
    (void)context;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        cgt_add_to_each(store, images[side], cgt_integer(store, -2 * cgt_side_sign(side)));
    cgt_game weight = cgt_make_from(store, images);
    if (!cgt_is_integer(store, weight))
        return weight;
    cgt_order order = cgt_compare(store, game, cgt_ups(store, 0, remote_nimber(store, game)));
    cgt_side winner = order == CGT_GREATER ? CGT_LEFT : CGT_RIGHT;
    weight = order == CGT_CONFUSED
                 ? CGT_ZERO
                 : best_integer_short_of(store, images[cgt_opponent(winner)], winner);
    return cgt_budget_ok(cgt_store_budget(store)) ? weight : CGT_NONE;
}

// The calculus is a theorem only for all-small games. Any other has weight w just when
// G - w.^ lies between down and up plus a remote star.
static bool weight_holds(cgt_store *store, cgt_game game, cgt_game weight)
{
    cgt_game up = cgt_ups(store, 1, 0);
    cgt_game rest = cgt_subtract(store, game, cgt_norton_product(store, weight, up));
    if (rest == CGT_NONE)
        return false;
    unsigned nimber = remote_nimber(store, rest);
    if (nimber > CGT_MAX_NIMBER)
        return false;
    cgt_game bound = cgt_ups(store, 1, nimber);
    return cgt_leq(store, rest, bound) && cgt_leq(store, cgt_negate(bound), rest);
}

static cgt_game no_weight(GError **error, cgt_error_code code, const char *message)
{
    g_set_error_literal(error, CGT_ERROR, (int)code, message);
    return CGT_NONE;
}

cgt_game cgt_atomic_weight(cgt_store *store, cgt_game game, GError **error)
{
    if (game == CGT_NONE)
        return CGT_NONE;
    if (!cgt_is_infinitesimal(store, game))
        return no_weight(error, CGT_ERROR_UNDEFINED,
                         "only an infinitesimal has an atomic weight, and this game is not one");
    if (!cgt_as_nus(store, game, NULL) && remote_nimber(store, game) > CGT_MAX_NIMBER)
        return no_weight(error, CGT_ERROR_INPUT,
                         "the atomic weight needs a remote star past the limit of *65535");
    cgt_game weight = cgt_apply_rule(store, game, (cgt_rule){ups_if_nus, weigh}, NULL);
    if (weight == CGT_NONE || cgt_is_all_small(store, game) || weight_holds(store, game, weight))
        return weight;
    if (!cgt_budget_ok(cgt_store_budget(store)))
        return CGT_NONE;
    return no_weight(error, CGT_ERROR_UNDEFINED,
                     "this infinitesimal is not all-small, and the atomic weight calculus gives "
                     "it no weight");
}

static cgt_game simple_companion(cgt_store *store, void *context, cgt_game game)
{
    (void)context;
    cgt_nus parts;
    if (!cgt_as_nus(store, game, &parts))
        return CGT_NONE;
    if (parts.number == CGT_ZERO && parts.nimber < 2)
        parts.nimber ^= 1;
    return cgt_from_nus(store, parts);
}

// A side that wins moving second gains a move to 0.
static cgt_game accompany(cgt_store *store, void *context, cgt_game game, GArray *const images[2])
{
    (void)context;
    cgt_game zero = CGT_ZERO;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        if (cgt_leq(store, zero, cgt_seen_by(game, side)))
            g_array_append_val(images[side], zero);
    return cgt_budget_ok(cgt_store_budget(store)) ? cgt_make_from(store, images) : CGT_NONE;
}

cgt_game cgt_companion(cgt_store *store, cgt_game game)
{
    return cgt_apply_rule(store, game, (cgt_rule){simple_companion, accompany}, NULL);
}
