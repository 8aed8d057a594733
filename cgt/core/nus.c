// Numbers plus ups plus nimbers, whose options are worked out when asked for.
#include "cgt/core/list.h"
#include "cgt/core/number.h"

cgt_game cgt_from_nus(cgt_store *store, cgt_nus parts)
{
    if (parts.number == CGT_NONE || (!parts.ups && !parts.nimber))
        return parts.number;
    bool own_negative = parts.number == CGT_ZERO && !parts.ups;
    uint32_t negated = parts.number == CGT_ZERO ? parts.ups < 0 : parts.number & 1;
    if (negated)
        parts = (cgt_nus){cgt_flip(parts.number), -parts.ups, parts.nimber};

    const uint32_t words[] = {0, CGT_NUS, parts.number, (uint32_t)parts.ups, parts.nimber};
    cgt_key key = cgt_key_of(words, G_N_ELEMENTS(words));
    cgt_game game = cgt_store_find(store, key, own_negative);
    if (!game) {
        cgt_node node = {.floors = cgt_floors_near(store, parts),
                         .stops = {parts.number, cgt_flip(parts.number)},
                         .remote_nimber = (parts.nimber | 1) + 1};
        game = cgt_store_add(store, key, &node, own_negative);
    }
    return game | negated;
}

bool cgt_as_nus(const cgt_store *store, cgt_game game, cgt_nus *parts)
{
    const cgt_node *node = cgt_node_of(store, game);
    cgt_kind kind = cgt_node_kind(node);
    if (game == CGT_NONE || kind == CGT_FORM)
        return false;
    if (parts && kind == CGT_NUS) {
        int32_t ups = (int32_t)node->words[1];
        *parts = game & 1 ? (cgt_nus){cgt_flip(node->words[0]), -ups, node->words[2]}
                          : (cgt_nus){node->words[0], ups, node->words[2]};
    } else if (parts) {
        *parts = (cgt_nus){game, 0, 0};
    }
    return true;
}

static size_t left_count(const cgt_store *store, cgt_nus parts)
{
    if (parts.ups)
        return parts.ups == 1 && parts.nimber == 1 ? 2 : 1;
    if (parts.nimber)
        return parts.nimber;
    bool positive = parts.number != CGT_ZERO && !(parts.number & 1);
    return positive || !cgt_is_integer(store, parts.number);
}

// n^*m = {0 | (n-1)^*(m xor 1)} for n > 0, except that ^* = {0,* | 0}.
static cgt_game left_option(cgt_store *store, cgt_nus parts, size_t index)
{
    if (parts.ups < 0)
        return cgt_from_nus(store, (cgt_nus){parts.number, parts.ups + 1, parts.nimber ^ 1});
    if (parts.ups || parts.nimber)
        return cgt_from_nus(store, (cgt_nus){parts.number, 0, (uint32_t)index});
    unsigned exponent = (unsigned)cgt_number_exponent(store, parts.number);
    return cgt_number_add(store, parts.number, cgt_dyadic(store, -1, exponent));
}

size_t cgt_option_count(const cgt_store *store, cgt_game game, cgt_side side)
{
    cgt_nus parts;
    if (game == CGT_NONE)
        return 0;
    game = cgt_seen_by(game, side);
    if (cgt_as_nus(store, game, &parts))
        return left_count(store, parts);
    return cgt_form_options(cgt_node_of(store, game), game).count;
}

cgt_game cgt_option(cgt_store *store, cgt_game game, cgt_side side, size_t index)
{
    cgt_nus parts;
    if (game == CGT_NONE)
        return CGT_NONE;
    game = cgt_seen_by(game, side);
    if (cgt_as_nus(store, game, &parts))
        return cgt_seen_by(left_option(store, parts, index), side);
    return cgt_seen_by(cgt_form_options(cgt_node_of(store, game), game).games[index], side);
}

cgt_list cgt_playable_options(cgt_store *store, cgt_game game, cgt_buffer *spare)
{
    cgt_nus parts;
    if (!cgt_as_nus(store, game, &parts))
        return cgt_form_options(cgt_node_of(store, game), game);
    size_t count = parts.ups || parts.nimber ? left_count(store, parts) : 0;
    for (size_t i = 0; i < count; i++)
        cgt_buffer_push(spare, left_option(store, parts, i));
    return cgt_buffer_list(spare);
}
