#include "src/sum/review/review.h"

#include "src/estimate/value_cost.h"
#include "src/sum/dominance.h"
#include "src/sum/judge.h"
#include "src/sum/review/story.h"

// Margins only get harder further back, so after one that stays open the rest get this share.
#define HOPELESS_MARGIN_SHARE 0.1

// Of a position's time, for its proof.
#define PROOF_SHARE 0.85

// The search for the best move gains little from more time, and has many more positions to cover
// than the proofs. It gets this share of a position's time, or all of it up to so many seconds.
#define SEARCH_SHARE 0.1
#define SEARCH_SECONDS 0.4

// Of a position's time, for each of the two steps that choose among a mistake's better moves.
#define CHOICE_SHARE 0.1
#define CHOICE_SECONDS 1.0

// A position's rooms get at least this long, so that the small ones always have values.
#define LEAST_LOOK_SECONDS 0.5

static amz_sum sum_at(const amz_review *review, size_t ply)
{
    return (amz_sum){&review->boards[ply], 1};
}

static amz_review *review_new(const amz_position *end)
{
    amz_review *review = g_new(amz_review, 1);
    size_t length = end->history->len, count = length + 1;
    *review = (amz_review){
        .length = length,
        .boards = g_new(amz_board, count),
        .moves = g_new(amz_move, length),
        .verdicts = g_new(amz_verdict, count),
        .outlooks = g_new0(amz_outlook, count),
        .first_searched = count,
        .winners_from = count,
        .margins_from = count,
        .mistakes = g_array_new(false, false, sizeof(amz_mistake)),
        .key_moves = g_array_new(false, false, sizeof(amz_key_move)),
    };
    g_autoptr(amz_position) position = amz_position_copy(end);
    cgt_side side = end->to_move;
    for (size_t ply = count; ply-- > 0; side = cgt_opponent(side)) {
        review->boards[ply] = *position->boards;
        review->verdicts[ply] = amz_verdict_unknown(sum_at(review, ply), side);
        if (ply)
            review->moves[ply - 1] = g_array_index(end->history, amz_turn, ply - 1).move.move;
        amz_position_undo(position);
    }
    return review;
}

// The move that was played already proves a lead.
static void start_from_next(amz_review *review, size_t ply, amz_move played)
{
    amz_verdict *verdict = &review->verdicts[ply];
    amz_verdict by_played = {
        .to_move = verdict->to_move,
        .lead = {amz_lead_before(review->verdicts[ply + 1].lead).min, verdict->lead.max},
        .has_move = true,
        .move = {0, played},
    };
    amz_verdict_merge(verdict, &by_played);
}

// Returns what kept the winner from being proved.
static cgt_stop judge_position(amz_analyser *analyser, cgt_limit limit, amz_review *review,
                               size_t ply)
{
    amz_verdict *verdict = &review->verdicts[ply];
    double length = cgt_limit_left(limit);
    cgt_stop stop = amz_judge(analyser, limit, sum_at(review, ply), AMZ_GOAL_WINNER, verdict);
    if (stop != CGT_RUNNING)
        return stop;
    if (review->margins_from > ply + 1)
        limit = cgt_limit_within(limit, length * HOPELESS_MARGIN_SHARE);
    amz_judge(analyser, limit, sum_at(review, ply), AMZ_GOAL_MARGIN, verdict);
    return CGT_RUNNING;
}

// A move is a mistake only if another is proved to keep more. Where every move loses
// ground, the least bad one is no mistake.
static void find_mistake(amz_analyser *analyser, cgt_limit limit, amz_review *review, size_t ply,
                         amz_move played)
{
    const amz_verdict *verdict = &review->verdicts[ply];
    amz_range kept = amz_lead_before(review->verdicts[ply + 1].lead);
    amz_choice best;
    if (verdict->lead.min <= kept.max ||
        !amz_best_choice(analyser, limit, amz_boards_alone(sum_at(review, ply)), verdict, &best))
        return;
    if (best.lead.min <= kept.max) {
        if (best.lead.max > kept.min)
            review->margins_from = MAX(review->margins_from, ply + 1);
        return;
    }
    amz_mistake mistake = {
        .ply = ply + 1,
        .side = verdict->to_move,
        .played = played,
        .better = best.move.move,
        .kept = kept,
        .available = best.lead,
        .cost = {best.lead.min - kept.max, best.lead.max - kept.min},
        .changed_winner = best.lead.min >= 0 && kept.max < 0,
    };
    g_array_prepend_val(review->mistakes, mistake);
}

static void recommend(amz_review *review, amz_mistake *mistake, amz_move better)
{
    mistake->better = better;
    review->verdicts[mistake->ply - 1].move.move = better;
}

// A player learns more from the right move of the amazon that she chose than from one elsewhere.
static void prefer_same_amazon(amz_analyser *analyser, cgt_limit limit, amz_review *review,
                               amz_mistake *mistake)
{
    amz_move similar;
    if (amz_find_similar_move(analyser, limit, &review->boards[mistake->ply - 1], mistake->side,
                              mistake->played, mistake->available.min, &similar))
        recommend(review, mistake, similar);
}

static void prefer_better_value(amz_analyser *analyser, cgt_limit limit, amz_review *review,
                                amz_mistake *mistake)
{
    int most_squares = amz_largest_room_for(cgt_limit_left(limit));
    amz_sum_move best =
        amz_undominated_move(analyser, limit, amz_boards_alone(sum_at(review, mistake->ply - 1)),
                             mistake->side, (amz_sum_move){0, mistake->better}, most_squares);
    recommend(review, mistake, best.move);
}

