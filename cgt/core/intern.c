#include "cgt/core/intern.h"

#include "cgt/core/number.h"

#include <string.h>

#define SHORT_SORT 32

cgt_game cgt_stop_of(const cgt_store *store, cgt_game game, cgt_side first)
{
    if (game == CGT_NONE || cgt_is_number(store, game))
        return game;
    return cgt_seen_by(cgt_node_of(store, game)->stops[(game & 1) ^ first], first);
}

cgt_game cgt_best_stop(const cgt_store *store, cgt_list options)
{
    cgt_game best = cgt_stop_of(store, options.games[0], CGT_RIGHT);
    for (size_t i = 1; i < options.count; i++) {
        cgt_game stop = cgt_stop_of(store, options.games[i], CGT_RIGHT);
        if (cgt_number_compare(store, stop, best) > 0)
            best = stop;
    }
    return best;
}

cgt_floors cgt_floors_of_options(const cgt_store *store, const cgt_list options[2])
{
    cgt_lanes best[2] = {cgt_lanes_lowest(), cgt_lanes_lowest()};
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < options[side].count; i++)
            best[side] =
                cgt_lanes_max(best[side], cgt_floors_of(store, options[side].games[i]).of[0]);
    return cgt_floors_of_form(best[0], best[1]);
}

static int compare_handles(const void *a, const void *b)
{
    cgt_game first = *(const cgt_game *)a, second = *(const cgt_game *)b;
    return (first > second) - (first < second);
}

static void copy_sorted(cgt_game *sorted, cgt_list list)
{
    if (list.count > SHORT_SORT) {
        memcpy(sorted, list.games, list.count * sizeof *sorted);
        qsort(sorted, list.count, sizeof *sorted, compare_handles);
        return;
    }
    for (size_t i = 0; i < list.count; i++) {
        size_t at = i;
        for (; at && sorted[at - 1] > list.games[i]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = list.games[i];
    }
}

static cgt_game add_form(cgt_store *store, cgt_key key, bool own_negative)
{
    const cgt_list options[2] = {{key.words + 2, key.words[0]},
                                 {key.words + 2 + key.words[0], key.words[1]}};
    cgt_node node = {.floors = cgt_floors_of_options(store, options),
                     .stops = {cgt_best_stop(store, options[0]), cgt_best_stop(store, options[1])}};
    for (size_t i = 2; i < key.count; i++)
        node.remote_nimber =
            MAX(node.remote_nimber, cgt_node_of(store, key.words[i])->remote_nimber);
    return cgt_store_add(store, key, &node, own_negative);
}

// Of G and -G, the one stored is that whose Left options come first in a fixed order.
static cgt_game intern_form(cgt_store *store, const cgt_list options[2], uint32_t *words)
{
    uint32_t negated = options[0].count > options[1].count;
    cgt_list first = options[negated], second = options[!negated];
    cgt_game *left = words + 2, *right = left + first.count;
    words[0] = (uint32_t)first.count;
    words[1] = (uint32_t)second.count;
    copy_sorted(left, first);
    copy_sorted(right, second);

    size_t same = 0;
    if (first.count == second.count) {
        while (same < first.count && left[same] == right[same])
            same++;
        negated = same < first.count && left[same] > right[same];
        for (size_t i = same; negated && i < first.count; i++) {
            cgt_game swapped = left[i];
            left[i] = right[i];
            right[i] = swapped;
        }
    }
    bool own_negative = same == second.count;
    cgt_key key = cgt_key_of(words, 2 + first.count + second.count);
    cgt_game game = cgt_store_find(store, key, own_negative);
    return (game ? game : add_form(store, key, own_negative)) | negated;
}

cgt_game cgt_store_form(cgt_store *store, const cgt_list options[2])
{
    uint32_t words[2 * SHORT_SORT];
    size_t count = 2 + options[0].count + options[1].count;
    if (count <= G_N_ELEMENTS(words))
        return intern_form(store, options, words);
    g_autofree uint32_t *many = g_new(uint32_t, count);
    return intern_form(store, options, many);
}
