#include "src/proof/replies.h"

#include "regions/board/topology.h"

amz_replies *amz_open_replies(amz_reply_book *book, amz_bits amazons, const amz_replies *like)
{
    uint64_t hash = amz_mix_bits(0, amazons);
    amz_replies *page = &book->pages[hash % AMZ_PAGES];
    if (page->hash != hash && like)
        *page = *like;
    page->hash = hash;
    return page;
}

void amz_promote_move(amz_room_move *moves, size_t count, amz_room_move move)
{
    size_t at = 0;
    while (at < count - 1 && !amz_same_room_move(moves[at], move))
        at++;
    for (; at > 0; at--)
        moves[at] = moves[at - 1];
    moves[0] = move;
}

void amz_set_precedent(amz_replies *replies, amz_room_move move, float cost)
{
    amz_precedent *list = replies->precedents;
    size_t at = 0;
    while (at < AMZ_PRECEDENTS - 1 && !amz_same_room_move(list[at].move, move))
        at++;
    for (; at > 0; at--)
        list[at] = list[at - 1];
    list[0] = (amz_precedent){move, cost};
}
