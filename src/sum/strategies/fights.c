#include "src/sum/strategies/fights.h"

#include "cgt/core/number.h"
#include "regions/board/moves.h"
#include "src/sum/strategies/trie.h"

// What a fight takes beyond its options.
#define FIGHT_BYTES 320

// The first word of a key says what the rest is.
enum { ROOM_KEY, GAME_KEY, OPTIONS_KEY };

static const amz_remainder STOPPED = {CGT_NONE, NULL};

struct amz_fights {
    amz_analyser *analyser;
    GPtrArray *all; // of amz_fight, by id
    amz_trie ids;
    size_t charged;
    size_t depth;
};

static void free_fight(void *data)
{
    amz_fight *fight = data;
    g_array_unref(fight->bends);
    g_array_unref(fight->options[CGT_LEFT]);
    g_array_unref(fight->options[CGT_RIGHT]);
    g_free(fight);
}

amz_fights *amz_fights_new(amz_analyser *analyser)
{
    amz_fights fights = {.analyser = analyser,
                         .all = g_ptr_array_new_with_free_func(free_fight),
                         .ids.memo.budget = analyser->budget};
    return g_memdup2(&fights, sizeof fights);
}

void amz_fights_free(amz_fights *fights)
{
    cgt_budget_refund(fights->analyser->budget, fights->charged);
    amz_trie_clear(&fights->ids);
    g_ptr_array_unref(fights->all);
    g_free(fights);
}

static const amz_fight *fight_at(const amz_fights *fights, uint32_t key)
{
    uint32_t id = amz_trie_get(&fights->ids, key);
    return id ? fights->all->pdata[id - 1] : NULL;
}

static int by_fight(gconstpointer first, gconstpointer second)
{
    uint32_t a = amz_fight_id(((const amz_remainder *)first)->fight);
    uint32_t b = amz_fight_id(((const amz_remainder *)second)->fight);
    return (a > b) - (a < b);
}

// No strategy looks at what is settled, so of the moves that leave one fight only the best matters.
static void keep_best(const cgt_store *store, GArray *options, cgt_side side)
{
    g_array_sort(options, by_fight);
    amz_remainder *each = (void *)options->data;
    guint kept = 0;
    for (guint i = 0; i < options->len; i++)
        if (!kept || each[i].fight != each[kept - 1].fight)
            each[kept++] = each[i];
        else if (cgt_side_sign(side) *
                     cgt_number_compare(store, each[i].settled, each[kept - 1].settled) >
                 0)
            each[kept - 1] = each[i];
    g_array_set_size(options, kept);
}

// The key is the same for games that differ only by a number.
static uint32_t options_key(amz_fights *fights, GArray *const options[2], cgt_game mean)
{
    uint32_t key = amz_trie_extend(&fights->ids, AMZ_EMPTY_LIST, OPTIONS_KEY);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        key = amz_trie_extend(&fights->ids, key, options[side]->len);
        for (guint i = 0; i < options[side]->len; i++) {
            amz_remainder option = g_array_index(options[side], amz_remainder, i);
            key = amz_trie_extend(&fights->ids, key, amz_fight_id(option.fight));
            key = amz_trie_extend(
                &fights->ids, key,
                cgt_number_add(fights->analyser->store, option.settled, cgt_negate(mean)));
        }
    }
    return key;
}

static GArray *bends_of(const cgt_store *store, const cgt_thermograph *graph)
{
    GArray *bends = g_array_new(false, false, sizeof(cgt_game));
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        for (guint i = 0; i < graph->walls[side]->len; i++) {
            cgt_game bend = g_array_index(graph->walls[side], cgt_point, i).temperature;
            bool is_repeat = side == CGT_RIGHT && bend == graph->temperature;
            if (!is_repeat && cgt_number_compare(store, bend, CGT_ZERO) > 0)
                g_array_append_val(bends, bend);
        }
    return bends;
}

// The fight that has these options, which is noted against `source`. NULL if the budget runs out.
static const amz_fight *fight_with(amz_fights *fights, uint32_t source, cgt_game value,
                                   GArray *left, GArray *right)
{
    amz_analyser *analyser = fights->analyser;
    cgt_game mean = cgt_mean(analyser->thermometer, value);
    if (mean == CGT_NONE)
        return NULL;
    keep_best(analyser->store, left, CGT_LEFT);
    keep_best(analyser->store, right, CGT_RIGHT);
    uint32_t key = options_key(fights, (GArray *const[]){left, right}, mean);
    if (!fight_at(fights, key)) {
        g_autoptr(cgt_thermograph) graph = cgt_thermograph_new(analyser->thermometer, value);
        if (!graph)
            return NULL;
        amz_fight fight = {fights->all->len + 1,
                           value,
                           graph->mean,
                           graph->temperature,
                           bends_of(analyser->store, graph),
                           {g_array_copy(left), g_array_copy(right)}};
        g_ptr_array_add(fights->all, g_memdup2(&fight, sizeof fight));
        amz_trie_set(&fights->ids, key, fight.id);
        size_t bytes = FIGHT_BYTES + 2 * sizeof(amz_remainder) * (left->len + right->len);
        cgt_budget_charge(analyser->budget, bytes);
        fights->charged += bytes;
    }
    const amz_fight *found = fight_at(fights, key);
    amz_trie_set(&fights->ids, source, found->id);
    return found;
}

