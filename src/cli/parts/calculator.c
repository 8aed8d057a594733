#include "src/cli/parts/calculator.h"

#include "cgt/calculator/methods.h"
#include "src/report/escape.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SHOWN_BEFORE = 48, SHOWN_AFTER = 20 };

// The variables wait in a store of their own, where no limit can make them get lost.
static bool forget_all_but_variables(cli_context *cli, cgt_calculator **calculator, GError **error)
{
    cgt_budget *budget = cgt_budget_new(SIZE_MAX);
    cgt_store *store = cgt_store_new(budget);
    cgt_calculator *kept = cgt_calculator_copy(*calculator, store);
    bool ok = true;
    if (kept) {
        g_clear_pointer(calculator, cgt_calculator_free);
        ok = cli_forget(cli, error);
        *calculator = ok ? cgt_calculator_copy(kept, cli->context->store) : NULL;
        if (ok && !*calculator) {
            cgt_budget_set_error(cli->context->budget, error);
            g_prefix_error(error, "with the variables alone, ");
            ok = false;
        }
    }
    cgt_calculator_free(kept);
    cgt_store_free(store);
    cgt_budget_free(budget);
    return ok;
}

bool cli_tidy_calculator(cli_context *cli, cgt_calculator **calculator, GError **error)
{
    cgt_budget *budget = cli->context->budget;
    if (cgt_budget_memory_left(budget) > cgt_budget_memory_cap(budget) / 4 &&
        cgt_budget_stop(budget) != CGT_OUT_OF_MEMORY)
        return true;
    // The tables go first, to make room for the copy.
    amz_context_drop_tables(cli->context);
    cgt_scope scope = cgt_enter(cgt_no_limit(budget));
    bool ok = forget_all_but_variables(cli, calculator, error) &&
              amz_context_prepare(cli->context, error);
    cgt_leave(scope);
    return ok;
}

static int width_of(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
    return width;
}

void cli_point_at(const char *text, size_t length, size_t column)
{
    if (!column)
        return;
    // The text is valid up to the column, and perhaps no further.
    const char *fault = g_utf8_offset_to_pointer(text, (glong)column - 1);
    const char *start = g_utf8_offset_to_pointer(fault, -(glong)MIN(column - 1, SHOWN_BEFORE));
    const char *end = fault + MIN(length - (size_t)(fault - text), SHOWN_AFTER);
    for (int i = 0; i < 3 && end < text + length && (*end & 0xC0) == 0x80; i++)
        end++;
    g_autofree char *before = g_strndup(start, (size_t)(fault - start));
    g_autofree char *after = g_strndup(fault, (size_t)(end - fault));
    g_autofree char *shown_before = amz_escape_terminal(before);
    g_autofree char *shown_after = amz_escape_terminal(after);
    const char *lead = start > text ? "  ..." : "  ";
    fprintf(stderr, "%s%s%s%s\n%*s^\n", lead, shown_before, shown_after,
            end < text + length ? "..." : "", width_of(lead) + width_of(shown_before), "");
}

bool cli_explain_reading(cli_context *cli, const cgt_calculator *calculator)
{
    const char *remark = cgt_calculator_remark(calculator);
    if (!remark || !isatty(STDERR_FILENO))
        return false;
    cli_warn(cli, "%s", remark);
    return true;
}

void cli_print_calculator_help(void)
{
    puts("Values     3  -1/2  *  *2  ^  v3*  ^<2>  ^[2]  +-1  Tiny(2)  {3|1}  {3||2|1}\n"
         "           2*3 is 2 + *3, and 2^3 is 2 + ^3; but 4*{3|1}, 2*^ and 3*g are multiples\n"
         "Rooms      Amazons(\"x..|o..\")\n"
         "Operators  +  -  +-  and : for the ordinal sum\n"
         "Relations  ==  !=  <  <=  >  >=  and <> for confused with\n"
         "Names      g := {3|1} sets one; last is the last result\n"
         "Commands   help, vars, quit\n"
         "Methods");
    for (const cgt_method *method = cgt_methods; method->name; method++)
        printf("  G.%s%-*s%s\n", method->name, 22 - (int)strlen(method->name), method->parameters,
               method->help);
}
