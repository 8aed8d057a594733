#include "src/api/explain.h"
#include "src/cli/commands/commands.h"
#include "src/cli/parts/style.h"
#include "src/cli/parts/verdicts.h"
#include "src/report/draw/explanation_picture.h"
#include "src/report/json/explanation_json.h"
#include "src/report/text/explanation_text.h"

// For abridging long values, after the rooms have had their time.
#define REPORT_SECONDS 1

static bool report(cli_context *cli, const cli_input *input, const amz_explanation *explanation,
                   const amz_value_options *notation, GError **error)
{
    bool ok = true;
    if (cli->json) {
        json_t *object = amz_explanation_json(explanation, notation);
        if (input->record->moves->len)
            json_object_set_new(object, "ply", json_integer((json_int_t)input->ply));
        cli_print_json(cli, object);
    } else if (cli_wants_report(cli)) {
        amz_report_context context = cli_report_context(cli, input);
        ok = cli_print_report(
            cli, amz_explanation_text(explanation, &context, notation, cli_flag(cli, "all")),
            error);
    }
    for (amz_picture_format format = AMZ_SVG; ok && format <= AMZ_TIKZ; format++)
        if (cli_text(cli, cli_picture_option(format)))
            ok = cli_write_result(cli, cli_picture_option(format),
                                  amz_explanation_picture(explanation, format), error);
    return ok;
}

static bool answer(cli_context *cli, const cli_input *input, void *notation, GError **error)
{
    if (!cli_check_pictures(cli, error))
        return false;
    g_autoptr(GError) failure = NULL;
    cli_watch(cli, true);
    amazons_explanation *explanation = amazons_explain(cli->context, input->position, &failure);
    if (!explanation) {
        g_set_error(error, CGT_ERROR, failure->code, "%s%s", failure->message,
                    cli_status_of(failure) == CLI_OUT_OF_BUDGET
                        ? "; analyse finds a best move without the values"
                        : "");
        return false;
    }
    cgt_scope scope = cli_enter_report(cli, REPORT_SECONDS);
    bool ok = report(cli, input, explanation->facts, notation, error);
    cgt_leave(scope);
    amazons_explanation_free(explanation);
    return ok;
}

static bool run(cli_context *cli, GError **error)
{
    amz_value_options notation = {.shared = cli_flag(cli, "shared")};
    return cli_style(cli, &notation.style, error) && cli_each_input(cli, answer, &notation, error);
}

const cli_command cli_explain_command = {
    .name = "explain",
    .operands = "INPUT...",
    .summary = "which move leaves which value, and when to play it",
    .description =
        "Gives each side's moves in each room, grouped by the value that they leave. It says "
        "whether a move is canonical, reversible or dominated, at which temperatures it is best, "
        "and whether it is sente, gote or reverse sente. It ends with the orthodox line.\n"
        "Several inputs are a sum, whose moves are also compared across rooms. It needs each "
        "room's exact value. At --time, or on Ctrl-C, it reports the rooms that are finished.",
    .options =
        (const cli_option[]){
            {"all", NULL, "name every move, the dominated ones too"},
            {"svg", "FILE", "draw the moves beside the thermographs, as SVG"},
            {"tikz", "FILE", "draw the same as TikZ, to fit a LaTeX page"},
            CLI_STYLE_OPTIONS,
            CLI_SHARED_OPTION,
            {0},
        },
    .examples =
        (const cli_example[]){
            {"explain 'xo..|....'", "the moves behind one room's value"},
            {"explain 'x..|o..' 'x...|o...' --to-move white", "where to play in a sum"},
            {"explain game.txt --ply 50 --svg moves.svg", "a game's hottest rooms, as a figure"},
            {0},
        },
    .shared = CLI_JSON | CLI_BATCH | CLI_RECORDS | CLI_BUDGET | CLI_DATABASE,
    .default_seconds = 10,
    .shows_title = true,
    .run = run,
};
