#include "src/cli/commands/commands.h"

#include "src/api/review.h"
#include "src/cli/frame/output.h"
#include "src/cli/parts/verdicts.h"
#include "src/report/draw/analysis_picture.h"
#include "src/report/review/career_report.h"
#include "src/report/review/review_json.h"
#include "src/report/review/review_text.h"

// What is gathered over the games of a file.
typedef struct {
    const char *player; // or NULL for every game
    amz_career career;
    amz_puzzle_book puzzles;
} archive;

static bool write_pictures(cli_context *cli, const cli_input *input, const amz_review *review,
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
           cli_write_result(cli, "html", cli_write_page(cli, input, review, positions), error);
}

static bool print_review(cli_context *cli, const cli_input *input, const amz_review *review,
                         GError **error)
{
    amz_report_context context = cli_report_context(cli, input);
    if (cli->json)
        cli_print_json(cli, amz_review_json(review, input->record));
    else if (cli_wants_report(cli))
        return cli_print_report(cli,
                                cli_text(cli, "as") ? amz_review_sgf(review, input->record)
                                                    : amz_review_text(review, &context),
                                error);
    return true;
}

static bool print_row(cli_context *cli, const cli_input *input, const amz_review *review,
                      cgt_side side, archive *games, GError **error)
{
    amz_career one = amz_career_of(review, input->record, side);
    amz_career_add(&games->career, &one);
    if (cli_text(cli, "as") || !cli_wants_report(cli))
        return print_review(cli, input, review, error);
    if (cli->json) {
        json_t *object = amz_review_json(review, input->record),
               *player = amz_career_json(games->player, &one);
        json_object_set_new(player, "side", json_string(amz_side_key(side)));
        json_object_set_new(object, "player", player);
        cli_print_json(cli, object);
        return true;
    }
    return (games->career.games > 1 || cli_write_file(cli, "-", amz_career_heading, error)) &&
           cli_print_report(cli, amz_career_row(MAX(input->game, 1), review, input->record, side),
                            error);
}

static void add_puzzles(cli_context *cli, const cli_input *input, const amazons_review *review,
                        archive *games)
{
    g_autoptr(GArray) puzzles = amz_context_find_puzzles(cli->context, review);
    for (guint i = 0; i < puzzles->len; i++)
        amz_add_puzzle(&games->puzzles, &g_array_index(puzzles, amz_puzzle, i), input->record);
}

static bool review_game(cli_context *cli, const cli_input *input, void *data, GError **error)
{
    archive *games = data;
    cgt_side side = AMZ_BLACK;
    if (games->player && !amz_find_player(input->record, games->player, &side))
        return true;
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
    if (!review)
        return false;
    // This comes before the report, so that the report and the pictures name the same moves.
    g_autoptr(GPtrArray) positions =
        cli_wants_pictures(cli)
            ? amz_context_review_positions(cli->context, review, cli_text(cli, "html"))
            : NULL;
    if (cli_text(cli, "puzzles"))
        add_puzzles(cli, input, review, games);
    cgt_scope scope = cli_enter_report(cli, 0);
    amz_report_context context = cli_report_context(cli, input);
    bool ok =
        (games->player ? print_row(cli, input, review->facts, side, games, error)
                       : print_review(cli, input, review->facts, error)) &&
        (!positions || write_pictures(cli, input, review->facts,
                                      (amz_analysis *const *)positions->pdata, &context, error));
    cgt_leave(scope);
    return ok;
}

static bool print_summary(cli_context *cli, const archive *games, GError **error)
{
    if (!games->career.games)
        return cli_refuse(error, "no game that could be reviewed has a player named \"%.60s\"",
                          games->player);
    if (cli->json)
        cli_print_json(
            cli, json_pack("{so}", "summary", amz_career_json(games->player, &games->career)));
    else if (!cli_text(cli, "as") && cli_wants_report(cli))
        return cli_write_file(cli, "-", "\n", error) &&
               cli_print_report(cli, amz_career_summary(games->player, &games->career), error);
    return true;
}

static bool run(cli_context *cli, GError **error)
{
    const char *puzzles = cli_text(cli, "puzzles");
    bool is_sgf = cli_text(cli, "as");
    if (cli->operand_count > 1)
        return cli_refuse(error, "review takes one record, or one file of games");
    if (is_sgf && (cli->json || !cli_wants_report(cli)))
        return cli_refuse(error, "--as cannot share standard output with JSON or a picture");
    if (g_strcmp0(puzzles, "-") == 0 && (is_sgf || cli->json || !cli_wants_report(cli)))
        return cli_refuse(error,
                          "--puzzles cannot share standard output with JSON, SGF or a picture");
    archive games = {.player = cli_text(cli, "player")};
    cli->no_headings |= is_sgf || games.player;
    g_autoptr(GError) failure = NULL;
    // An archive takes long, so what it has found is kept if it is cut short.
    bool is_whole = cli_each_input(cli, review_game, &games, &failure);
    bool has_puzzles = puzzles && (is_whole || games.puzzles.count);
    bool ok =
        (!games.player || !(is_whole || games.career.games) || print_summary(cli, &games, error)) &&
        (!has_puzzles ||
         cli_write_result(cli, "puzzles", amz_finish_puzzles(&games.puzzles), error));
    g_free(amz_finish_puzzles(&games.puzzles));
    if (ok && !is_whole)
        g_propagate_error(error, g_steal_pointer(&failure));
    return ok && is_whole;
}

const cli_command cli_review_command = {
    .name = "review",
    .operands = "RECORD",
    .summary = "where a game was lost, and the moves that cost most, with better ones",
    .description =
        "Works back from the end of a game, or from --ply. It names the turning point and the "
        "moves "
        "that cost most, each with a better move, the reply and the reason. It proves what it can, "
        "and from the first position whose winner it cannot prove it goes on by labelled "
        "estimates. "
        "Each position gets at most --time seconds. A picture or a page gives each position that "
        "it "
        "shows as long again, to value its rooms.",
    .options =
        (const cli_option[]){
            {"player", "NAME",
             "review only this player's games, with a row for each and a summary"},
            {"as", "sgf", "write the game as SGF, with the review in its comments"},
            {"puzzles", "FILE", "write the positions that have exactly one winning move"},
            CLI_PICTURE_OPTIONS,
            {0},
        },
    .examples =
        (const cli_example[]){
            {"review game.txt", "where the game was lost"},
            {"review game.txt --html game.html", "a page that steps through the game"},
            {"review games.txt --game 3 --time 60", "prove more of the third game of a file"},
            {"review games.txt --player NAME --time 0.2",
             "how one player's games were won and lost"},
            {0},
        },
    .shared = CLI_ALL_SHARED,
    .default_seconds = 5,
    .shows_title = true,
    .run = run,
};
