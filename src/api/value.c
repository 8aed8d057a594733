#include "src/api/objects.h"

#include "cgt/core/number.h"
#include "cgt/notation/write.h"

#include <math.h>

struct amazons_value {
    amazons_context *context;
    cgt_game game;
};

static const amazons_value *wrap(amazons_context *context, cgt_game game, GError **error)
{
    if (game == CGT_NONE) {
        cgt_budget_set_error(context->analyser->budget, error);
        return NULL;
    }
    amazons_value *value = g_hash_table_lookup(context->values, GUINT_TO_POINTER(game));
    if (!value) {
        value = g_memdup2(&(amazons_value){context, game}, sizeof *value);
        g_hash_table_insert(context->values, GUINT_TO_POINTER(game), value);
    }
    return value;
}

const amazons_value *amazons_evaluate(amazons_context *context, const amazons_position *position,
                                      GError **error)
{
    amz_analyser *analyser = amz_api_begin(context);
    cgt_game game =
        amz_board_value(analyser->evaluator, &position->board, analyser->threads, error);
    return game == CGT_NONE ? NULL : wrap(context, game, error);
}

const amazons_value *amazons_value_add(const amazons_value *a, const amazons_value *b,
                                       GError **error)
{
    if (a->context != b->context) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the values are of different contexts");
        return NULL;
    }
    return wrap(a->context, cgt_add(amz_api_begin(a->context)->store, a->game, b->game), error);
}

const amazons_value *amazons_value_mean(const amazons_value *value, GError **error)
{
    cgt_thermometer *thermometer = amz_api_begin(value->context)->thermometer;
    return wrap(value->context, cgt_mean(thermometer, value->game), error);
}

const amazons_value *amazons_value_temperature(const amazons_value *value, GError **error)
{
    cgt_thermometer *thermometer = amz_api_begin(value->context)->thermometer;
    return wrap(value->context, cgt_temperature(thermometer, value->game), error);
}

char *amazons_value_to_string(const amazons_value *value, GError **error)
{
    amz_analyser *analyser = amz_api_begin(value->context);
    char *text = cgt_write(analyser->store, value->game, CGT_ASCII, CGT_MAX_TEXT);
    if (!text)
        text = cgt_write_shared(analyser->store, value->game, CGT_ASCII);
    if (!text)
        cgt_budget_set_error(analyser->budget, error);
    return text;
}

const amazons_value *amazons_value_stop(const amazons_value *value, amazons_side first)
{
    cgt_side side = first == AMAZONS_BLACK ? AMZ_BLACK : AMZ_WHITE;
    return wrap(value->context, cgt_stop_of(value->context->analyser->store, value->game, side),
                NULL);
}

double amazons_value_to_double(const amazons_value *value)
{
    const cgt_store *store = value->context->analyser->store;
    return cgt_is_number(store, value->game) ? cgt_number_to_double(store, value->game) : NAN;
}
