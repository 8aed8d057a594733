#include "regions/value/large_room.h"

#include "cgt/core/list.h"

static cgt_game value_by_moves(cgt_store *store, const amz_room *room, amz_parts_value parts_value,
                               void *context)
{
    cgt_buffer best[2];
    bool ok = cgt_budget_ok(cgt_store_budget(store));
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(amz_room_move));
        if (ok)
            amz_room_moves(room, side, moves);
        cgt_buffer_init(&best[side]);
        for (guint i = 0; ok && i < moves->len; i++) {
            amz_room after = amz_room_after(room, side, g_array_index(moves, amz_room_move, i));
            cgt_game option = parts_value(context, &after);
            ok = option != CGT_NONE;
            if (ok)
                cgt_keep_best(store, &best[side], cgt_seen_by(option, side));
        }
    }
    const cgt_list options[2] = {cgt_buffer_list(&best[0]), cgt_buffer_list(&best[1])};
    cgt_game value = ok ? cgt_make_from_best(store, options) : CGT_NONE;
    cgt_buffer_clear(&best[0]);
    cgt_buffer_clear(&best[1]);
    return value;
}

cgt_game amz_large_room_value(cgt_store *store, cgt_pool *known, const amz_room *room,
                          amz_parts_value parts_value, void *context)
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
    cgt_game value = value_by_moves(store, room, parts_value, context);
    if (value)
        cgt_pool_add(known, key, &value);
    return value;
}
