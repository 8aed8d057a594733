#include "cgt/calculator/calculator.h"

#include "cgt/calculator/program.h"
#include "cgt/core/number.h"
#include "cgt/core/walk.h"
#include "cgt/operators/operators.h"

#include <string.h>

struct cgt_calculator {
    cgt_store *store;
    cgt_thermometer *thermometer;
    cgt_ruleset ruleset;
    GHashTable *variables; // from a name to a cgt_answer
    size_t column;
    char *remark;
};

// One run of a program.
typedef struct {
    cgt_calculator *calculator;
    GArray *stack;        // of cgt_answer
    GHashTable *assigned; // joins the variables if the run succeeds
    GError **error;
} machine;

static void free_variable(void *answer)
{
    cgt_answer_clear(answer);
    g_free(answer);
}

static GHashTable *new_variables(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_variable);
}

static void set_variable(GHashTable *variables, const char *name, const cgt_answer *answer)
{
    cgt_answer copy = cgt_answer_copy(answer);
    g_hash_table_insert(variables, g_strdup(name), g_memdup2(&copy, sizeof copy));
}

static cgt_answer *from_top(const machine *run, size_t depth)
{
    return &g_array_index(run->stack, cgt_answer, run->stack->len - depth);
}

static bool refuse_kind(GError **error, const cgt_answer *answer)
{
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "a game is needed here, not %s",
                cgt_answer_noun(answer));
    return false;
}

// The games among `count` answers, with the members of any set. NULL if there is anything else.
static GArray *gather(const machine *run, size_t depth, size_t count, bool sets_allowed)
{
    g_autoptr(GArray) games = g_array_new(false, false, sizeof(cgt_game));
    for (size_t i = 0; i < count; i++) {
        const cgt_answer *item = from_top(run, depth - i);
        if (item->game != CGT_NONE) {
            g_array_append_val(games, item->game);
        } else if (item->kind == CGT_ANSWER_SET && sets_allowed) {
            g_array_append_vals(games, item->lists[0]->data, item->lists[0]->len);
        } else {
            refuse_kind(run->error, item);
            return NULL;
        }
    }
    return g_steal_pointer(&games);
}

static cgt_answer load(const machine *run, const char *name)
{
    const cgt_answer *known = g_hash_table_lookup(run->assigned, name);
    known = known ? known : cgt_calculator_get(run->calculator, name);
    cgt_answer answer = known ? cgt_answer_copy(known) : cgt_word_answer(name);
    if (!answer.kind)
        g_set_error(run->error, CGT_ERROR, CGT_ERROR_INPUT, "the name %.40s has not been set",
                    name);
    return answer;
}

static bool take_player(const machine *run, cgt_side *player)
{
    const cgt_answer *top = from_top(run, 1);
    if (top->kind != CGT_ANSWER_PLAYER) {
        g_set_error(run->error, CGT_ERROR, CGT_ERROR_INPUT, "Left or Right is needed here, not %s",
                    cgt_answer_noun(top));
        return false;
    }
    *player = strcmp(top->word, "Left") == 0 ? CGT_LEFT : CGT_RIGHT;
    return true;
}

static cgt_answer call_method(const machine *run, const cgt_method *method)
{
    cgt_calculator *calculator = run->calculator;
    bool takes_set = method == &cgt_plus_minus_method;
    g_autoptr(GArray) games =
        gather(run, method->operands, method->operands - method->takes_player, takes_set);
    if (!games)
        return (cgt_answer){0};
    cgt_call call = {calculator->store, calculator->thermometer, .set = games, .error = run->error};
    if (method->takes_player && !take_player(run, &call.player))
        return (cgt_answer){0};
    if (!takes_set)
        memcpy(call.games, games->data, games->len * sizeof(cgt_game));
    return method->game ? cgt_game_answer(method->game(&call)) : method->answer(&call);
}

static cgt_answer compare(const machine *run, size_t orders)
{
    const cgt_answer *a = from_top(run, 2), *b = from_top(run, 1);
    const size_t equal = 1 << CGT_EQUAL,
                 unequal = 1 << CGT_LESS | 1 << CGT_GREATER | 1 << CGT_CONFUSED;
    bool games = a->game != CGT_NONE && b->game != CGT_NONE;
    if ((orders == equal || orders == unequal) && (games || a->kind == b->kind))
        return cgt_truth_answer((games ? a->game == b->game : cgt_answer_equal(a, b)) ==
                                (orders == equal));
    if (games)
        return cgt_truth_answer(orders >> cgt_compare(run->calculator->store, a->game, b->game) &
                                1);
    g_set_error(run->error, CGT_ERROR, CGT_ERROR_INPUT, "this cannot compare %s with %s",
                cgt_answer_noun(a), cgt_answer_noun(b));
    return (cgt_answer){0};
}

