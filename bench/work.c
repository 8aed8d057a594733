#include "bench/work.h"

#include "cgt/notation/write.h"
#include "src/api/objects.h"

#include <stdio.h>

// Its nodes are the contested rooms that were valued.
static bool value(amazons_context *context, const amazons_position *position)
{
    const amazons_value *sum = amazons_evaluate(context, position, NULL);
    if (!sum)
        return false;
    g_autofree char *text = cgt_write_shared(context->store, sum->game, CGT_ASCII);
    printf("%" G_GUINT64_FORMAT "\n%s\n", amz_evaluator_rooms_valued(context->analyser->evaluator),
           text);
    return true;
}

// Its nodes are the positions that proof search visited.
static bool winner(amazons_context *context, const amazons_position *position)
{
    amazons_verdict *verdict = amazons_solve(context, position, amazons_position_to_move(position),
                                             AMAZONS_PROVE_WINNER, NULL);
    amazons_side side = verdict ? amazons_verdict_winner(verdict) : AMAZONS_NOBODY;
    amazons_verdict_free(verdict);
    if (side == AMAZONS_NOBODY)
        return false;
    printf("%" G_GUINT64_FORMAT "\n%s\n", amz_solver_count(context->analyser->solver).nodes,
           amz_side_key((cgt_side)side));
    return true;
}

bool bench_work(const char *kind, const char *input, int threads)
{
    // The process ends with the work, so nothing is freed.
    amazons_context *context = amazons_context_new(0, threads);
    amazons_position *position = amazons_position_read(input, NULL);
    if (!position)
        return false;
    return g_str_equal(kind, "value") ? value(context, position)
                                      : g_str_equal(kind, "winner") && winner(context, position);
}
