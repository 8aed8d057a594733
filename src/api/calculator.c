#include "src/api/context.h"
#include "src/api/convert.h"
#include "src/api/value.h"

typedef struct {
    amazons_context *context;
    const char *expression;
    const amazons_value *const *arguments;
    size_t argument_count;
    bool wants_text;

    cgt_answer answer;
    char *text;
} question;

static cgt_stop calculate(amz_analyser *analyser, cgt_limit limit, void *data, GError **error)
{
    question *asked = data;
    g_autoptr(cgt_calculator) calculator = amz_context_calculator(asked->context);
    for (size_t i = 0; i < asked->argument_count; i++) {
        char name[24];
        g_snprintf(name, sizeof name, "a%zu", i + 1);
        cgt_answer argument = cgt_game_answer(asked->arguments[i]->game);
        cgt_calculator_set(calculator, name, &argument);
    }
    analyser->stage = AMZ_STAGE_VALUES;
    cgt_answer_clear(&asked->answer);
    if (cgt_calculate(calculator, asked->expression, strlen(asked->expression), &asked->answer,
                      error) &&
        asked->wants_text) {
        asked->text = cgt_write_answer(analyser->store, &asked->answer, CGT_ASCII, CGT_MAX_TEXT);
        if (!asked->text)
            cgt_budget_set_error(limit.budget, error);
    }
    return g_error_matches(*error, CGT_ERROR, CGT_ERROR_BUDGET) ? cgt_budget_stop(limit.budget)
                                                                : CGT_RUNNING;
}

static bool ask(question *asked, GError **error)
{
    for (size_t i = 0; i < asked->argument_count; i++)
        if (!amz_require(asked->arguments[i]->context == asked->context,
                         "an argument is of another context", error))
            return false;
    return amz_context_run(asked->context, calculate, asked, error);
}

const amazons_value **amazons_calculate(amazons_context *context, const char *expression,
                                        const amazons_value *const *arguments,
                                        size_t argument_count, GError **error)
{
    question asked = {context, expression, arguments, argument_count, .wants_text = false};
    bool ok = ask(&asked, error);
    g_auto(cgt_answer) answer = asked.answer;
    bool is_set = answer.kind == CGT_ANSWER_SET;
    if (!ok || !amz_require(is_set || answer.game != CGT_NONE,
                            "the expression comes to neither a game nor a set", error))
        return NULL;
    size_t count = is_set ? answer.lists[0]->len : 1;
    const amazons_value **values = g_new0(const amazons_value *, count + 1);
    for (size_t i = 0; i < count; i++)
        values[i] = amz_value_out(context, is_set ? g_array_index(answer.lists[0], cgt_game, i)
                                                  : answer.game);
    return values;
}

char *amazons_calculate_text(amazons_context *context, const char *expression,
                             const amazons_value *const *arguments, size_t argument_count,
                             GError **error)
{
    question asked = {context, expression, arguments, argument_count, .wants_text = true};
    if (!ask(&asked, error))
        g_clear_pointer(&asked.text, g_free);
    cgt_answer_clear(&asked.answer);
    return asked.text;
}
