#include "src/api/proofs.h"

#include "src/api/context.h"
#include "src/api/convert.h"
#include "src/proof/certificate/certifier.h"

typedef struct {
    amz_draft *draft;
    amz_sum sum;
    const amz_verdict *verdicts;
    size_t count;
    amz_goal goal;
} claims;

static cgt_stop certify(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    const claims *asked = data;
    cgt_stop stop = CGT_RUNNING;
    for (size_t i = 0; i < asked->count && stop == CGT_RUNNING; i++)
        stop = amz_certify(analyser->solver, limit, asked->draft, asked->sum, &asked->verdicts[i],
                           asked->goal);
    if (amz_draft_check(asked->draft, error) && stop != CGT_RUNNING)
        cgt_set_stop_error(analyser->budget, stop, error);
    return stop;
}

bool amz_context_certify(amazons_context *context, amz_draft *draft, amz_sum sum,
                         const amz_verdict *verdicts, size_t count, amz_goal goal, GError **error)
{
    // However full the context is, it must not forget the proof that is to be written.
    context->holders++;
    bool ok =
        amz_context_run(context, certify, &(claims){draft, sum, verdicts, count, goal}, error);
    context->holders--;
    return ok && amz_draft_finish(draft, error);
}

typedef struct {
    amz_draft *draft;
    amz_shard_result *result;
} shard_job;

static cgt_stop solve_shard(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    const shard_job *job = data;
    analyser->stage = AMZ_STAGE_VERDICT;
    amz_solve_shard(analyser, limit, job->draft, job->result, error);
    return job->result->stop;
}

bool amz_context_solve_shard(amazons_context *context, amz_draft *draft, amz_shard_result *result,
                             GError **error)
{
    return amz_context_admit(context, result->sum, error) &&
           amz_context_run(context, solve_shard, &(shard_job){draft, result}, error);
}

amazons_verdict *amazons_solve_certified(amazons_context *context, const amazons_position *position,
                                         amazons_side to_move, amazons_goal goal, const char *path,
                                         GError **error)
{
    amz_position asked = *position;
    amz_position_set_turn(&asked, (cgt_side)to_move);
    g_autoptr(amz_draft) draft = amz_check_side(to_move, error)
                                     ? amz_draft_open(path, &asked, NULL, context->budget, error)
                                     : NULL;
    if (!draft)
        return NULL;
    amazons_context_begin(context);
    amazons_verdict *verdict = amazons_solve(context, position, to_move, goal, error);
    if (verdict && verdict->stop != CGT_RUNNING)
        cgt_set_stop_error(context->budget, verdict->stop, error);
    if (verdict && (verdict->stop != CGT_RUNNING ||
                    !amz_context_certify(context, draft, amz_position_sum(position),
                                         &verdict->proved, 1, amz_goal_in(goal), error)))
        g_clear_pointer(&verdict, amazons_verdict_free);
    amazons_context_end(context);
    return verdict;
}
