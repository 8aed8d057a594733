#include "src/cli/commands/commands.h"

#include "src/api/review.h"
#include "src/api/sums.h"
#include "src/cli/frame/output.h"
#include "src/cli/parts/proofs.h"
#include "src/cli/parts/style.h"
#include "src/cli/parts/verdicts.h"
#include "src/report/draw/analysis_picture.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/analysis_text.h"

// For putting values into words and drawing their thermographs, after the search has had its time.
#define REPORT_SECONDS 0.2

// The page of a record steps through all of it, so it needs a review as well.
static char *record_page(cli_context *cli, const cli_input *input, amz_analysis *analysis,
                         GError **error)
{
    cli_watch(cli, true);
    g_autoptr(amazons_review) review = amazons_review_record(cli->context, input->record, error);
    if (!review)
        return NULL;
    g_autoptr(GPtrArray) looks = amz_context_review_positions(cli->context, review, true);
    g_autofree amz_analysis **positions = g_memdup2(looks->pdata, looks->len * sizeof(gpointer));
    positions[input->ply] = analysis;
    return cli_write_page(cli, input, review->facts, positions);
}

static bool write_pictures(cli_context *cli, const cli_input *input, amz_analysis *analysis,
                           const amz_report_context *context, GError **error)
{
    for (amz_picture_format format = AMZ_SVG; format <= AMZ_TIKZ; format++) {
        const char *option = cli_picture_option(format);
        if (cli_text(cli, option) &&
            !cli_write_result(cli, option, amz_analysis_picture(analysis, context, format), error))
            return false;
    }
    if (!cli_text(cli, "html"))
        return true;
    const amz_game *record = context->record;
    bool has_moves = record->moves->len && amz_game_is_plain(record, record->moves->len) &&
                     input->position->to_move == amz_game_side(record, input->ply);
    char *page = has_moves ? record_page(cli, input, analysis, error)
                           : cli_write_page(cli, input, NULL, &analysis);
    return page && cli_write_result(cli, "html", page, error);
}

static bool report(cli_context *cli, const cli_input *input, amz_analysis *analysis, GError **error)
{
    amz_report_context context = cli_report_context(cli, input);
    context.shared = cli_flag(cli, "shared");
    if (cli->json)
        cli_print_json(cli, amz_analysis_json(analysis, &context));
    else if (cli_wants_report(cli) &&
             !cli_print_report(cli, amz_analysis_text(analysis, &context), error))
        return false;
    return write_pictures(cli, input, analysis, &context, error);
}

static bool check_drawable(const cli_context *cli, amz_mixed_sum sum, GError **error)
{
    for (const char *const *option = cli_picture_options; *option; option++)
        if (sum.game_count && cli_text(cli, *option))
            return cli_refuse(error, "--%s draws boards only, not abstract games or coupons",
                              *option);
    return true;
}

static bool analyse(cli_context *cli, const cli_sum *sum, void *data, GError **error)
{
    const int *candidates = data;
    g_auto(cli_proof) proof = {0};
    if (!check_drawable(cli, sum->terms, error) || !cli_check_pictures(cli, error) ||
        !cli_open_proof(cli, sum, NULL, &proof, error))
        return false;
    amz_request request = {.side_known = sum->side_known,
                           .to_move = sum->to_move,
                           .winning_moves = cli_flag(cli, "moves"),
                           .line = cli_flag(cli, "line"),
                           .fill = cli_flag(cli, "fill"),
                           .candidates = (size_t)*candidates,
                           .games = sum->terms.games,
                           .game_count = sum->terms.game_count};
    cli_watch(cli, true);
    g_autoptr(amazons_analysis) analysis =
        amz_context_analyse(cli->context, sum->terms.boards, &request, error);
    cgt_scope scope = cli_enter_report(cli, REPORT_SECONDS);
    bool ok = analysis && report(cli, sum->input, analysis->facts, error);
    cgt_leave(scope);
    return ok &&
           cli_finish_proof(cli, &proof, analysis->facts->verdicts, analysis->facts->side_count,
                            AMZ_GOAL_MARGIN, analysis->facts->stop, error);
}

static bool run(cli_context *cli, GError **error)
{
    int candidates = AMZ_USUAL_CANDIDATES;
    return cli_integer(cli, "candidates", 0, AMZ_MOST_CANDIDATES, &candidates, error) &&
           cli_each_sum(cli, analyse, &candidates, error);
}

const cli_command cli_analyse_command = {
    .name = "analyse",
    .operands = "INPUT...",
    .summary = "the rooms, their values, the winner, the margin and the best move",
    .description =
        "Cuts the board into rooms, and gives each room's value or proved bounds, their sum, and "
        "for the side to move (or both) the winner, the margin and a best move. It proves the "
        "winner first, then the margin, then values rooms in the time left. At --time, or on "
        "Ctrl-C, it reports what is proved so far; an estimate is always labelled as one. It "
        "always ranks "
        "candidate moves, and the further a proof is out of reach, the more of the time goes to "
        "that.\n"
        "Several inputs are played side by side, and also get the analysis by thermographs: the "
        "total mean, the ambient temperature and the orthodox moves. An input may also be an "
        "expression, as for eval, which is played as an abstract game.",
    .options =
        (const cli_option[]){
            {"candidates", "N",
             "how many moves to rank, 3 by default; with 0, all the time goes to proofs"},
            {"moves", NULL, "list every winning move, with its margin"},
            {"line", NULL, "print a line of best play, to the end of the game"},
            {"fill", NULL, "print the order in which to fill each territory"},
            {"certificate", "FILE", "write a proof of the margin or its range, for amazons-check"},
            CLI_COUPONS_OPTION,
            CLI_SHARED_OPTION,
            CLI_PICTURE_OPTIONS,
            {0},
        },
    .examples =
        (const cli_example[]){
            {"analyse game.txt", "who wins the last position of a game, and by how much"},
            {"analyse game.txt --ply 50 --moves", "every winning move after 50 moves"},
            {"analyse 'x...|o...' 'x....|....o'", "a sum of two strips"},
            {"analyse 'x...|o...' '+-2'", "a strip beside an abstract game"},
            {"analyse game.txt --svg end.svg", "draw the rooms and the best move"},
            {0},
        },
    .shared = CLI_ALL_SHARED,
    .default_seconds = 10,
    .shows_title = true,
    .run = run,
};
