#include "cgt/core/number.h"

static cgt_game birthday_of_number(cgt_store *store, cgt_game number)
{
    cgt_game size = cgt_number_compare(store, number, CGT_ZERO) < 0 ? cgt_negate(number) : number;
    size_t exponent = cgt_number_exponent(store, size);
    cgt_game fraction_days = cgt_integer(store, exponent ? (int64_t)exponent + 1 : 0);
    return cgt_number_add(store, cgt_number_floor(store, size), fraction_days);
}

// Each up takes a day and toggles a star. The chain ends at a nimber, or at ^*, born on day 2.
static int64_t birthday_of_infinitesimal(cgt_nus parts)
{
    int64_t ups = ABS(parts.ups), last_nimber = parts.nimber ^ (ups & 1);
    return ups + last_nimber + (ups && !last_nimber);
}

static cgt_game birthday_at(cgt_store *store, cgt_game game, GHashTable *known, size_t depth)
{
    cgt_nus parts;
    if (cgt_as_nus(store, game, &parts))
        return cgt_number_add(store, birthday_of_number(store, parts.number),
                              cgt_integer(store, birthday_of_infinitesimal(parts)));
    cgt_game birthday = GPOINTER_TO_UINT(g_hash_table_lookup(known, GUINT_TO_POINTER(game)));
    if (birthday || !cgt_budget_ok_at(cgt_store_budget(store), depth))
        return birthday;

    cgt_game latest = CGT_ZERO;
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        for (size_t i = 0; i < cgt_option_count(store, game, side); i++) {
            cgt_game born = birthday_at(store, cgt_option(store, game, side, i), known, depth + 1);
            if (!born)
                return CGT_NONE;
            if (cgt_number_compare(store, born, latest) > 0)
                latest = born;
        }
    }
    birthday = cgt_number_add(store, latest, cgt_integer(store, 1));
    g_hash_table_insert(known, GUINT_TO_POINTER(game), GUINT_TO_POINTER(birthday));
    return birthday;
}

cgt_game cgt_birthday(cgt_store *store, cgt_game game)
{
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    return game == CGT_NONE ? CGT_NONE : birthday_at(store, game, known, 0);
}
