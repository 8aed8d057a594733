#include "regions/value/followers.h"

#include "cgt/core/list.h"
#include "regions/board/moves.h"

cgt_game amz_sum_value(cgt_store *store, amz_valuer valuer, amz_sum sum, GError **error)
{
    g_autoptr(GArray) rooms = amz_sum_rooms(sum, error);
    if (!rooms)
        return CGT_NONE;
    cgt_game total = CGT_ZERO;
    for (guint i = 0; total != CGT_NONE && i < rooms->len; i++)
        total =
            cgt_add(store, total, valuer.value(valuer.context, &g_array_index(rooms, amz_room, i)));
    if (total == CGT_NONE)
        cgt_budget_set_error(cgt_store_budget(store), error);
    return total;
}

GArray *amz_followers(amz_valuer valuer, const amz_room *room, cgt_side side)
{
    g_autoptr(GArray) followers = g_array_new(false, false, sizeof(amz_follower));
    amz_move_generator moves = amz_generate_moves(room, side);
    for (amz_follower next; amz_next_move(&moves, &next.move);) {
        amz_room after = amz_room_after(room, side, next.move);
        next.value = valuer.value(valuer.context, &after);
        if (next.value == CGT_NONE)
            return NULL;
        g_array_append_val(followers, next);
    }
    return g_steal_pointer(&followers);
}

GArray *amz_best_options(cgt_store *store, amz_valuer valuer, const amz_room *room, cgt_side side)
{
    g_autoptr(GArray) followers = amz_followers(valuer, room, side);
    if (!followers)
        return NULL;
    cgt_buffer best;
    cgt_buffer_init(&best);
    for (guint i = 0; i < followers->len; i++)
        cgt_keep_best(store, &best,
                      cgt_seen_by(g_array_index(followers, amz_follower, i).value, side));
    GArray *options = NULL;
    if (cgt_budget_ok(cgt_store_budget(store)))
        options = g_array_append_vals(g_array_new(false, false, sizeof(cgt_game)), best.games,
                                      best.count);
    cgt_buffer_clear(&best);
    return options;
}
