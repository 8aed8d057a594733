#include "src/report/text/table.h"

#include "cgt/core/number.h"
#include "cgt/notation/describe.h"
#include "regions/board/board.h"
#include "src/report/escape.h"

#include <string.h>

enum { MEAN, TEMPERATURE, LEFT_STOP, RIGHT_STOP, NUMBERS };
enum { BRIEF_VALUE = 40 };

bool amz_row_init(amz_row *row, cgt_thermometer *thermometer, const char *position, cgt_game value,
                  GError **error)
{
    *row = (amz_row){cgt_thermometer_store(thermometer), position, value,
                     value == CGT_NONE ? NULL : cgt_thermograph_new(thermometer, value)};
    if (!row->graph)
        cgt_budget_set_error(cgt_store_budget(row->store), error);
    return row->graph;
}

void amz_row_clear(amz_row *row)
{
    g_clear_pointer(&row->graph, cgt_thermograph_free);
}

static cgt_game number_of(const amz_row *row, int which)
{
    if (which >= LEFT_STOP)
        return cgt_stop_of(row->store, row->value, which == LEFT_STOP ? CGT_LEFT : CGT_RIGHT);
    return which == MEAN ? row->graph->mean : row->graph->temperature;
}

static GStrv write_numbers(const amz_row *row, cgt_style style)
{
    GStrv numbers = g_new0(char *, NUMBERS + 1);
    for (int which = 0; which < NUMBERS; which++)
        numbers[which] = cgt_write(row->store, number_of(row, which), style, CGT_MAX_TEXT);
    return numbers;
}

static int size_of(const amz_row *row)
{
    int size = 0;
    for (const char *at = row->position; *at; at++)
        size += *at != AMZ_BURNED && *at != '|';
    return size;
}

static char *wall_text(const amz_row *row, cgt_side side, cgt_style style)
{
    return cgt_write_breakpoints(row->store, row->graph->walls[side], style);
}

// ---- Text

static void add_text_line(GString *out, const amz_table *table, const char *position,
                          char *const *numbers, const char *value)
{
    g_string_append_printf(out, "%-*s  %7s  %7s  %7s  %7s  %s\n", MAX(table->position_width, 8),
                           position, numbers[MEAN], numbers[TEMPERATURE], numbers[LEFT_STOP],
                           numbers[RIGHT_STOP], value);
}

static void add_text_row(GString *out, const amz_table *table, const amz_row *row)
{
    g_auto(GStrv) numbers = write_numbers(row, CGT_ASCII);
    g_autofree char *value = cgt_write_brief(row->store, row->value, CGT_ASCII, BRIEF_VALUE);
    add_text_line(out, table, row->position, numbers, value);
    for (cgt_side side = CGT_LEFT; table->walls && side <= CGT_RIGHT; side++) {
        g_autofree char *wall = wall_text(row, side, CGT_ASCII);
        g_string_append_printf(out, "  %-11s %s\n", side == CGT_LEFT ? "left wall" : "right wall",
                               wall);
    }
}

// ---- CSV

static void add_field(GString *out, const char *text)
{
    g_autofree char *field = amz_escape_csv(text);
    g_string_append_printf(out, ",%s", field);
}

// A spreadsheet would take "+-1" for a formula. In parentheses it is text, and the same value.
static char *csv_value(const amz_row *row)
{
    g_autofree char *value = cgt_write(row->store, row->value, CGT_ASCII, CGT_MAX_TEXT);
    if (!value)
        return g_strdup("");
    if (strchr("+-", value[0]) && !cgt_is_number(row->store, row->value))
        return g_strconcat("(", value, ")", NULL);
    return g_steal_pointer(&value);
}

static void add_csv_row(GString *out, const amz_table *table, const amz_row *row)
{
    g_auto(GStrv) numbers = write_numbers(row, CGT_ASCII);
    g_autofree char *position = amz_escape_csv(row->position), *value = csv_value(row);
    g_string_append_printf(out, "%s,%d", position, size_of(row));
    add_field(out, value);
    for (int which = 0; which < NUMBERS; which++)
        add_field(out, numbers[which]);
    for (cgt_side side = CGT_LEFT; table->walls && side <= CGT_RIGHT; side++) {
        g_autofree char *wall = wall_text(row, side, CGT_ASCII);
        add_field(out, wall);
    }
    g_string_append_c(out, '\n');
}

// ---- LaTeX

static void add_latex_row(GString *out, const amz_table *table, const amz_row *row)
{
    g_auto(GStrv) numbers = write_numbers(row, CGT_LATEX);
    g_autofree char *position = amz_escape_latex(row->position);
    g_autofree char *value = cgt_write_brief(row->store, row->value, CGT_LATEX, BRIEF_VALUE);
    g_string_append_printf(out, "\\texttt{%s}", position);
    for (int which = 0; which < NUMBERS; which++)
        g_string_append_printf(out, " & $%s$", numbers[which]);
    g_string_append_printf(out, " & $%s$ \\\\\n", value);
    for (cgt_side side = CGT_LEFT; table->walls && side <= CGT_RIGHT; side++) {
        g_autofree char *wall = wall_text(row, side, CGT_LATEX);
        g_string_append_printf(out, "\\quad %s wall & \\multicolumn{5}{l}{$%s$} \\\\\n",
                               side == CGT_LEFT ? "left" : "right", wall);
    }
}

// ---- Any format

char *amz_table_head(const amz_table *table)
{
    if (table->format == AMZ_TABLE_CSV)
        return g_strconcat("position,size,value,mean,temperature,left_stop,right_stop",
                           table->walls ? ",left_wall,right_wall\n" : "\n", NULL);
    if (table->format == AMZ_TABLE_LATEX)
        return g_strdup("% needs \\usepackage{longtable}\n"
                        "\\begin{longtable}{lrrrrl}\n"
                        "position & mean & temperature & left stop & right stop & value \\\\\n"
                        "\\hline\n\\endhead\n");
    GString *out = g_string_new(NULL);
    add_text_line(out, table, "position", (char *[]){"mean", "temp", "L stop", "R stop"}, "value");
    return g_string_free(out, false);
}

char *amz_table_row(const amz_table *table, const amz_row *row)
{
    GString *out = g_string_new(NULL);
    if (table->format == AMZ_TABLE_CSV)
        add_csv_row(out, table, row);
    else if (table->format == AMZ_TABLE_LATEX)
        add_latex_row(out, table, row);
    else
        add_text_row(out, table, row);
    return g_string_free(out, false);
}

char *amz_table_foot(const amz_table *table)
{
    return g_strdup(table->format == AMZ_TABLE_LATEX ? "\\end{longtable}\n" : "");
}

json_t *amz_row_json(const amz_row *row)
{
    g_auto(GStrv) numbers = write_numbers(row, CGT_ASCII);
    g_autofree char *value = cgt_write(row->store, row->value, CGT_ASCII, CGT_MAX_TEXT);
    char outcome[] = {cgt_outcome(row->store, row->value), '\0'};
    return json_pack(
        "{ss si ss? ss ss ss ss ss sI sI so}", "position", row->position, "size", size_of(row),
        "value", value, "outcome", outcome, "left_stop", numbers[LEFT_STOP], "right_stop",
        numbers[RIGHT_STOP], "mean", numbers[MEAN], "temperature", numbers[TEMPERATURE],
        "left_options", (json_int_t)cgt_option_count(row->store, row->value, CGT_LEFT),
        "right_options", (json_int_t)cgt_option_count(row->store, row->value, CGT_RIGHT),
        "thermograph", amz_thermograph_json(row->store, row->graph, false));
}
