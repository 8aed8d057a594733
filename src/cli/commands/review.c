#include "src/cli/commands/commands.h"

#include "src/api/review.h"
#include "src/cli/frame/output.h"
#include "src/cli/parts/verdicts.h"
#include "src/report/draw/analysis_picture.h"
#include "src/report/html/page.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/analysis_text.h"

static bool write_pictures(cli_context *cli, const amz_review *review,
                           amz_analysis *const *positions, const amz_report_context *context,
                           GError **error)
{
    for (amz_picture_format format = AMZ_SVG; format <= AMZ_TIKZ; format++) {
        const char *option = cli_picture_option(format);
        if (cli_text(cli, option) &&
            !cli_write_result(cli, option, amz_review_picture(review, positions, context, format),
                              error))
            return false;
    }
    return !cli_text(cli, "html") ||
           cli_write_result(cli, "html", amz_review_page(review, positions, context), error);
}

static bool report(cli_context *cli, const cli_input *input, const amz_review *review,
                   const GPtrArray *positions, GError **error)
{
    amz_report_context context = cli_report_context(cli, input);
    if (cli->json)
        cli_print_json(cli, amz_review_json(review));
    else if (cli_wants_report(cli) &&
             !cli_print_report(cli, amz_review_text(review, &context), error))
        return false;
    return !positions ||
           write_pictures(cli, review, (amz_analysis *const *)positions->pdata, &context, error);
}

static bool review_game(cli_context *cli, const cli_input *input, void *data, GError **error)
{
    (void)data;
    if (input->ply == 0)
        return cli_refuse(error, "there are no moves to review; for a position, use analyse");
    if (input->position->to_move != amz_game_side(input->record, input->ply))
        return cli_refuse(error, "a record's moves settle who is next: leave out --to-move");
    if (!amz_game_is_plain(input->record, input->ply))
        return cli_refuse(error, "the record changes the board or the turn by hand: give a --ply "
                                 "before that, or use analyse");
    if (!cli_check_pictures(cli, error))
        return false;
    cli_watch(cli, true);
    g_autoptr(amazons_review) review = amazons_review_game(cli->context, input->position, error);
    // This comes before the report, so that the report and the pictures name the same moves.
    g_autoptr(GPtrArray) positions =
        review && cli_wants_pictures(cli)
            ? amz_context_review_positions(cli->context, review, cli_text(cli, "html"))
            : NULL;
    cgt_scope scope = cli_enter_report(cli, 0);
    bool ok = review && report(cli, input, review->facts, positions, error);
    cgt_leave(scope);
    return ok;
}

static bool run(cli_context *cli, GError **error)
{
    if (cli->operand_count > 1)
        return cli_refuse(error, "review takes one record, or one file of games");
    return cli_each_input(cli, review_game, NULL, error);
}

const cli_command cli_review_command = {
    .name = "review",
    .operands = "RECORD",
    .summary = "the moves that lost the game or cost margin, with better ones",
    .description =
        "Works back from the end of a game, or from --ply, and names each move that is proved to "
        "have changed the winner or cost margin, with a better move. It gives each position --time "
        "seconds, and stops at the first whose winner it cannot prove, or on Ctrl-C. A picture or "
        "a page gives each position that it shows as long again, to value its rooms.",
    .options = (const cli_option[]){CLI_PICTURE_OPTIONS, {0}},
    .examples =
        (const cli_example[]){
            {"review game.txt", "where the game was lost"},
            {"review game.txt --html game.html", "a page that steps through the game"},
            {"review games.txt --game 3 --time 60", "go further back in the third game of a file"},
            {0},
        },
    .shared = CLI_ALL_SHARED,
    .default_seconds = 5,
    .shows_title = true,
    .run = run,
};
