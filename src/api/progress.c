#include "src/api/objects.h"

static void report(void *data)
{
    const amazons_context *context = data;
    const amz_analyser *analyser = context->analyser;
    if (!analyser)
        return;
    static const amazons_stage stages[] = {[AMZ_STAGE_VERDICT] = AMAZONS_STAGE_VERDICT,
                                           [AMZ_STAGE_VALUES] = AMAZONS_STAGE_VALUES,
                                           [AMZ_STAGE_MOVES] = AMAZONS_STAGE_MOVES};
    amazons_progress progress = {
        .stage = stages[analyser->stage],
        .ply = analyser->ply,
        .to_move = AMAZONS_NOBODY,
        .rooms_valued = amz_evaluator_rooms_valued(analyser->evaluator),
        .memory_used = cgt_budget_memory_used(context->budget),
        .memory_limit = cgt_budget_memory_cap(context->budget),
    };
    const amz_verdict *so_far = amz_solver_progress(analyser->solver, &progress.positions);
    if (so_far) {
        progress.to_move = (amazons_side)so_far->to_move;
        progress.lead_min = so_far->lead.min;
        progress.lead_max = so_far->lead.max;
    }
    context->progress(&progress, context->progress_data);
}

void amazons_context_set_progress(amazons_context *context, amazons_progress_callback callback,
                                  void *data)
{
    context->progress = callback;
    context->progress_data = data;
    cgt_budget_watch(context->budget, callback ? report : NULL, context);
}
