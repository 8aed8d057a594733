#include "src/api/review.h"

#include "regions/board/game.h"
#include "src/api/context.h"
#include "src/api/convert.h"

#include <math.h>

typedef struct {
    amazons_context *context;
    const amz_position *end;
    amz_review *facts;
} question;

static cgt_stop review_game(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    (void)limit, (void)error;
    question *asked = data;
    amz_review_free(asked->facts);
    asked->facts = amz_review_game(analyser, amz_context_open_limit(asked->context),
                                   asked->context->allowance, asked->end);
    return asked->facts->stop;
}

static const char *why_no_game(const amz_position *position)
{
    if (position->count > 1)
        return "a review takes one board, not a sum";
    if (!position->history->len)
        return "there are no moves to review";
    cgt_side next = position->to_move;
    for (guint i = position->history->len; i-- > 0; next = cgt_opponent(next))
        if (!position->side_known || g_array_index(position->history, amz_turn, i).mover == next)
            return "a review needs a game in which the sides took turns";
    return NULL;
}

amazons_review *amazons_review_game(amazons_context *context, const amazons_position *position,
                                    GError **error)
{
    question asked = {context, position, NULL};
    const char *fault = why_no_game(position);
    if (fault)
        g_set_error_literal(error, CGT_ERROR, CGT_ERROR_INPUT, fault);
    else if (amz_context_run(context, review_game, &asked, error))
        return g_memdup2(&(amazons_review){asked.facts}, sizeof(amazons_review));
    amz_review_free(asked.facts);
    return NULL;
}

amazons_review *amazons_review_record(amazons_context *context, const amazons_record *record,
                                      GError **error)
{
    g_autoptr(amz_position) end = amz_game_position(record, record->moves->len);
    return amz_require(amz_game_is_plain(record, record->moves->len),
                       "the record changes the board or the turn by hand", error)
               ? amazons_review_game(context, end, error)
               : NULL;
}

void amazons_review_free(amazons_review *review)
{
    if (review)
        amz_review_free(review->facts);
    g_free(review);
}

GPtrArray *amz_context_review_positions(amazons_context *context, amazons_review *review,
                                        bool every_ply)
{
    return amz_review_positions(context->analyser, amz_context_open_limit(context),
                                context->allowance, review->facts, every_ply);
}

GArray *amz_context_find_puzzles(amazons_context *context, const amazons_review *review)
{
    return amz_find_puzzles(context->analyser, amz_context_open_limit(context), context->allowance,
                            review->facts);
}

double amazons_review_estimated_lead(const amazons_review *review, size_t ply)
{
    const amz_review *facts = review->facts;
    return ply < facts->first_searched || ply > facts->length ? NAN : facts->outlooks[ply].lead;
}

size_t amazons_review_key_moves(const amazons_review *review, amazons_key_move *moves,
                                size_t capacity)
{
    const amz_review *facts = review->facts;
    for (size_t i = 0; i < MIN(facts->key_moves->len, capacity); i++) {
        const amz_key_move *key = &g_array_index(facts->key_moves, amz_key_move, i);
        moves[i] = (amazons_key_move){key->ply,
                                      (amazons_side)key->moves.side,
                                      amz_move_out(0, key->moves.played),
                                      amz_move_out(0, key->moves.better),
                                      key->cost,
                                      amz_review_mistake(facts, key->ply),
                                      key->ply == facts->turning_point};
    }
    return facts->key_moves->len;
}

amazons_verdict *amazons_review_verdict(const amazons_review *review, size_t ply)
{
    const amz_review *facts = review->facts;
    if (ply < facts->first_searched || ply > facts->length)
        return NULL;
    return amz_verdict_out((amz_sum){&facts->boards[ply], 1}, &facts->verdicts[ply],
                           AMZ_GOAL_WINNER, facts->stop);
}

size_t amazons_review_mistakes(const amazons_review *review, amazons_mistake *mistakes,
                               size_t capacity)
{
    const GArray *found = review->facts->mistakes;
    for (size_t i = 0; i < MIN(found->len, capacity); i++) {
        const amz_mistake *mistake = &g_array_index(found, amz_mistake, i);
        mistakes[i] = (amazons_mistake){mistake->ply,
                                        (amazons_side)mistake->side,
                                        amz_move_out(0, mistake->played),
                                        amz_move_out(0, mistake->better),
                                        mistake->cost.min,
                                        mistake->cost.max,
                                        mistake->changed_winner};
    }
    return found->len;
}