static cgt_stop prove_ply(amz_analyser *analyser, cgt_limit limit, amz_review *review, size_t ply)
{
    analyser->stage = AMZ_STAGE_VERDICT;
    cgt_stop stop = judge_position(analyser, limit, review, ply);
    if (stop != CGT_RUNNING)
        return stop;
    review->winners_from = ply;
    if (review->margins_from == ply + 1 &&
        amz_verdict_meets(&review->verdicts[ply], AMZ_GOAL_MARGIN))
        review->margins_from = ply;
    if (ply < review->length)
        find_mistake(analyser, limit, review, ply, review->moves[ply]);
    return CGT_RUNNING;
}

// The position after the move that was played has had a search of its own, and has the benefit of
// all those after it. So that decides what the move keeps.
static void use_hindsight(amz_review *review, size_t ply)
{
    amz_outlook *outlook = &review->outlooks[ply];
    amz_candidate *best = &g_array_index(outlook->candidates, amz_candidate, 0);
    amz_sum_move played = {0, review->moves[ply]};
    double kept = -review->outlooks[ply + 1].lead - 1;
    if (kept > outlook->lead)
        *best = (amz_candidate){amz_lead_before(review->verdicts[ply + 1].lead), kept, {played}, 1};
    if (amz_sum_move_equal(*best->line, played))
        outlook->lead = CLAMP(kept, review->verdicts[ply].lead.min, review->verdicts[ply].lead.max);
}

// Once a winner has stayed open, the earlier positions are only estimated.
static void review_ply(amz_analyser *analyser, cgt_limit limit, amz_review *review, size_t ply)
{
    double searching = MAX(cgt_limit_left(limit) * SEARCH_SHARE, SEARCH_SECONDS);
    review->first_searched = ply;
    if (ply < review->length)
        start_from_next(review, ply, review->moves[ply]);
    if (review->stop == CGT_RUNNING)
        review->stop = prove_ply(
            analyser, cgt_limit_has_end(limit) ? cgt_limit_share(limit, PROOF_SHARE) : limit,
            review, ply);
    review->outlooks[ply] =
        amz_find_outlook(analyser, cgt_limit_within(amz_limit_for_outlooks(limit), searching),
                         amz_boards_alone(sum_at(review, ply)), &review->verdicts[ply], 1);
    if (ply < review->length)
        use_hindsight(review, ply);
}

static cgt_limit choice_limit(cgt_limit limit, cgt_allowance each)
{
    return cgt_limit_within(cgt_limit_share(cgt_limit_allow(limit, each), CHOICE_SHARE),
                            CHOICE_SECONDS);
}

// It has no end of its own, but runs on the same clock as the positions do.
static cgt_limit story_limit(cgt_limit limit, cgt_allowance each)
{
    limit.by_nodes = cgt_limit_allow(limit, each).by_nodes;
    return limit;
}

amz_review *amz_review_game(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                            const amz_position *end)
{
    amz_review *review = review_new(end);
    for (size_t ply = review->length + 1; ply-- > 0;) {
        if (ply < review->length && cgt_limit_is_spent(limit)) {
            review->stop = cgt_limit_stop(limit);
            break;
        }
        analyser->ply = (int)ply;
        review_ply(analyser, cgt_limit_allow(limit, each), review, ply);
    }
    analyser->ply = AMZ_NO_PLY;
    analyser->stage = AMZ_STAGE_MOVES;
    for (guint i = review->mistakes->len; i-- > 0 && !cgt_limit_is_spent(limit);) {
        amz_mistake *mistake = &g_array_index(review->mistakes, amz_mistake, i);
        prefer_same_amazon(analyser, choice_limit(limit, each), review, mistake);
        prefer_better_value(analyser, choice_limit(limit, each), review, mistake);
    }
    amz_tell_story(analyser, story_limit(limit, each), review);
    return review;
}

void amz_review_free(amz_review *review)
{
    if (!review)
        return;
    g_free(review->boards);
    g_free(review->moves);
    g_free(review->verdicts);
    for (size_t ply = 0; ply <= review->length; ply++)
        amz_outlook_clear(&review->outlooks[ply]);
    g_free(review->outlooks);
    g_array_unref(review->key_moves);
    g_array_unref(review->mistakes);
    g_free(review);
}

// It works backwards, since a room's value needs those of the rooms that play makes of it.
GPtrArray *amz_review_positions(amz_analyser *analyser, cgt_limit limit, cgt_allowance each,
                                amz_review *review, bool every_ply)
{
    if (each.seconds > 0)
        each.seconds = MAX(each.seconds, LEAST_LOOK_SECONDS);
    GPtrArray *positions = g_ptr_array_new_with_free_func((GDestroyNotify)amz_analysis_free);
    g_ptr_array_set_size(positions, (gint)review->length + 1);
    for (size_t ply = review->length + 1; ply-- > 0;) {
        amz_mistake *next = amz_review_mistake(review, ply + 1);
        if (!every_ply && !next && !amz_review_key_move(review, ply + 1) && ply < review->length)
            continue;
        amz_request request = {.fill = every_ply,
                               .known = &review->verdicts[ply],
                               .known_outlook =
                                   ply < review->first_searched ? NULL : &review->outlooks[ply]};
        amz_analysis *analysis =
            amz_analyse(analyser, cgt_limit_allow(limit, each), sum_at(review, ply), &request);
        positions->pdata[ply] = analysis;
        if (next && review->verdicts[ply].has_move)
            recommend(review, next, analysis->verdicts[0].move.move);
    }
    amz_tell_story(analyser, story_limit(limit, each), review);
    return positions;
}
