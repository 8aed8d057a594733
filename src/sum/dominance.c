#include "src/sum/dominance.h"

#include "cgt/core/number.h"
#include "regions/board/moves.h"
#include "src/sum/verdict_by_values.h"

// A stubborn room leaves the others the rest of the limit.
#define ROOM_SHARE 0.5

// A move's incentive is `after` less `before`: the values of its room, with the mover as Left. One
// move leaves a better sum than another exactly when its incentive is greater, so the rest of the
// sum need not be valued.
typedef struct {
    amz_sum_move move;
    cgt_game before, after;
} option;

typedef struct {
    amz_analyser *analyser;
    cgt_limit limit;
    cgt_side mover;
    amz_sum_move given;
    int most_squares;
    GArray *options; // of option; the given move is the first
} comparison;

static void add_option(comparison *work, amz_sum_move move, cgt_game before, cgt_game after)
{
    option next = {move, cgt_for_side(before, work->mover), cgt_for_side(after, work->mover)};
    if (before == CGT_NONE || after == CGT_NONE)
        return;
    if (amz_sum_move_equal(move, work->given))
        g_array_prepend_val(work->options, next);
    else
        g_array_append_val(work->options, next);
}

static void add_followers(comparison *work, const amz_region *region, size_t board)
{
    amz_analyser *analyser = work->analyser;
    cgt_game value = amz_room_value(analyser->evaluator, &region->room, analyser->threads);
    g_autoptr(GArray) followers =
        value == CGT_NONE
            ? NULL
            : amz_followers(amz_evaluator_valuer(analyser->evaluator), &region->room, work->mover);
    for (guint i = 0; followers && i < followers->len; i++) {
        const amz_follower *next = &g_array_index(followers, amz_follower, i);
        add_option(work, amz_region_move(region, board, next->move), value, next->value);
    }
}

// No move in a territory beats one that wastes nothing, so only that and the given move are valued.
static void add_territory(comparison *work, const amz_region *region, size_t board)
{
    amz_analyser *analyser = work->analyser;
    const amz_room *room = &region->room;
    int count = amz_territory_moves(analyser->territory_solver, room),
        sign = cgt_side_sign(work->mover);
    amz_room_move first;
    if (count <= 0 || !amz_territory_first_move(analyser->territory_solver, room, count, &first))
        return;
    amz_move_generator moves = amz_generate_moves(room, work->mover);
    for (amz_room_move step; amz_next_move(&moves, &step);) {
        amz_sum_move move = amz_region_move(region, board, step);
        amz_room after = amz_room_after(room, work->mover, step);
        int left = memcmp(&step, &first, sizeof step) == 0 ? count - 1
                   : amz_sum_move_equal(move, work->given)
                       ? amz_territory_moves(analyser->territory_solver, &after)
                       : -1;
        if (left >= 0)
            add_option(work, move, cgt_integer(analyser->store, (int64_t)sign * count),
                       cgt_integer(analyser->store, (int64_t)sign * left));
    }
}

static void add_room(comparison *work, const amz_region *region, size_t board)
{
    if (!region->fits || !region->amazon_count[work->mover])
        return;
    cgt_scope scope = cgt_enter(cgt_limit_share(work->limit, ROOM_SHARE));
    if (!region->amazon_count[cgt_opponent(work->mover)])
        add_territory(work, region, board);
    else if (region->empty_count <= work->most_squares &&
             amz_may_value(work->analyser, region->empty_count))
        add_followers(work, region, board);
    cgt_leave(scope);
}

static void add_game(comparison *work, amz_mixed_sum sum, size_t index)
{
    g_autoptr(GArray) options = amz_sorted_options(sum.store, sum.games[index], work->mover);
    for (guint i = 0; i < options->len; i++) {
        cgt_game after = g_array_index(options, cgt_game, i);
        add_option(work, amz_game_move(sum, index, after), sum.games[index], after);
    }
}

// False if the given move's room has no value, which leaves nothing to compare with.
static bool list_options(comparison *work, amz_mixed_sum sum)
{
    g_autofree amz_cut *cuts = g_new(amz_cut, sum.boards.count);
    for (size_t board = 0; board < sum.boards.count; board++)
        amz_cut_init(&cuts[board], &sum.boards.boards[board]);
    const amz_region *own = NULL;
    if (!amz_is_game_move(work->given)) {
        const amz_cut *home = &cuts[work->given.board];
        amz_square from = work->given.move.from;
        own = amz_cut_region(home, (size_t)home->region_at[from.rank][from.file]);
        add_room(work, own, work->given.board);
    }
    for (size_t i = 0; i < sum.game_count; i++)
        add_game(work, sum, i);
    bool is_valued = work->options->len &&
                     amz_sum_move_equal(g_array_index(work->options, option, 0).move, work->given);
    for (size_t board = 0; is_valued && board < sum.boards.count; board++)
        for (size_t i = 0; i < cuts[board].regions->len; i++)
            if (amz_cut_region(&cuts[board], i) != own)
                add_room(work, amz_cut_region(&cuts[board], i), board);
    for (size_t board = 0; board < sum.boards.count; board++)
        amz_cut_clear(&cuts[board]);
    return is_valued;
}

// 0 for the same step of the same amazon, 1 for another step of hers, and 2 for another amazon.
static int distance_between(amz_sum_move a, amz_sum_move b)
{
    if (a.board != b.board || !amz_same_square(a.move.from, b.move.from))
        return 2;
    return !amz_same_square(a.move.to, b.move.to);
}

static int nearest_first(gconstpointer first, gconstpointer second, gpointer given)
{
    const option *a = first, *b = second;
    const amz_sum_move *move = given;
    return distance_between(a->move, *move) - distance_between(b->move, *move);
}

static bool dominates(amz_analyser *analyser, const option *a, const option *b)
{
    const cgt_game terms[] = {a->after, cgt_negate(a->before), cgt_negate(b->after), b->before};
    return amz_sum_is_positive(analyser, terms, G_N_ELEMENTS(terms));
}

amz_sum_move amz_undominated_move(amz_analyser *analyser, cgt_limit limit, amz_mixed_sum sum,
                                  cgt_side mover, amz_sum_move move, int most_squares)
{
    g_autoptr(GArray) options = g_array_new(false, false, sizeof(option));
    comparison work = {analyser, amz_limit_for_values(limit), mover, move, most_squares, options};
    if (!list_options(&work, sum))
        return move;
    // The sort is stable, so the given move stays first. One pass is enough: an option that beat
    // the last one chosen would also have beaten the one that it was compared with.
    g_array_sort_with_data(options, nearest_first, &move);
    const option *best = &g_array_index(options, option, 0);
    cgt_scope scope = cgt_enter(limit);
    for (guint i = 1; i < options->len; i++)
        if (dominates(analyser, &g_array_index(options, option, i), best))
            best = &g_array_index(options, option, i);
    cgt_leave(scope);
    return best->move;
}
