#include "src/api/context.h"
#include "src/api/convert.h"
#include "src/api/sums.h"

typedef struct {
    amz_sum sum;
    double patience;
    amz_sum_heat *heat;
} question;

static cgt_stop measure(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    question *asked = data;
    amz_room_facts_clear(&asked->heat->facts);
    amz_find_sum_heat(analyser, limit, asked->sum, asked->patience, asked->heat, error);
    return asked->heat->stop;
}

bool amz_context_heat(amazons_context *context, amz_sum boards, double patience, amz_sum_heat *heat,
                      GError **error)
{
    *heat = (amz_sum_heat){0};
    if (amz_context_admit(context, boards, error) &&
        amz_context_run(context, measure, &(question){boards, patience, heat}, error))
        return true;
    amz_room_facts_clear(&heat->facts);
    return false;
}

static amazons_range range_out(amazons_context *context, cgt_span span)
{
    return (amazons_range){amz_value_out(context, span.min), amz_value_out(context, span.max)};
}

static amazons_heat *heat_out(amazons_context *context, const amz_room_facts *facts)
{
    amz_heat_guess guess = amz_guess_of(facts, context->store);
    amazons_heat *heat = g_new(amazons_heat, 1);
    *heat = (amazons_heat){.mean = range_out(context, facts->spans.mean),
                           .temperature = range_out(context, facts->spans.temperature),
                           .estimated_mean = guess.mean,
                           .estimated_temperature = guess.temperature,
                           .value = amz_value_out(context, facts->value)};
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++) {
        heat->stops[side] = range_out(context, facts->spans.stops[side]);
        heat->walls[side] =
            amz_wall_out(context, facts->thermograph, side, &heat->wall_lengths[side]);
    }
    return heat;
}

amazons_heat *amazons_position_heat(amazons_context *context, const amazons_position *position,
                                    GError **error)
{
    amz_sum sum = amz_position_sum(position);
    amz_sum_heat found;
    if (!amz_context_heat(context, sum, amz_usual_patience(sum), &found, error))
        return NULL;
    amazons_heat *heat = heat_out(context, &found.facts);
    amz_room_facts_clear(&found.facts);
    return heat;
}

amazons_heat *amazons_analysis_room_heat(const amazons_analysis *analysis, size_t room)
{
    return heat_out(analysis->context, &analysis->facts->survey.rooms[room].facts);
}

void amazons_heat_free(amazons_heat *heat)
{
    if (!heat)
        return;
    g_free(heat->walls[CGT_LEFT]);
    g_free(heat->walls[CGT_RIGHT]);
    g_free(heat);
}
