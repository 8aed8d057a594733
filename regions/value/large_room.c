#include "regions/value/large_room.h"

#include "cgt/core/list.h"

static cgt_list list_of(const GArray *games)
{
    return (cgt_list){(const cgt_game *)(void *)games->data, games->len};
}

static cgt_game value_by_moves(cgt_store *store, const amz_room *room, amz_valuer valuer)
{
    bool ok = cgt_budget_ok(cgt_store_budget(store));
    g_autoptr(GArray) left = ok ? amz_best_options(store, valuer, room, AMZ_BLACK) : NULL;
    g_autoptr(GArray) right = left ? amz_best_options(store, valuer, room, AMZ_WHITE) : NULL;
    return right ? cgt_make_from_best(store, (cgt_list[]){list_of(left), list_of(right)})
                 : CGT_NONE;
}

cgt_game amz_large_room_value(cgt_store *store, cgt_pool *known, const amz_room *room,
                              amz_valuer valuer)
{
    int shift = amz_lowest(amz_room_squares(room));
    const amz_bits sets[] = {room->empty >> shift, room->amazons[0] >> shift,
                             room->amazons[1] >> shift};
    uint32_t words[1 + sizeof sets / (sizeof(uint32_t))] = {(uint32_t)room->stride};
    memcpy(words + 1, sets, sizeof sets);
    cgt_key key = cgt_key_of(words, G_N_ELEMENTS(words));
    cgt_ref ref = cgt_pool_find(known, key);
    if (ref)
        return *(const cgt_game *)cgt_pool_at(known, ref);
    cgt_game value = value_by_moves(store, room, valuer);
    if (value)
        cgt_pool_add(known, key, &value);
    return value;
}
