#include "src/api/value.h"

#include "cgt/core/number.h"
#include "cgt/core/walk.h"
#include "src/api/context.h"
#include "src/api/convert.h"
#include "src/formats/reader.h"
#include "src/sum/methods.h"

#include <math.h>

_Static_assert((int)AMAZONS_EQUAL == (int)CGT_EQUAL && (int)AMAZONS_LESS == (int)CGT_LESS &&
                   (int)AMAZONS_GREATER == (int)CGT_GREATER &&
                   (int)AMAZONS_CONFUSED == (int)CGT_CONFUSED,
               "orders pass through the interface unchanged");

// One operation. It reads its operands' handles only as it runs, since the context may have moved
// them to another store just before.
typedef struct operation {
    // False if it fails. With no error, that means that the limit stopped it.
    bool (*work)(struct operation *self, amz_analyser *analyser, GError **error);
    amazons_context *context;
    const amazons_value *a, *b;
    const void *input;
    cgt_side side;
    cgt_style style;

    cgt_game game;
    cgt_order order;
    void *output;
} operation;

static cgt_stop run_operation(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    operation *self = data;
    analyser->stage = AMZ_STAGE_VALUES;
    if (self->work(self, analyser, error))
        return CGT_RUNNING;
    if (!*error)
        cgt_budget_set_error(limit.budget, error);
    return (*error)->code == CGT_ERROR_BUDGET ? cgt_budget_stop(limit.budget) : CGT_RUNNING;
}

static bool perform(operation *self, GError **error)
{
    if (self->a)
        self->context = self->a->context;
    if (self->b && self->b->context != self->context) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "the values are of different contexts");
        return false;
    }
    return amz_context_run(self->context, run_operation, self, error);
}

static const amazons_value *value_from(operation self, GError **error)
{
    return perform(&self, error) ? amz_value_out(self.context, self.game) : NULL;
}

static cgt_side side_in(amazons_side side)
{
    return side == AMAZONS_BLACK ? AMZ_BLACK : AMZ_WHITE;
}

// ---- From positions and text

// If the limit stops it, the error says how far it got.
static cgt_game value_of_position(amz_analyser *analyser, const amz_position *position,
                                  GError **error)
{
    uint64_t before = amz_evaluator_rooms_valued(analyser->evaluator);
    int64_t began = g_get_monotonic_time();
    g_autoptr(GError) failure = NULL;
    cgt_game value = amz_sum_value(analyser->store, amz_best_valuer(analyser),
                                   amz_position_sum(position), &failure);
    if (g_error_matches(failure, CGT_ERROR, CGT_ERROR_BUDGET))
        g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET,
                    "%s, after valuing %" G_GUINT64_FORMAT " rooms in %.1f s and %zu MB",
                    failure->message, amz_evaluator_rooms_valued(analyser->evaluator) - before,
                    (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC,
                    cgt_budget_memory_used(analyser->budget) >> 20);
    else if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    return value;
}

static bool evaluate(operation *self, amz_analyser *analyser, GError **error)
{
    return (self->game = value_of_position(analyser, self->input, error)) != CGT_NONE;
}

const amazons_value *amazons_evaluate(amazons_context *context, const amazons_position *position,
                                      GError **error)
{
    return value_from((operation){evaluate, context, .input = position}, error);
}

static cgt_game value_of_text(void *data, const char *text, GError **error)
{
    amazons_context *context = data;
    g_autoptr(amz_position) position = amz_read_position(text, error);
    if (!position)
        g_prefix_error(error, "in this position, ");
    return position ? value_of_position(context->analyser, position, error) : CGT_NONE;
}

cgt_calculator *amz_context_calculator(amazons_context *context)
{
    return cgt_calculator_new(context->store, &(cgt_ruleset){"Amazons", value_of_text, context});
}

static bool parse(operation *self, amz_analyser *analyser, GError **error)
{
    (void)analyser;
    g_autoptr(cgt_calculator) calculator = amz_context_calculator(self->context);
    return (self->game = cgt_calculate_game(calculator, self->input, error)) != CGT_NONE;
}

const amazons_value *amazons_value_parse(amazons_context *context, const char *text, GError **error)
{
    return value_from((operation){parse, context, .input = text}, error);
}

void amazons_value_release(const amazons_value *value)
{
    if (value && --((amazons_value *)value)->references == 0)
        g_hash_table_remove(value->context->values, GUINT_TO_POINTER(value->game));
}

// ---- Sums and order

