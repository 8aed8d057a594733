#include "src/sum/analysis.h"

#include "cgt/core/number.h"

amz_analysis *amz_analysis_new(amz_analyser *analyser, amz_sum sum, const amz_request *request)
{
    amz_analysis *analysis = g_new0(amz_analysis, 1);
    analysis->request = *request;
    analysis->request.known = NULL;
    analysis->request.known_outlook = NULL;
    analysis->owners = g_array_new(false, false, sizeof(amz_owner));
    amz_survey_init(&analysis->survey, analyser, sum);
    amz_survey_set_games(&analysis->survey, analyser, request->games, request->game_count);
    analysis->request.games = analysis->survey.games;
    amz_mixed_sum whole = amz_survey_mixed(&analysis->survey);
    analysis->side_count = request->known || request->side_known ? 1 : 2;
    cgt_side first = request->side_known ? request->to_move : AMZ_BLACK;
    analysis->verdicts[0] = request->known ? *request->known : amz_mixed_unknown(whole, first);
    analysis->verdicts[1] = amz_mixed_unknown(whole, AMZ_WHITE);
    return analysis;
}

void amz_analysis_free(amz_analysis *analysis)
{
    if (!analysis)
        return;
    for (size_t side = 0; side < analysis->side_count; side++) {
        amz_advice_clear(&analysis->advice[side]);
        amz_outlook_clear(&analysis->outlooks[side]);
    }
    g_array_unref(analysis->owners);
    amz_survey_clear(&analysis->survey);
    g_free(analysis);
}

// The numbers are added last, since each one would otherwise rewrite every follower.
static cgt_game total_value(const amz_survey *survey, cgt_store *store)
{
    cgt_game numbers = CGT_ZERO, rest = CGT_ZERO;
    for (size_t i = 0; i < amz_component_count(survey); i++) {
        cgt_game value = amz_component_facts(survey, i)->value;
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

// A sum is no hotter than its hottest component, which bounds a stack of coupons far better than
// adding their own bounds does.
amz_range amz_analysis_bounds(const amz_analysis *analysis, cgt_store *store)
{
    amz_range added = amz_survey_bounds(&analysis->survey);
    if (analysis->mean == CGT_NONE)
        return added;
    amz_range thermal = amz_bounds_by_heat(store, analysis->mean, analysis->ambient);
    return (amz_range){MAX(added.min, thermal.min), MIN(added.max, thermal.max)};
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
    return survey->sum.count + survey->game_count > 1 || hot > 1;
}
