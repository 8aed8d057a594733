#include "src/sum/review.h"

#include "src/sum/dominance.h"

#include <math.h>

// Margins only get harder further back, so after one that stays open the rest get this share.
#define HOPELESS_MARGIN_SHARE 0.1

// Of a position's time, for each of the two steps that choose among a mistake's better moves.
#define CHOICE_SHARE 0.1
#define CHOICE_SECONDS 1.0

// A position's rooms get at least this long, so that the small ones always have values.
#define LEAST_LOOK_SECONDS 0.5

static amz_sum sum_at(const amz_review *review, size_t ply)
{
    return (amz_sum){&review->boards[ply], 1};
}

static amz_review *review_new(amz_game game)
{
    amz_review *review = g_new(amz_review, 1);
    size_t count = game.length + 1;
    *review = (amz_review){
        .length = game.length,
        .boards = g_new(amz_board, count),
        .verdicts = g_new(amz_verdict, count),
        .first_searched = count,
        .winners_from = count,
        .margins_from = count,
        .mistakes = g_array_new(false, false, sizeof(amz_mistake)),
    };
    amz_board board = *game.start;
    cgt_side side = game.first;
    for (size_t ply = 0; ply < count; ply++, side = cgt_opponent(side)) {
        review->boards[ply] = board;
        review->verdicts[ply] = amz_verdict_unknown(sum_at(review, ply), side);
        if (ply < game.length)
            amz_board_play(&board, side, game.moves[ply], NULL);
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

static void judge_position(amz_analyser *analyser, amz_review *review, size_t ply)
{
    amz_verdict *verdict = &review->verdicts[ply];
    amz_timer timer = amz_timer_start(analyser->budget);
    amz_judge(analyser, AMZ_BY_SEARCH, sum_at(review, ply), AMZ_GOAL_WINNER, verdict);
    if (!amz_verdict_meets(verdict, AMZ_GOAL_WINNER))
        return;
    if (review->margins_from > ply + 1)
        amz_timer_allow(&timer, amz_timer_length(&timer) * HOPELESS_MARGIN_SHARE);
    amz_judge(analyser, AMZ_BY_SEARCH, sum_at(review, ply), AMZ_GOAL_MARGIN, verdict);
    amz_timer_resume(&timer);
}

// A move is a mistake only if another is proved to keep more. Where every move loses
// ground, the least bad one is no mistake.
static void find_mistake(amz_analyser *analyser, amz_review *review, size_t ply, amz_move played)
{
    const amz_verdict *verdict = &review->verdicts[ply];
    amz_range kept = amz_lead_before(review->verdicts[ply + 1].lead);
    amz_choice best;
    if (verdict->lead.min <= kept.max ||
        !amz_best_choice(analyser, AMZ_BY_SEARCH, sum_at(review, ply), verdict, &best))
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
static void prefer_same_amazon(amz_analyser *analyser, amz_review *review, amz_mistake *mistake)
{
    amz_move similar;
    if (amz_find_similar_move(analyser, &review->boards[mistake->ply - 1], mistake->side,
                              mistake->played, mistake->available.min, &similar))
        recommend(review, mistake, similar);
}

static void prefer_better_value(amz_analyser *analyser, amz_review *review, amz_mistake *mistake,
                                int most_squares)
{
    amz_sum_move best =
        amz_undominated_move(analyser, sum_at(review, mistake->ply - 1), mistake->side,
                             (amz_sum_move){0, mistake->better}, most_squares);
    recommend(review, mistake, best.move);
}

static bool review_ply(amz_analyser *analyser, amz_review *review, amz_game game, size_t ply)
{
    review->first_searched = ply;
    if (ply < game.length)
        start_from_next(review, ply, game.moves[ply]);
    judge_position(analyser, review, ply);
    if (!amz_verdict_meets(&review->verdicts[ply], AMZ_GOAL_WINNER))
        return false;
    review->winners_from = ply;
    if (review->margins_from == ply + 1 &&
        amz_verdict_meets(&review->verdicts[ply], AMZ_GOAL_MARGIN))
        review->margins_from = ply;
    if (ply < game.length)
        find_mistake(analyser, review, ply, game.moves[ply]);
    return true;
}

amz_review *amz_review_game(amz_analyser *analyser, amz_game game,
                            const amz_review_options *options)
{
    amz_review *review = review_new(game);
    amz_timer timer = amz_timer_start(analyser->budget);
    double seconds = options->seconds_each > 0 ? options->seconds_each : INFINITY;
    for (size_t ply = game.length + 1; ply-- > 0;) {
        if (options->on_ply)
            options->on_ply(options->context, ply);
        bool running = amz_timer_allow(&timer, seconds);
        if ((!running && ply < game.length) || !review_ply(analyser, review, game, ply)) {
            review->stop = amz_why_unsettled(analyser, (amz_sum){&review->boards[ply], 1});
            break;
        }
    }
    double choice_seconds = MIN(seconds * CHOICE_SHARE, CHOICE_SECONDS);
    for (guint i = review->mistakes->len; i-- > 0;) {
        amz_mistake *mistake = &g_array_index(review->mistakes, amz_mistake, i);
        if (amz_timer_allow(&timer, choice_seconds))
            prefer_same_amazon(analyser, review, mistake);
        if (amz_timer_allow(&timer, choice_seconds))
            prefer_better_value(analyser, review, mistake, amz_largest_room_for(choice_seconds));
    }
    amz_timer_resume(&timer);
    return review;
}

void amz_review_free(amz_review *review)
{
    if (!review)
        return;
    g_free(review->boards);
    g_free(review->verdicts);
    g_array_unref(review->mistakes);
    g_free(review);
}

static amz_mistake *mistake_at(const GArray *mistakes, size_t ply)
{
    for (guint i = 0; i < mistakes->len; i++)
        if (g_array_index(mistakes, amz_mistake, i).ply == ply)
            return &g_array_index(mistakes, amz_mistake, i);
    return NULL;
}

const amz_mistake *amz_review_mistake(const amz_review *review, size_t ply)
{
    return mistake_at(review->mistakes, ply);
}

// It works backwards, since a room's value needs those of the rooms that play makes of it.
GPtrArray *amz_review_positions(amz_analyser *analyser, amz_review *review, amz_request request,
                                double seconds_each, bool every_ply)
{
    GPtrArray *positions = g_ptr_array_new_with_free_func((GDestroyNotify)amz_analysis_free);
    g_ptr_array_set_size(positions, (gint)review->length + 1);
    amz_timer timer = amz_timer_start(analyser->budget);
    for (size_t ply = review->length + 1; ply-- > 0;) {
        amz_mistake *next = mistake_at(review->mistakes, ply + 1);
        if (!every_ply && !next && ply < review->length)
            continue;
        amz_timer_allow(&timer,
                        seconds_each > 0 ? MAX(seconds_each, LEAST_LOOK_SECONDS) : INFINITY);
        request.known = &review->verdicts[ply];
        amz_analysis *analysis = amz_analyse(analyser, sum_at(review, ply), &request);
        positions->pdata[ply] = analysis;
        if (next && review->verdicts[ply].has_move)
            recommend(review, next, analysis->verdicts[0].move.move);
    }
    amz_timer_resume(&timer);
    return positions;
}