// Whether the points rise from temperature -1, each piece upright or at 45 degrees inwards.
static bool is_wall(cgt_store *store, const GArray *wall, cgt_side side)
{
    const cgt_game *all = (const void *)wall->data;
    for (guint i = 0; i < wall->len; i++)
        if (!cgt_is_number(store, all[i]))
            return false;
    for (guint i = 2; i < wall->len; i += 2) {
        cgt_game rise = cgt_number_add(store, all[i + 1], cgt_negate(all[i - 1]));
        cgt_game shift = cgt_number_add(store, all[i], cgt_negate(all[i - 2]));
        if (cgt_number_compare(store, rise, CGT_ZERO) <= 0 ||
            (shift != CGT_ZERO && shift != (side == CGT_LEFT ? cgt_negate(rise) : rise)))
            return false;
    }
    return all[1] == cgt_integer(store, -1);
}

static bool are_walls(cgt_store *store, const GArray *left, const GArray *right)
{
    return is_wall(store, left, CGT_LEFT) && is_wall(store, right, CGT_RIGHT) &&
           memcmp(&g_array_index(left, cgt_game, left->len - 2),
                  &g_array_index(right, cgt_game, right->len - 2), 2 * sizeof(cgt_game)) == 0;
}

// For the steps that take one or two lists of games.
static cgt_answer build(const machine *run, const cgt_step *step)
{
    cgt_store *store = run->calculator->store;
    const size_t *counts = step->counts;
    bool sets = step->kind == CGT_STEP_BRACES || step->kind == CGT_STEP_SET;
    g_autoptr(GArray) left = gather(run, counts[0] + counts[1], counts[0], sets);
    g_autoptr(GArray) right = left ? gather(run, counts[1], counts[1], sets) : NULL;
    if (!right)
        return (cgt_answer){0};
    if (step->kind == CGT_STEP_BRACES)
        return cgt_game_answer(cgt_make_from(store, (GArray *[]){left, right}));
    if (step->kind == CGT_STEP_SET)
        return cgt_set_answer(store, g_steal_pointer(&left));
    if (step->kind == CGT_STEP_UPTIMAL)
        return cgt_game_answer(cgt_from_uptimal(store, left, run->error));
    if (are_walls(store, left, right))
        return (cgt_answer){.kind = CGT_ANSWER_THERMOGRAPH,
                            .lists = {g_steal_pointer(&left), g_steal_pointer(&right)}};
    g_set_error(run->error, CGT_ERROR, CGT_ERROR_INPUT,
                "walls rise from temperature -1, upright or at 45 degrees, until they meet");
    return (cgt_answer){0};
}

// What a step pushes, and how many answers that replaces.
static cgt_answer result_of(const machine *run, const cgt_step *step, size_t *operands)
{
    const cgt_ruleset *ruleset = &run->calculator->ruleset;
    switch (step->kind) {
    case CGT_STEP_ATOM:
        return cgt_game_answer(cgt_from_atom(run->calculator->store, step->atom));
    case CGT_STEP_LOAD:
        return load(run, step->text);
    case CGT_STEP_POSITION:
        return cgt_game_answer(ruleset->value(ruleset->context, step->text, run->error));
    case CGT_STEP_METHOD:
        *operands = step->method->operands;
        return call_method(run, step->method);
    case CGT_STEP_COMPARE:
        *operands = 2;
        return compare(run, step->counts[0]);
    default:
        *operands = step->counts[0] + step->counts[1];
        return build(run, step);
    }
}

static bool take_step(machine *run, const cgt_step *step)
{
    if (step->kind == CGT_STEP_STORE) {
        set_variable(run->assigned, step->text, from_top(run, 1));
        return true;
    }
    if (step->kind == CGT_STEP_DROP) {
        g_array_set_size(run->stack, run->stack->len - 1);
        return true;
    }
    size_t operands = 0;
    cgt_answer result = result_of(run, step, &operands);
    g_array_set_size(run->stack, run->stack->len - (guint)operands);
    g_array_append_val(run->stack, result);
    // A comparison that the budget cut short gives an answer, but not one to trust.
    cgt_budget *budget = cgt_store_budget(run->calculator->store);
    if (result.kind && cgt_budget_ok(budget))
        return true;
    if (!*run->error)
        cgt_budget_set_error(budget, run->error);
    return false;
}

// `error` must not be NULL.
static bool run_program(cgt_calculator *calculator, const cgt_program *program, cgt_answer *answer,
                        const char **fault, GError **error)
{
    g_autoptr(GArray) stack = g_array_new(false, false, sizeof(cgt_answer));
    g_array_set_clear_func(stack, (GDestroyNotify)cgt_answer_clear);
    g_autoptr(GHashTable) assigned = new_variables();
    machine run = {calculator, stack, assigned, error};
    for (guint i = 0; i < program->steps->len; i++) {
        const cgt_step *step = &g_array_index(program->steps, cgt_step, i);
        *fault = step->source;
        if (!take_step(&run, step))
            return false;
    }
    if (stack->len)
        *answer = cgt_answer_copy(from_top(&run, 1));
    GHashTableIter each;
    g_hash_table_iter_init(&each, assigned);
    for (void *name, *value; g_hash_table_iter_next(&each, &name, &value);)
        set_variable(calculator->variables, name, value);
    return true;
}

