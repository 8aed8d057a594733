#include "src/cli/parts/calculator.h"

#include "cgt/calculator/methods.h"
#include "src/report/escape.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SHOWN_BEFORE = 48, SHOWN_AFTER = 20 };

static cgt_game value_of_position(void *context, const char *position, GError **error)
{
    g_autoptr(amz_record) record = amz_read_record(position, strlen(position), NULL, error);
    if (!record) {
        g_prefix_error(error, "in this position, ");
        return CGT_NONE;
    }
    g_autoptr(GArray) boards = amz_record_boards(record, record->moves->len);
    cli_input input = {.boards = &g_array_index(boards, amz_board, 0), .count = boards->len};
    return cli_value(context, &input, error);
}

cgt_calculator *cli_calculator_new(cli_context *cli)
{
    return cgt_calculator_new(cli->store, &(cgt_ruleset){"Amazons", value_of_position, cli});
}

bool cli_tidy_calculator(cli_context *cli, cgt_calculator **calculator, GError **error)
{
    if (cgt_budget_memory_left(cli->budget) > cgt_budget_memory_limit(cli->budget) / 4)
        return true;
    // The variables wait in a store of their own, where no limit can make them get lost.
    cgt_budget *budget = cgt_budget_new(SIZE_MAX);
    cgt_budget_set_stack(budget, CGT_DEFAULT_STACK);
    cgt_store *store = cgt_store_new(budget);
    cgt_calculator *kept = cgt_calculator_copy(*calculator, store);
    bool ok = true;
    if (kept) {
        g_clear_pointer(calculator, cgt_calculator_free);
        ok = cli_renew(cli, error);
        cgt_budget_set_cancelled(cli->budget, false);
        cgt_budget_set_deadline(cli->budget, CGT_NO_DEADLINE);
        *calculator = ok ? cgt_calculator_copy(kept, cli->store) : NULL;
        if (ok && !*calculator) {
            cgt_budget_set_error(cli->budget, error);
            g_prefix_error(error, "with the variables alone, ");
            ok = false;
        }
    }
    cgt_calculator_free(kept);
    cgt_store_free(store);
    cgt_budget_free(budget);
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
         "           2*3 is 2 + *3, and 2^3 is 2 + ^3: there is no sign for products or powers\n"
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
