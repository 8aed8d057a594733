#include "src/sum/followers.h"

static int by_move(gconstpointer first, gconstpointer second)
{
    const amz_follower *a = first, *b = second;
    return amz_sum_move_compare(a->move, b->move);
}

GArray *amz_followers(amz_analyser *analyser, const amz_region *region, size_t board, cgt_side side)
{
    g_autoptr(GArray) moves = g_array_new(false, false, sizeof(amz_room_move));
    g_autoptr(GArray) followers = g_array_new(false, false, sizeof(amz_follower));
    amz_room_moves(&region->room, side, moves);
    for (guint i = 0; i < moves->len; i++) {
        amz_room_move move = g_array_index(moves, amz_room_move, i);
        amz_room after = amz_room_after(&region->room, side, move);
        amz_follower next = {{board, amz_anchor_move(region->anchor, region->room.stride, move)},
                             amz_room_value(analyser->evaluator, &after, analyser->threads)};
        if (next.value == CGT_NONE)
            return NULL;
        g_array_append_val(followers, next);
    }
    g_array_sort(followers, by_move);
    return g_steal_pointer(&followers);
}
