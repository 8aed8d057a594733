#include "src/sum/analysis.h"

#include "cgt/core/number.h"
#include "src/estimate/lead.h"

amz_analysis *amz_analysis_new(amz_analyser *analyser, amz_sum sum, const amz_request *request)
{
    amz_analysis *analysis = g_new0(amz_analysis, 1);
    analysis->request = *request;
    analysis->request.known = NULL;
    analysis->side_count = request->known || request->side_known ? 1 : 2;
    cgt_side first = request->side_known ? request->to_move : AMZ_BLACK;
    analysis->verdicts[0] = request->known ? *request->known : amz_verdict_unknown(sum, first);
    analysis->verdicts[1] = amz_verdict_unknown(sum, AMZ_WHITE);
    amz_survey_init(&analysis->survey, analyser, sum);
    return analysis;
}

void amz_analysis_free(amz_analysis *analysis)
{
    if (!analysis)
        return;
    for (size_t side = 0; side < analysis->side_count; side++)
        amz_advice_clear(&analysis->advice[side]);
    amz_survey_clear(&analysis->survey);
    g_free(analysis);
}

// The numbers are added last, since each one would otherwise rewrite every follower.
static cgt_game total_value(const amz_survey *survey, cgt_store *store)
{
    cgt_game numbers = CGT_ZERO, rest = CGT_ZERO;
    for (size_t i = 0; i < survey->room_count; i++) {
        cgt_game value = survey->rooms[i].facts.value;
        if (cgt_is_number(store, value))
            numbers = cgt_number_add(store, numbers, value);
        else
            rest = cgt_add(store, rest, value);
    }
    return rest == CGT_ZERO ? numbers : cgt_add(store, numbers, rest);
}

void amz_add_up(amz_analysis *analysis, amz_analyser *analyser, cgt_limit limit)
{
    const amz_survey *survey = &analysis->survey;
    if (amz_survey_has_thermographs(survey)) {
        analysis->mean = amz_total_mean(survey, analyser->store);
        analysis->ambient = amz_ambient_temperature(survey, analyser->store);
    }
    if (analysis->value_was_tried || !amz_survey_is_valued(survey))
        return;
    cgt_scope scope = cgt_enter(limit);
    analysis->value = total_value(survey, analyser->store);
    analysis->value_was_tried = true;
    cgt_leave(scope);
}

double amz_guess_lead(amz_sum sum, const amz_verdict *verdict)
{
    double guess = amz_estimate_lead(sum, verdict->to_move);
    return CLAMP(guess, verdict->lead.min, verdict->lead.max);
}

bool amz_analysis_is_thermal(const amz_analysis *analysis, const cgt_store *store)
{
    if (analysis->mean == CGT_NONE)
        return false;
    const amz_survey *survey = &analysis->survey;
    size_t hot = 0;
    for (size_t i = 0; i < survey->room_count; i++)
        hot +=
            cgt_number_compare(store, amz_known_temperature(&survey->rooms[i].facts), CGT_ZERO) > 0;
    return survey->sum.count > 1 || hot > 1;
}
