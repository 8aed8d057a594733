#include "src/api/sums.h"
#include "src/cli/commands/commands.h"
#include "src/cli/frame/output.h"
#include "src/cli/parts/calculator.h"
#include "src/cli/parts/rooms.h"
#include "src/cli/parts/style.h"
#include "src/cli/parts/sums.h"
#include "src/report/draw/plot.h"
#include "src/report/escape.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/thermograph.h"
#include "src/report/text/value.h"

#include <stdio.h>
#include <string.h>

enum { PLOT_COLUMNS = 79, MOST_OVERLAID = 15 };

// The games of one plot.
typedef struct {
    GArray *facts;     // of amz_room_facts
    GPtrArray *labels; // of strings
    cgt_stop stop;     // what left some walls unknown
} overlay;

static void clear_facts(void *facts)
{
    amz_room_facts_clear(facts);
}

static overlay new_overlay(void)
{
    overlay games = {g_array_new(false, false, sizeof(amz_room_facts)),
                     g_ptr_array_new_with_free_func(g_free), CGT_RUNNING};
    g_array_set_clear_func(games.facts, clear_facts);
    return games;
}

static void overlay_clear(overlay *games)
{
    g_array_unref(games->facts);
    g_ptr_array_unref(games->labels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(overlay, overlay_clear)

static void add_facts(overlay *games, amz_room_facts facts, const char *label)
{
    g_array_append_val(games->facts, facts);
    g_ptr_array_add(games->labels, amz_escape_terminal(label));
}

static bool add_game(cli_context *cli, overlay *games, cgt_game value, const char *label,
                     GError **error)
{
    cgt_thermograph *graph = cgt_thermograph_new(cli->context->analyser->thermometer, value);
    if (!graph) {
        cgt_budget_set_error(cli->context->budget, error);
        return false;
    }
    add_facts(games,
              (amz_room_facts){.spans = cgt_spans_of(cli->context->store, graph), graph, value},
              label);
    return true;
}

static bool add_position(cli_context *cli, overlay *games, const amz_position *position,
                         const char *label, GError **error)
{
    // Scaffolds are made of the canonical options.
    if (cli_flag(cli, "values") || cli_flag(cli, "scaffolds")) {
        cgt_game value = cli_value(cli, position, error);
        return value != CGT_NONE && add_game(cli, games, value, label, error);
    }
    amz_sum sum = amz_position_sum(position);
    amz_sum_heat heat;
    cli_watch(cli, true);
    bool ok = amz_context_heat(cli->context, sum, amz_usual_patience(sum), &heat, error);
    cli_watch(cli, false);
    if (ok)
        add_facts(games, heat.facts, label);
    if (ok && heat.stop != CGT_RUNNING)
        games->stop = heat.stop;
    return ok;
}

static json_t *game_json(cli_context *cli, const overlay *games, guint index, cgt_style style)
{
    cgt_store *store = cli->context->store;
    const amz_room_facts *facts = &g_array_index(games->facts, amz_room_facts, index);
    g_autofree char *text = cgt_write(store, facts->value, style, CGT_MAX_TEXT);
    json_t *report = json_pack("{ss ss?}", "input", games->labels->pdata[index], "value", text);
    json_object_update_new(report, amz_heat_json(store, facts));
    json_object_update_new(
        report, facts->thermograph
                    ? amz_thermograph_json(store, facts->thermograph, cli_flag(cli, "scaffolds"))
                    : json_pack("{sn sn}", "left_wall", "right_wall"));
    json_object_set_new(report, "stopped_by",
                        amz_stop_json(facts->thermograph ? CGT_RUNNING : games->stop));
    return report;
}

static void print_game(cli_context *cli, const overlay *games, guint index, cgt_style style)
{
    if (cli->json) {
        cli_print_json(cli, game_json(cli, games, index, style));
        return;
    }
    if (games->facts->len > 1)
        printf("%c: %s\n", 'a' + index, (const char *)games->labels->pdata[index]);
    g_autofree char *text = amz_thermograph_text(
        cli->context->store, &g_array_index(games->facts, amz_room_facts, index),
        cli_flag(cli, "scaffolds"), style);
    puts(text);
}

// NULL unless every game has exact walls. The caller frees the array alone.
static const cgt_thermograph **graphs_of(const overlay *games)
{
    g_autofree const cgt_thermograph **graphs = g_new(const cgt_thermograph *, games->facts->len);
    for (guint i = 0; i < games->facts->len; i++)
        if (!(graphs[i] = g_array_index(games->facts, amz_room_facts, i).thermograph))
            return NULL;
    return g_steal_pointer(&graphs);
}

// Ranges are an answer, but scripts can tell from the status that it is not the exact one.
static void report_shortfall(cli_context *cli, bool lacks_picture)
{
    if (lacks_picture)
        cli_warn(cli, "no picture is written, since a thermograph is not exact");
    if (cli->status != CLI_BAD_INPUT)
        cli->status = CLI_OUT_OF_BUDGET;
}

static bool report(cli_context *cli, const overlay *games, cgt_style style, GError **error)
{
    guint count = games->facts->len;
    g_autofree const cgt_thermograph **graphs = graphs_of(games);
    amz_plot plot = {cli->context->store, graphs,
                     count > 1 ? (const void *)games->labels->pdata : NULL, count,
                     cli_flag(cli, "scaffolds")};
    const char *paths[] = {[AMZ_SVG] = cli_text(cli, "svg"), [AMZ_TIKZ] = cli_text(cli, "tikz")};
    bool output_taken = false;
    for (amz_picture_format format = AMZ_SVG; format <= AMZ_TIKZ; format++) {
        g_autofree char *picture = graphs && paths[format] ? amz_plot_picture(&plot, format) : NULL;
        if (picture && !cli_write_file(cli, paths[format], picture, error))
            return false;
        output_taken |= g_strcmp0(paths[format], "-") == 0;
    }
    for (guint i = 0; i < count && !output_taken; i++)
        print_game(cli, games, i, style);
    if (graphs && !output_taken && !cli->json) {
        plot.labels = NULL; // the text has named them
        g_autofree char *text = amz_plot_terminal(&plot, PLOT_COLUMNS);
        fputs(text, stdout);
    }
    if (!graphs && !output_taken && !cli->json)
        puts(amz_words_stop(games->stop));
    if (!graphs)
        report_shortfall(cli, paths[AMZ_SVG] || paths[AMZ_TIKZ]);
    return true;
}

static bool answer_position(cli_context *cli, const cli_input *input, void *style, GError **error)
{
    // Standard output can take one plot after another, but a file cannot.
    for (const char *const *option = cli_picture_options; *option; option++) {
        const char *path = cli_text(cli, *option);
        if (path && strcmp(path, "-") != 0 && !cli_check_one_result(cli, *option, error))
            return false;
    }
    g_auto(overlay) games = new_overlay();
    g_autofree char *label = amz_sum_to_string(amz_position_sum(input->position));
    return add_position(cli, &games, input->position, label, error) &&
           report(cli, &games, *(const cgt_style *)style, error);
}

static cgt_game value_of(cli_context *cli, cgt_calculator *calculator, const char *operand,
                         GError **error)
{
    if (!cli_is_expression(cli, operand)) {
        g_autoptr(amz_position) position = cli_read_position(cli, operand, error);
        return position ? cli_value(cli, position, error) : CGT_NONE;
    }
    cli_watch(cli, true);
    cgt_game value = cgt_calculate_game(calculator, operand, error);
    cli_watch(cli, false);
    return value;
}

static bool answer_operands(cli_context *cli, cgt_style style, GError **error)
{
    g_autoptr(cgt_calculator) calculator = amz_context_calculator(cli->context);
    g_auto(overlay) games = new_overlay();
    bool apart = cli_flag(cli, "overlay");
    cgt_game sum = CGT_ZERO;
    for (char **operand = cli->operands; *operand; operand++) {
        if (apart)
            cli_start_clock(cli);
        if (apart && !cli_is_expression(cli, *operand)) {
            g_autoptr(amz_position) position = cli_read_position(cli, *operand, error);
            if (!position || !add_position(cli, &games, position, *operand, error))
                return false;
            continue;
        }
        g_autoptr(GError) failure = NULL;
        cgt_game value = value_of(cli, calculator, *operand, &failure);
        if (value == CGT_NONE) {
            cli_warn(cli, "%s", failure->message);
            cli_point_at(*operand, strlen(*operand), cgt_calculator_column(calculator));
            cli->status = cli_status_of(failure);
            return true;
        }
        if (cli_is_expression(cli, *operand))
            cli_explain_reading(cli, calculator);
        if (!apart)
            sum = cgt_add(cli->context->store, sum, value);
        else if (!add_game(cli, &games, value, *operand, error))
            return false;
    }
    g_autofree char *label = g_strjoinv(" + ", cli->operands);
    return (apart || add_game(cli, &games, sum, label, error)) && report(cli, &games, style, error);
}

static bool run(cli_context *cli, GError **error)
{
    cgt_style style;
    if (!cli_style(cli, &style, error))
        return false;
    bool apart = cli_flag(cli, "overlay"), expressions = false;
    if (apart && (cli->batch || !cli->operand_count || cli->operand_count > MOST_OVERLAID))
        return cli_refuse(error, "--overlay takes from 1 to %d inputs, and no --batch",
                          MOST_OVERLAID);
    for (char **operand = cli->operands; *operand && !cli->batch; operand++)
        expressions |= cli_is_expression(cli, *operand);
    if (!apart && !expressions)
        return cli_each_input(cli, answer_position, &style, error);
    if (cli_text(cli, "play"))
        return cli_refuse(error, "--play needs a position, not an expression or --overlay");
    // The values of earlier operands must outlast the calls for later ones.
    cli->context->holders++;
    bool ok = answer_operands(cli, style, error);
    cli->context->holders--;
    return ok;
}

const cli_command cli_thermo_command = {
    .name = "thermo",
    .operands = "INPUT...",
    .summary = "the thermograph of a position or an expression",
    .description =
        "Gives the exact breakpoints of both walls, as (value,temperature) from temperature -1 up "
        "to the foot of the mast, and plots them with positive values to the left.\n"
        "A large room's walls are found without its value, and start at temperature 0. At a limit, "
        "it gives proved ranges and estimates, with exit status 3.\n"
        "An input may also be an expression, as for eval. Several inputs are a sum, unless "
        "--overlay is set.",
    .options =
        (const cli_option[]){
            {"overlay", NULL, "draw the inputs on one pair of axes, in place of adding them"},
            {"scaffolds", NULL, "add the options' taxed walls, from which the walls are cut"},
            CLI_VALUES_OPTION,
            {"svg", "FILE", "write the plot as SVG; - is standard output"},
            {"tikz", "FILE", "write the plot as TikZ; - is standard output"},
            CLI_STYLE_OPTIONS,
            {0},
        },
    .examples =
        (const cli_example[]){
            {"thermo 'x..|o..'", "one room"},
            {"thermo --scaffolds '{5|3||1}'", "an expression, and how its walls come about"},
            {"thermo --overlay 'x..|o..' 'x...|o...' --svg strips.svg", "two rooms in one picture"},
            {0},
        },
    .shared = CLI_JSON | CLI_BATCH | CLI_RECORDS | CLI_BUDGET | CLI_DATABASE,
    .run = run,
};
