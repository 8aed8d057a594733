#include "src/api/context.h"
#include "src/api/convert.h"
#include "src/api/sums.h"
#include "src/sum/judge.h"

static cgt_stop judge(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    (void)error;
    amz_question *asked = data;
    analyser->stage = AMZ_STAGE_VERDICT;
    asked->stop =
        amz_judge_each(analyser, limit, asked->sum, asked->goal, asked->verdicts, asked->count);
    return asked->stop;
}

bool amz_context_solve(amazons_context *context, amz_question *asked, GError **error)
{
    for (size_t i = 0; i < asked->count; i++)
        asked->verdicts[i] =
            amz_mixed_unknown(asked->sum, i ? cgt_opponent(asked->first) : asked->first);
    return amz_context_admit(context, asked->sum.boards, error) &&
           amz_context_run(context, judge, asked, error);
}

// For `count` sides, from `first` on.
static bool solve(amazons_context *context, const amz_position *position, cgt_side first,
                  size_t count, amazons_goal goal, amazons_verdict **verdicts, GError **error)
{
    amz_sum sum = amz_position_sum(position);
    amz_question asked = {
        .sum = amz_boards_alone(sum), .goal = amz_goal_in(goal), .first = first, .count = count};
    bool ok = amz_context_solve(context, &asked, error);
    for (size_t i = 0; i < count; i++)
        verdicts[i] = ok ? amz_verdict_out(sum, &asked.verdicts[i], asked.goal, asked.stop) : NULL;
    return ok;
}

amazons_verdict *amazons_solve(amazons_context *context, const amazons_position *position,
                               amazons_side to_move, amazons_goal goal, GError **error)
{
    amazons_verdict *verdict = NULL;
    if (amz_check_side(to_move, error))
        solve(context, position, (cgt_side)to_move, 1, goal, &verdict, error);
    return verdict;
}

bool amazons_solve_both(amazons_context *context, const amazons_position *position,
                        amazons_goal goal, amazons_verdict *verdicts[2], GError **error)
{
    return solve(context, position, AMZ_BLACK, 2, goal, verdicts, error);
}

void amazons_verdict_free(amazons_verdict *verdict)
{
    g_free(verdict);
}

amazons_side amazons_verdict_winner(const amazons_verdict *verdict)
{
    cgt_side winner;
    return amz_verdict_winner(&verdict->proved, &winner, NULL) ? (amazons_side)winner
                                                               : AMAZONS_NOBODY;
}

static amz_range margin_of(const amazons_verdict *verdict)
{
    amz_range margin = {-1, -1};
    amz_verdict_winner(&verdict->proved, &(cgt_side){0}, &margin);
    return margin;
}

int amazons_verdict_margin_min(const amazons_verdict *verdict)
{
    return margin_of(verdict).min;
}

int amazons_verdict_margin_max(const amazons_verdict *verdict)
{
    return margin_of(verdict).max;
}

int amazons_verdict_lead_min(const amazons_verdict *verdict)
{
    return verdict->proved.lead.min;
}

int amazons_verdict_lead_max(const amazons_verdict *verdict)
{
    return verdict->proved.lead.max;
}

const char *amazons_verdict_move(const amazons_verdict *verdict)
{
    return verdict->move.text[0] ? verdict->move.text : NULL;
}

bool amazons_verdict_get_move(const amazons_verdict *verdict, amazons_move *move)
{
    if (verdict->move.text[0])
        *move = amz_move_out(verdict->proved.move.board, verdict->proved.move.move);
    return verdict->move.text[0];
}

amazons_stop amazons_verdict_stopped_by(const amazons_verdict *verdict)
{
    static const amazons_stop stops[] = {
        [CGT_RUNNING] = AMAZONS_NOT_STOPPED,       [CGT_OUT_OF_TIME] = AMAZONS_OUT_OF_TIME,
        [CGT_OUT_OF_NODES] = AMAZONS_OUT_OF_NODES, [CGT_OUT_OF_MEMORY] = AMAZONS_OUT_OF_MEMORY,
        [CGT_TOO_DEEP] = AMAZONS_TOO_DEEP,         [CGT_CANCELLED] = AMAZONS_CANCELLED,
        [CGT_TOO_LARGE] = AMAZONS_TOO_LARGE,
    };
    return stops[verdict->stop];
}
