#include "src/sum/review/story.h"

// Beside these, the story has every move that is proved to have changed the winner.
#define KEY_MOVES 5

// A smaller estimated cost could be the estimates' own error.
#define LEAST_ESTIMATED_COST 2.5

// For valuing the rooms of each reason.
#define REASON_SECONDS 0.1

#define KEY_MOVE(array, i) (&g_array_index(array, amz_key_move, i))

static void find_turning_point(amz_review *review)
{
    size_t ply = review->length;
    review->loser = amz_review_score(review, ply, AMZ_BLACK) < 0 ? AMZ_BLACK : AMZ_WHITE;
    for (; ply > review->first_searched && amz_review_score(review, ply - 1, review->loser) < 0;
         ply--)
        continue;
    review->lost_by = MAX(ply, review->winners_from);
    bool is_hers =
        ply > review->first_searched && review->verdicts[ply - 1].to_move == review->loser;
    review->turning_point = is_hers && amz_review_cost(review, ply) > 0 ? ply : 0;
}

static void clear_key_move(void *key)
{
    g_clear_pointer(&((amz_key_move *)key)->repeats, g_array_unref);
}

static amz_key_move key_move_at(const amz_review *review, size_t ply)
{
    const amz_mistake *mistake = amz_review_mistake(review, ply);
    const amz_candidate *reply = amz_first_candidate(&review->outlooks[ply]);
    amz_comparison moves = {
        .side = review->verdicts[ply - 1].to_move,
        .played = review->moves[ply - 1],
        .better =
            mistake ? mistake->better : amz_first_candidate(&review->outlooks[ply - 1])->line->move,
        .has_reply = reply,
        .reply = reply ? reply->line->move : review->moves[ply - 1],
    };
    const amz_mistake *next = amz_review_mistake(review, ply + 1);
    if (next)
        moves.reply = next->better;
    return (amz_key_move){ply, moves, amz_review_cost(review, ply),
                          .repeats = g_array_new(false, false, sizeof(size_t))};
}

// Whether a later slip misses what an earlier one did: a fight that nobody has touched since, or
// the very same step.
static bool is_same_fight(const amz_review *review, const amz_key_move *earlier,
                          const amz_key_move *later)
{
    amz_move first = earlier->moves.better, second = later->moves.better;
    if (amz_same_square(first.from, second.from) && amz_same_square(first.to, second.to) &&
        !amz_same_square(first.from, earlier->moves.played.from))
        return true;
    const amz_board *then = &review->boards[earlier->ply - 1],
                    *now = &review->boards[later->ply - 1];
    if (amz_board_at(now, first.from) == AMZ_BURNED)
        return false;
    amz_cut cut;
    amz_cut_init(&cut, now);
    bool is_same_room = cut.region_at[first.from.rank][first.from.file] ==
                        cut.region_at[second.from.rank][second.from.file];
    amz_cut_clear(&cut);
    int fight = amz_fight_at(then, first.from);
    return is_same_room && fight && fight == amz_fight_at(now, first.from);
}

static int by_size(const void *a, const void *b)
{
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

// Takes over `slip`. The turning point stands for the rest of its fight, and otherwise the first
// does.
static void add_slip(const amz_review *review, GArray *slips, amz_key_move slip)
{
    for (guint i = slips->len; i-- > 0;) {
        amz_key_move *earlier = KEY_MOVE(slips, i);
        if (!is_same_fight(review, earlier, &slip))
            continue;
        GArray *repeats = earlier->repeats;
        g_array_unref(slip.repeats);
        slip.repeats = repeats;
        g_array_append_vals(repeats, slip.ply == review->turning_point ? &earlier->ply : &slip.ply,
                            1);
        g_array_sort(repeats, by_size);
        if (slip.ply == review->turning_point)
            *earlier = slip;
        return;
    }
    g_array_append_val(slips, slip);
}

static int rank_of(const amz_review *review, const amz_key_move *slip)
{
    const amz_mistake *mistake = amz_review_mistake(review, slip->ply);
    return slip->ply == review->turning_point ? 2 : mistake && mistake->changed_winner;
}

static int weightier_first(const void *first, const void *second, void *review)
{
    const amz_key_move *a = first, *b = second;
    int by_rank = rank_of(review, b) - rank_of(review, a);
    return by_rank ? by_rank : (a->cost < b->cost) - (a->cost > b->cost);
}

static int earlier_first(const void *a, const void *b)
{
    return by_size(&((const amz_key_move *)a)->ply, &((const amz_key_move *)b)->ply);
}

void amz_tell_story(amz_analyser *analyser, cgt_limit limit, amz_review *review)
{
    find_turning_point(review);
    GArray *slips = review->key_moves;
    g_array_set_clear_func(slips, clear_key_move);
    g_array_set_size(slips, 0);
    for (size_t ply = review->first_searched + 1; ply <= review->length; ply++)
        if (ply == review->turning_point || amz_review_mistake(review, ply) ||
            amz_review_cost(review, ply) >= LEAST_ESTIMATED_COST)
            add_slip(review, slips, key_move_at(review, ply));

    g_array_sort_with_data(slips, weightier_first, review);
    while (slips->len > KEY_MOVES && !rank_of(review, KEY_MOVE(slips, slips->len - 1)))
        g_array_set_size(slips, slips->len - 1);
    g_array_sort(slips, earlier_first);
    for (guint i = 0; i < slips->len; i++) {
        amz_key_move *key = KEY_MOVE(slips, i);
        key->reason =
            amz_find_reason(analyser, amz_limit_for_values(cgt_limit_within(limit, REASON_SECONDS)),
                            &review->boards[key->ply - 1], &key->moves, key->cost);
    }
}