bool cgt_calculate(cgt_calculator *calculator, const char *text, size_t length, cgt_answer *answer,
                   GError **error)
{
    *answer = (cgt_answer){0};
    calculator->column = 0;
    g_clear_pointer(&calculator->remark, g_free);
    const char *fault;
    bool is_text = g_utf8_validate_len(text, length, &fault);
    g_autofree char *copy = g_strndup(text, (size_t)(fault - text));
    fault = copy + (fault - text);

    GError *failure = NULL;
    g_auto(cgt_program) program = {0};
    if (!is_text)
        g_set_error(&failure, CGT_ERROR, CGT_ERROR_INPUT, "this is not text in UTF-8");
    else if (cgt_parse(&program, calculator->store, copy, calculator->ruleset.name, &fault,
                       &failure) &&
             run_program(calculator, &program, answer, &fault, &failure)) {
        calculator->remark = g_steal_pointer(&program.remark);
        return true;
    }
    if (!g_error_matches(failure, CGT_ERROR, CGT_ERROR_BUDGET)) {
        calculator->column = (size_t)g_utf8_pointer_to_offset(copy, fault) + 1;
        g_prefix_error(&failure, "column %zu: ", calculator->column);
    }
    g_propagate_error(error, failure);
    return false;
}

cgt_game cgt_calculate_game(cgt_calculator *calculator, const char *text, GError **error)
{
    g_auto(cgt_answer) answer = {0};
    if (cgt_calculate(calculator, text, strlen(text), &answer, error) && answer.game == CGT_NONE)
        refuse_kind(error, &answer);
    return answer.game;
}

cgt_calculator *cgt_calculator_new(cgt_store *store, const cgt_ruleset *ruleset)
{
    cgt_calculator *calculator = g_new(cgt_calculator, 1);
    *calculator = (cgt_calculator){.store = store,
                                   .thermometer = cgt_thermometer_new(store),
                                   .ruleset = ruleset ? *ruleset : (cgt_ruleset){0},
                                   .variables = new_variables()};
    return calculator;
}

void cgt_calculator_free(cgt_calculator *calculator)
{
    if (!calculator)
        return;
    cgt_thermometer_free(calculator->thermometer);
    g_hash_table_unref(calculator->variables);
    g_free(calculator->remark);
    g_free(calculator);
}

static bool move_game(cgt_store *from, cgt_game *game, cgt_store *to)
{
    *game = cgt_copy_game(from, *game, to);
    return *game != CGT_NONE;
}

static bool copy_answer(cgt_store *from, const cgt_answer *answer, cgt_store *to, cgt_answer *copy)
{
    *copy = (cgt_answer){.kind = answer->kind, .game = answer->game, .word = answer->word};
    for (int i = 0; i < 2 && answer->lists[i]; i++) {
        copy->lists[i] = g_array_copy(answer->lists[i]);
        for (guint j = 0; j < copy->lists[i]->len; j++)
            if (!move_game(from, &g_array_index(copy->lists[i], cgt_game, j), to))
                return false;
    }
    return copy->game == CGT_NONE || move_game(from, &copy->game, to);
}

cgt_calculator *cgt_calculator_copy(const cgt_calculator *calculator, cgt_store *store)
{
    g_autoptr(cgt_calculator) twin = cgt_calculator_new(store, &calculator->ruleset);
    GHashTableIter each;
    g_hash_table_iter_init(&each, calculator->variables);
    for (void *name, *value; g_hash_table_iter_next(&each, &name, &value);) {
        g_auto(cgt_answer) copy = {0};
        if (!copy_answer(calculator->store, value, store, &copy))
            return NULL;
        cgt_calculator_set(twin, name, &copy);
    }
    return g_steal_pointer(&twin);
}

size_t cgt_calculator_column(const cgt_calculator *calculator)
{
    return calculator->column;
}

const char *cgt_calculator_remark(const cgt_calculator *calculator)
{
    return calculator->remark;
}

void cgt_calculator_set(cgt_calculator *calculator, const char *name, const cgt_answer *answer)
{
    set_variable(calculator->variables, name, answer);
}

const cgt_answer *cgt_calculator_get(const cgt_calculator *calculator, const char *name)
{
    return g_hash_table_lookup(calculator->variables, name);
}

GList *cgt_calculator_names(const cgt_calculator *calculator)
{
    return g_list_sort(g_hash_table_get_keys(calculator->variables), (GCompareFunc)strcmp);
}