// A game of this value, as a number and its fight, which is NULL if the budget ran out.
static amz_remainder remainder_of(const amz_fights *fights, cgt_game value, const amz_fight *fight)
{
    cgt_game mean = fight ? cgt_mean(fights->analyser->thermometer, value) : CGT_NONE;
    if (mean == CGT_NONE)
        return STOPPED;
    return (amz_remainder){cgt_number_add(fights->analyser->store, mean, cgt_negate(fight->mean)),
                           fight};
}

static GArray *new_options(void)
{
    return g_array_new(false, false, sizeof(amz_remainder));
}

static bool add_remainder(GArray *options, amz_remainder option)
{
    g_array_append_val(options, option);
    return option.settled != CGT_NONE;
}

// ---- Rooms

static uint32_t room_key(amz_fights *fights, const amz_room *room)
{
    uint32_t key = amz_trie_extend(&fights->ids, AMZ_EMPTY_LIST, ROOM_KEY);
    key = amz_trie_extend(&fights->ids, key, (uint32_t)room->stride);
    const amz_bits sets[] = {room->amazons[AMZ_BLACK], room->amazons[AMZ_WHITE], room->empty};
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++)
        for (int shift = AMZ_ROOM_BITS - 32; shift >= 0; shift -= 32)
            key = amz_trie_extend(&fights->ids, key, (uint32_t)(sets[i] >> shift));
    return key;
}

static const amz_fight *room_fight(amz_fights *fights, const amz_room *room, cgt_game value)
{
    uint32_t key = room_key(fights, room);
    if (fight_at(fights, key))
        return fight_at(fights, key);
    g_autoptr(GArray) left = new_options();
    g_autoptr(GArray) right = new_options();
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        amz_move_generator moves = amz_generate_moves(room, side);
        for (amz_room_move move; amz_next_move(&moves, &move);) {
            amz_room after = amz_room_after(room, side, move);
            if (!add_remainder(side == CGT_LEFT ? left : right, amz_room_remainder(fights, &after)))
                return NULL;
        }
    }
    return fight_with(fights, key, value, left, right);
}

amz_remainder amz_room_remainder(amz_fights *fights, const amz_room *room)
{
    amz_analyser *analyser = fights->analyser;
    amz_bits squares = 0;
    for (amz_room rest = *room, part; amz_take_room(&rest, &part);)
        if (amz_room_is_contested(&part))
            squares |= amz_room_squares(&part);
    amz_room contested = amz_room_within(room, squares), others = amz_room_within(room, ~squares);
    cgt_game value = amz_room_value(analyser->evaluator, &contested, 1);
    cgt_game territory = amz_room_value(analyser->evaluator, &others, 1);
    if (value == CGT_NONE || territory == CGT_NONE || !cgt_budget_ok(analyser->budget))
        return STOPPED;
    amz_remainder found = cgt_is_number(analyser->store, value)
                              ? (amz_remainder){value, NULL}
                              : remainder_of(fights, value, room_fight(fights, &contested, value));
    if (found.settled != CGT_NONE)
        found.settled = cgt_number_add(analyser->store, found.settled, territory);
    return found;
}

// ---- Abstract games

static const amz_fight *game_fight(amz_fights *fights, cgt_game game)
{
    cgt_store *store = fights->analyser->store;
    uint32_t key = amz_trie_extend(&fights->ids,
                                   amz_trie_extend(&fights->ids, AMZ_EMPTY_LIST, GAME_KEY), game);
    if (fight_at(fights, key))
        return fight_at(fights, key);
    g_autoptr(GArray) left = new_options();
    g_autoptr(GArray) right = new_options();
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        for (size_t i = 0; i < cgt_option_count(store, game, side); i++)
            if (!add_remainder(side == CGT_LEFT ? left : right,
                               amz_game_remainder(fights, cgt_option(store, game, side, i))))
                return NULL;
    return fight_with(fights, key, game, left, right);
}

amz_remainder amz_game_remainder(amz_fights *fights, cgt_game game)
{
    if (!cgt_budget_ok_at(fights->analyser->budget, fights->depth))
        return STOPPED;
    if (cgt_is_number(fights->analyser->store, game))
        return (amz_remainder){game, NULL};
    fights->depth++;
    const amz_fight *fight = game_fight(fights, game);
    fights->depth--;
    return remainder_of(fights, game, fight);
}
