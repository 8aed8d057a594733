// A libFuzzer target for the calculator. Whatever it answers must read back, in every style.
#include "cgt/calculator/calculator.h"

#include <stdlib.h>
#include <string.h>

enum { MEMORY = 64 << 20, MICROSECONDS = 20000, PLAIN_LENGTH = 500 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static cgt_game count_squares(void *store, const char *position, GError **error)
{
    (void)error;
    return cgt_from_nus(store, (cgt_nus){CGT_ZERO, 0, strlen(position) % 8});
}

static void read_back(cgt_store *store, const cgt_answer *answer, cgt_style style, size_t length)
{
    g_autofree char *text = cgt_write_answer(store, answer, style, length);
    g_autoptr(cgt_calculator) calculator = cgt_calculator_new(store, NULL);
    g_auto(cgt_answer) again = {0};
    g_autoptr(GError) error = NULL;
    if (!text)
        return;
    if (!cgt_calculate(calculator, text, strlen(text), &again, &error)) {
        if (error->code != CGT_ERROR_BUDGET)
            g_error("%s does not read: %s", text, error->message);
    } else if (answer->game ? again.game != answer->game
                            : again.kind != answer->kind || !cgt_answer_equal(answer, &again)) {
        g_error("%s reads back as something else", text);
    }
}

static void calculate(cgt_store *store, const char *text, size_t length)
{
    g_autoptr(cgt_calculator) calculator =
        cgt_calculator_new(store, &(cgt_ruleset){"Amazons", count_squares, store});
    g_auto(cgt_answer) answer = {0};
    g_autoptr(GError) error = NULL;
    if (cgt_calculate(calculator, text, length, &answer, &error)) {
        for (cgt_style style = CGT_ASCII; style <= CGT_LATEX; style++) {
            read_back(store, &answer, style, PLAIN_LENGTH);
            read_back(store, &answer, style, 0);
        }
    } else if (!g_utf8_validate(error->message, -1, NULL) ||
               cgt_calculator_column(calculator) > length + 1) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cgt_budget *budget = cgt_budget_new(MEMORY);
    cgt_budget_set_stack(budget, 1 << 20);
    cgt_store *store = cgt_store_new(budget);
    cgt_limit limit = cgt_no_limit(budget);
    limit.deadline = g_get_monotonic_time() + MICROSECONDS;
    cgt_scope scope = cgt_enter(limit);
    calculate(store, (const char *)data, size);
    cgt_leave(scope);
    cgt_store_free(store);
    if (cgt_budget_memory_used(budget))
        g_error("%zu bytes were never refunded", cgt_budget_memory_used(budget));
    cgt_budget_free(budget);
    return 0;
}
