// The moves take ever longer turns, so that a hard one keeps no easy one waiting, and a winning
// move is met early.
#include "src/sum/shard_solver.h"

#include "src/proof/certificate/certifier.h"
#include "src/sum/judge.h"

#define FIRST_TURN_SECONDS 0.05
#define TURN_GROWTH 4

#define MOVE(result, i) (&g_array_index((result)->moves, amz_shard_move, i))

void amz_shard_result_init(amz_shard_result *result, amz_sum sum, cgt_side to_move, amz_shard shard)
{
    *result =
        (amz_shard_result){sum, shard, .moves = g_array_new(false, false, sizeof(amz_shard_move)),
                           .verdict = amz_verdict_unknown(sum, to_move)};
    g_autoptr(GArray) moves = amz_shard_moves(sum, to_move, shard, &result->total);
    if (!result->total)
        result->verdict.lead.max = -1;
    amz_shard_move open = {.reply = amz_verdict_unknown(sum, cgt_opponent(to_move))};
    for (guint i = 0; i < moves->len; i++) {
        open.move = g_array_index(moves, amz_sum_move, i);
        g_array_append_val(result->moves, open);
    }
}

void amz_shard_result_clear(amz_shard_result *result)
{
    g_clear_pointer(&result->moves, g_array_unref);
}

static bool is_finished(const amz_shard_result *result)
{
    return result->verdict.has_move || result->losing == result->moves->len;
}

static void settle(amz_shard_result *result, amz_shard_move *tried, const amz_verdict *reply)
{
    amz_verdict *verdict = &result->verdict;
    tried->reply = *reply;
    if (reply->lead.max < 0)
        *verdict = (amz_verdict){verdict->to_move, {0, verdict->lead.max}, true, tried->move};
    else if (++result->losing == result->total)
        verdict->lead.max = MIN(verdict->lead.max, -1);
}

// The proof is written at once, while the solver's table still holds it.
static cgt_stop try_move(amz_analyser *analyser, cgt_limit limit, double seconds, amz_draft *draft,
                         amz_shard_result *result, amz_shard_move *tried)
{
    g_autofree amz_board *boards = amz_sum_after(result->sum, result->verdict.to_move, tried->move);
    amz_sum after = {boards, result->sum.count};
    amz_verdict reply = tried->reply;
    bool is_last = result->losing + 1 == result->moves->len;
    cgt_stop stop = amz_judge(analyser, is_last ? limit : cgt_limit_within(limit, seconds), after,
                              AMZ_GOAL_WINNER, &reply);
    if (stop == CGT_RUNNING && draft)
        stop = amz_certify(analyser->solver, limit, draft, after, &reply, AMZ_GOAL_WINNER);
    if (stop == CGT_RUNNING)
        settle(result, tried, &reply);
    return stop;
}

bool amz_solve_shard(amz_analyser *analyser, cgt_limit limit, amz_draft *draft,
                     amz_shard_result *result, GError **error)
{
    bool is_cut_short = true;
    for (double seconds = FIRST_TURN_SECONDS; is_cut_short; seconds *= TURN_GROWTH) {
        is_cut_short = false;
        for (guint i = 0; i < result->moves->len && !is_finished(result); i++) {
            if (amz_verdict_meets(&MOVE(result, i)->reply, AMZ_GOAL_WINNER))
                continue;
            if (cgt_limit_is_spent(limit)) {
                result->stop = cgt_limit_stop(limit);
                return true;
            }
            cgt_stop stop = try_move(analyser, limit, seconds, draft, result, MOVE(result, i));
            if (draft && !amz_draft_check(draft, error))
                return false;
            is_cut_short |= cgt_turn_ran_out(stop);
            result->stop = stop == CGT_RUNNING ? result->stop : stop;
        }
    }
    if (is_finished(result))
        result->stop = CGT_RUNNING;
    return true;
}
