#include "src/api/objects.h"

#include "cgt/support/machine.h"

// A longer time limit is as good as none, and might overflow the clock.
#define MOST_SECONDS 1e9

GQuark amazons_error_quark(void)
{
    return CGT_ERROR;
}

const char *amazons_version(void)
{
    return PACKAGE_VERSION;
}

amazons_context *amazons_context_new(size_t memory_limit, int threads)
{
    amz_evaluator *evaluator = amz_evaluator_new(cgt_store_new(cgt_budget_new(memory_limit)));
    amz_solver_options options = {
        .threads = threads > 0 ? threads : cgt_usable_cores(),
        .exact_limit = AMZ_NO_EXACT_LIMIT,
    };
    amazons_context *context = g_new0(amazons_context, 1);
    context->analyser = amz_analyser_new(evaluator, &options);
    context->values = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return context;
}

void amazons_context_free(amazons_context *context)
{
    if (!context)
        return;
    amz_analyser parts = *context->analyser;
    g_hash_table_unref(context->values);
    amz_analyser_free(context->analyser);
    amz_evaluator_free(parts.evaluator);
    cgt_store_free(parts.store);
    cgt_budget_free(parts.budget);
    g_free(context);
}

void amazons_context_set_time_limit(amazons_context *context, double seconds)
{
    context->seconds = seconds;
}

void amazons_context_cancel(amazons_context *context, bool cancelled)
{
    cgt_budget_set_cancelled(context->analyser->budget, cancelled);
}

amz_analyser *amz_api_begin(amazons_context *context)
{
    bool limited = context->seconds > 0 && context->seconds < MOST_SECONDS;
    cgt_budget_set_deadline(context->analyser->budget,
                            limited ? g_get_monotonic_time() +
                                          (int64_t)(context->seconds * G_USEC_PER_SEC)
                                    : CGT_NO_DEADLINE);
    return context->analyser;
}

bool amz_api_check_side(amazons_side side, GError **error)
{
    if (side == AMAZONS_BLACK || side == AMAZONS_WHITE)
        return true;
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the side must be Black or White");
    return false;
}