static bool add(operation *self, amz_analyser *analyser, GError **error)
{
    (void)error;
    return (self->game = cgt_add(analyser->store, self->a->game, self->b->game)) != CGT_NONE;
}

const amazons_value *amazons_value_add(const amazons_value *a, const amazons_value *b,
                                       GError **error)
{
    return value_from((operation){add, .a = a, .b = b}, error);
}

const amazons_value *amazons_value_negate(const amazons_value *value)
{
    return amz_value_out(value->context, cgt_negate(value->game));
}

static bool compare(operation *self, amz_analyser *analyser, GError **error)
{
    (void)error;
    self->order = cgt_compare(analyser->store, self->a->game, self->b->game);
    return cgt_budget_stop(analyser->budget) == CGT_RUNNING;
}

amazons_order amazons_value_compare(const amazons_value *a, const amazons_value *b, GError **error)
{
    operation self = {compare, .a = a, .b = b};
    return perform(&self, error) ? (amazons_order)self.order : AMAZONS_ORDER_UNKNOWN;
}

// ---- Taking a value apart

static bool list_options(operation *self, amz_analyser *analyser, GError **error)
{
    (void)error;
    g_autoptr(GArray) options = cgt_options(analyser->store, self->a->game, self->side);
    if (cgt_budget_stop(analyser->budget) != CGT_RUNNING)
        return false;
    cgt_sort_games(analyser->store, (void *)options->data, options->len);
    self->output = g_steal_pointer(&options);
    return true;
}

const amazons_value **amazons_value_options(const amazons_value *value, amazons_side side,
                                            size_t *count, GError **error)
{
    operation self = {list_options, .a = value, .side = side_in(side)};
    bool ok = perform(&self, error);
    g_autoptr(GArray) games = self.output;
    *count = ok ? games->len : 0;
    const amazons_value **options = ok ? g_new0(const amazons_value *, *count + 1) : NULL;
    for (size_t i = 0; i < *count; i++)
        options[i] = amz_value_out(value->context, g_array_index(games, cgt_game, i));
    return options;
}

const amazons_value *amazons_value_stop(const amazons_value *value, amazons_side first)
{
    return amz_value_out(value->context,
                         cgt_stop_of(value->context->store, value->game, side_in(first)));
}

static bool mean(operation *self, amz_analyser *analyser, GError **error)
{
    (void)error;
    return (self->game = cgt_mean(analyser->thermometer, self->a->game)) != CGT_NONE;
}

const amazons_value *amazons_value_mean(const amazons_value *value, GError **error)
{
    return value_from((operation){mean, .a = value}, error);
}

static bool temperature(operation *self, amz_analyser *analyser, GError **error)
{
    (void)error;
    return (self->game = cgt_temperature(analyser->thermometer, self->a->game)) != CGT_NONE;
}

const amazons_value *amazons_value_temperature(const amazons_value *value, GError **error)
{
    return value_from((operation){temperature, .a = value}, error);
}

static bool thermograph(operation *self, amz_analyser *analyser, GError **error)
{
    (void)error;
    return (self->output = cgt_thermograph_new(analyser->thermometer, self->a->game)) != NULL;
}

amazons_point *amazons_value_wall(const amazons_value *value, amazons_side side, size_t *count,
                                  GError **error)
{
    operation self = {thermograph, .a = value};
    bool ok = perform(&self, error);
    g_autoptr(cgt_thermograph) graph = self.output;
    return amz_wall_out(value->context, ok ? graph : NULL, side_in(side), count);
}

// ---- To text and numbers

static bool write_text(operation *self, amz_analyser *analyser, GError **error)
{
    (void)error;
    self->output = cgt_write(analyser->store, self->a->game, self->style, CGT_MAX_TEXT);
    if (!self->output)
        self->output = cgt_write_shared(analyser->store, self->a->game, self->style);
    return self->output;
}

char *amz_value_in_style(const amazons_value *value, cgt_style style, GError **error)
{
    operation self = {write_text, .a = value, .style = style};
    if (!perform(&self, error))
        g_clear_pointer(&self.output, g_free);
    return self.output;
}

char *amazons_value_to_string(const amazons_value *value, GError **error)
{
    return amz_value_in_style(value, CGT_ASCII, error);
}

bool amazons_value_is_number(const amazons_value *value)
{
    return cgt_is_number(value->context->store, value->game);
}

double amazons_value_to_double(const amazons_value *value)
{
    return amazons_value_is_number(value) ? cgt_number_to_double(value->context->store, value->game)
                                          : NAN;
}
