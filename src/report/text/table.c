#include "src/report/text/table.h"

#include "cgt/core/number.h"
#include "cgt/notation/breaks.h"
#include "cgt/notation/describe.h"
#include "cgt/thermo/breakpoints.h"
#include "src/report/escape.h"
#include "src/report/text/latex_room.h"

#include <string.h>

enum { MEAN, TEMPERATURE, LEFT_STOP, RIGHT_STOP, NUMBERS };
enum { BRIEF_VALUE = 40, LATEX_VALUE = 120 };

// In points: the text of an `article`, what the four numbers and the gaps take of it, the least for
// the first column, and a character of a value.
enum { TEXT_WIDTH = 345, NUMBERS_WIDTH = 164, LEAST_ROOM_WIDTH = 24, CHARACTER_WIDTH = 5 };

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

void amz_row_board(const amz_row *row, amz_board *board)
{
    if (!amz_board_parse(board, row->position, NULL))
        g_assert_not_reached();
}

static char *brief_value(const amz_row *row, cgt_style style, size_t max_length)
{
    return row->value ? cgt_write_brief(row->store, row->value, style, max_length) : g_strdup("");
}

GStrv amz_row_value_pieces(const amz_row *row, cgt_style style, size_t max_length,
                           size_t line_length)
{
    // A piece is too long only if it is a huge number, or a subscript that holds a whole game.
    for (;; max_length /= 2) {
        g_autofree char *value = brief_value(row, style, max_length);
        GStrv pieces = cgt_value_pieces(value, style);
        bool fits = true;
        for (char **piece = pieces; *piece; piece++)
            fits &= cgt_piece_length(*piece, style) <= line_length;
        if (fits || max_length <= line_length)
            return pieces;
        g_strfreev(pieces);
    }
}

static cgt_game number_of(const amz_row *row, int which)
{
    if (which >= LEFT_STOP)
        return cgt_breakpoints_at(row->store, row->graph->walls[which - LEFT_STOP], CGT_ZERO).value;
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
    g_string_append_printf(out, "%-*s  %7s  %7s  %7s  %7s%s%s\n", MAX(table->position_width, 8),
                           position, numbers[MEAN], numbers[TEMPERATURE], numbers[LEFT_STOP],
                           numbers[RIGHT_STOP], *value ? "  " : "", value);
}

static void add_text_row(GString *out, const amz_table *table, const amz_row *row)
{
    g_auto(GStrv) numbers = write_numbers(row, CGT_ASCII);
    g_autofree char *value = brief_value(row, CGT_ASCII, BRIEF_VALUE);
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

// What the columns before the value take.
static int latex_indent(const amz_table *table)
{
    return MAX(amz_latex_room_width(table->files), LEAST_ROOM_WIDTH) + NUMBERS_WIDTH;
}

static char *latex_head(const amz_table *table)
{
    return g_strdup_printf("%% needs \\usepackage{longtable}\n"
                           "\\begin{longtable}{@{}l*{4}{@{\\hspace{8pt}}r}@{\\hspace{8pt}}"
                           "p{\\dimexpr\\linewidth-%dpt}@{}}\n"
                           "room & mean & temp. & L stop & R stop & value \\\\\n"
                           "\\hline\n\\endhead\n",
                           latex_indent(table));
}

// TeX breaks a formula after a bar, but not after a comma.
static void add_latex_value(GString *out, const amz_table *table, const amz_row *row)
{
    size_t line_length = (size_t)(TEXT_WIDTH - latex_indent(table)) / CHARACTER_WIDTH;
    g_auto(GStrv) pieces = amz_row_value_pieces(row, CGT_LATEX, LATEX_VALUE, line_length);
    g_autofree char *whole = g_strjoinv("", pieces);
    bool is_short = cgt_piece_length(whole, CGT_LATEX) <= line_length / 2;
    g_autofree char *breakable = g_strjoinv(is_short ? "" : "\\allowbreak ", pieces);
    if (*whole)
        g_string_append_printf(out, "\\raggedright $%s$ ", breakable);
}

static void add_latex_row(GString *out, const amz_table *table, const amz_row *row)
{
    amz_board board;
    amz_row_board(row, &board);
    g_string_append_printf(out, "%% %s\n", row->position);
    amz_latex_room(out, &board);
    g_string_append_c(out, '\n');
    g_auto(GStrv) numbers = write_numbers(row, CGT_LATEX);
    for (int which = 0; which < NUMBERS; which++)
        g_string_append_printf(out, " & $%s$", numbers[which]);
    add_latex_value(g_string_append(out, " & "), table, row);
    // The star keeps a room on the same page as its walls.
    g_string_append(out, table->walls ? "\\tabularnewline*\n" : "\\tabularnewline[2pt]\n");
    for (cgt_side side = CGT_LEFT; table->walls && side <= CGT_RIGHT; side++) {
        g_autofree char *wall = wall_text(row, side, CGT_LATEX);
        g_autoptr(GString) line = g_string_new(wall);
        g_string_replace(line, CGT_LATEX_BREAK, "", 0);
        g_string_replace(line, " ", "$ $", 0);
        g_string_append_printf(
            out,
            "\\multicolumn{6}{@{}p{\\linewidth}@{}}{\\raggedright\\quad %s wall: "
            "$%s$}\\tabularnewline%s\n",
            side == CGT_LEFT ? "left" : "right", line->str, side == CGT_LEFT ? "*[2pt]" : "[6pt]");
    }
}

// ---- Any format

char *amz_table_head(const amz_table *table)
{
    if (table->format == AMZ_TABLE_CSV)
        return g_strconcat("position,size,value,mean,temperature,left_stop,right_stop",
                           table->walls ? ",left_wall,right_wall\n" : "\n", NULL);
    if (table->format == AMZ_TABLE_LATEX)
        return latex_head(table);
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

static json_t *option_count_json(const amz_row *row, cgt_side side)
{
    return row->value ? json_integer((json_int_t)cgt_option_count(row->store, row->value, side))
                      : json_null();
}

json_t *amz_row_json(const amz_row *row)
{
    g_auto(GStrv) numbers = write_numbers(row, CGT_ASCII);
    g_autofree char *value = cgt_write(row->store, row->value, CGT_ASCII, CGT_MAX_TEXT);
    g_autofree char *outcome =
        row->value ? g_strnfill(1, cgt_outcome(row->store, row->value)) : NULL;
    return json_pack("{ss si ss? ss? ss ss ss ss so so so}", "position", row->position, "size",
                     size_of(row), "value", value, "outcome", outcome, "left_stop",
                     numbers[LEFT_STOP], "right_stop", numbers[RIGHT_STOP], "mean", numbers[MEAN],
                     "temperature", numbers[TEMPERATURE], "left_options",
                     option_count_json(row, CGT_LEFT), "right_options",
                     option_count_json(row, CGT_RIGHT), "thermograph",
                     amz_thermograph_json(row->store, row->graph, false));
}
