#include "src/sum/analyser.h"

amz_analyser *amz_analyser_new(cgt_store *store, const amz_solver_options *options)
{
    cgt_budget *budget = cgt_store_budget(store);
    amz_evaluator *evaluator = amz_evaluator_new(store);
    amz_analyser *analyser = g_new(amz_analyser, 1);
    *analyser = (amz_analyser){
        .store = store,
        .budget = budget,
        .evaluator = evaluator,
        .solver = amz_solver_new(evaluator, options),
        .player = amz_player_new(budget, NULL, options->threads),
        .territory_solver = amz_territory_solver_new(budget),
        .thermometer = cgt_thermometer_new(store),
        .verdicts = amz_verdict_cache_new(budget),
        .threads = options->threads,
        .exact_limit = options->exact_limit,
        .ply = AMZ_NO_PLY,
    };
    return analyser;
}

void amz_analyser_free(amz_analyser *analyser)
{
    if (!analyser)
        return;
    amz_verdict_cache_free(analyser->verdicts);
    cgt_thermometer_free(analyser->thermometer);
    amz_territory_solver_free(analyser->territory_solver);
    amz_player_free(analyser->player);
    amz_solver_free(analyser->solver);
    amz_evaluator_free(analyser->evaluator);
    g_free(analyser);
}

void amz_analyser_set_exact_limit(amz_analyser *analyser, int exact_limit)
{
    analyser->exact_limit = exact_limit;
}
