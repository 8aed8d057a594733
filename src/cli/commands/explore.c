#include "src/cli/commands/commands.h"

#include "src/cli/parts/programs.h"
#include "src/cli/parts/verdicts.h"

#include <errno.h>
#include <unistd.h>

// The input's games, one after another as SGF.
typedef struct {
    GString *sgf;
    json_t *ply; // to open a lone game at
} collection;

static bool collect(cli_context *cli, const cli_input *input, void *data, GError **error)
{
    (void)cli;
    collection *games = data;
    amz_game record = cli_shown_record(input);
    if (input->position->to_move != amz_game_side(&record, input->ply))
        return cli_refuse(error, "a record's moves settle who is next: leave out --to-move");
    g_autofree char *sgf = amazons_record_to_sgf(&record, error);
    if (!sgf)
        return false;
    g_string_append(games->sgf, sgf);
    if (!input->game)
        games->ply = json_integer((json_int_t)input->ply);
    return true;
}

// The server takes this program's place, so it returns only if it fails.
static bool become_server(json_t *settings, GError **error)
{
    g_autofree char *program = cli_sister_program("amazons-explore");
    FILE *file = tmpfile();
    if (file && json_dumpf(settings, file, 0) == 0 && fflush(file) == 0 &&
        fseek(file, 0, SEEK_SET) == 0 && dup2(fileno(file), STDIN_FILENO) >= 0)
        execl(program, program, (char *)NULL);
    g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "cannot start %s: %s%s", program,
                g_strerror(errno),
                errno == ENOENT ? "; it is built only where configure finds libsoup 3" : "");
    if (file)
        fclose(file);
    return false;
}

// With no input, the game is one of no moves from --start.
static bool collect_start(cli_context *cli, collection *games, GError **error)
{
    const char *name = cli_text(cli, "start") ? cli_text(cli, "start") : "standard";
    g_autoptr(amz_position) start = amazons_position_start(name, NULL);
    g_autofree char *board = start ? amazons_position_to_string(start) : NULL;
    g_autofree char *input = board ? g_strconcat(board, " white", NULL) : g_strdup(name);
    cli_context with_input = *cli;
    with_input.operands = (char *[]){input, NULL};
    with_input.operand_count = 1;
    return cli_each_input(&with_input, collect, games, error);
}

static bool run(cli_context *cli, GError **error)
{
    g_autoptr(GString) sgf = g_string_new(NULL);
    collection games = {sgf, NULL};
    int port = 0;
    cli->no_headings = true;
    if (cli->nodes)
        return cli_refuse(error, "the board works by --time, not by --nodes");
    if (!cli_integer(cli, "port", 0, UINT16_MAX, &port, error) ||
        !(cli->operand_count ? cli_each_input(cli, collect, &games, error)
                             : collect_start(cli, &games, error)))
        return false;
    if (!sgf->len)
        return cli_refuse(error, "the input has no game that can be opened");
    // clang-format off
    json_auto_t *settings = json_pack("{ss* ss* ss si si so* sb sI sf}",
        "listen", cli_text(cli, "listen"),
        "database", cli_text(cli, "db"),
        "games", sgf->str,
        "port", port,
        "threads", cli->threads,
        "ply", games.ply,
        "opens_browser", !cli_flag(cli, "no-browser"),
        "memory", (json_int_t)cli->memory,
        "seconds", cli->seconds);
    // clang-format on
    return become_server(settings, error);
}

const cli_command cli_explore_command = {
    .name = "explore",
    .operands = "[INPUT]",
    .summary = "a board in the browser: set up, explore, review and play",
    .description =
        "Serves one page, prints its address and opens it. The page has a board with live "
        "analysis, "
        "an editor, variations, a review, and games against the computer or a friend. It runs "
        "until "
        "Ctrl-C. --time is the longest that it analyses one position.\n"
        "The address holds a secret, and whoever has it can use the page. Only this machine can "
        "reach it, unless --listen says otherwise.",
    .options =
        (const cli_option[]){
            {"port", "N", "the port to listen on; the default is any free one"},
            {"no-browser", NULL, "only print the address"},
            {"listen", "ADDRESS",
             "listen on this numeric address, so that a friend can join a game"},
            {0},
        },
    .examples =
        (const cli_example[]){
            {"explore", "start from the standard position"},
            {"explore game.txt --ply 40", "open a game after 40 moves"},
            {"explore --listen 0.0.0.0", "play a friend on the same network"},
            {0},
        },
    .shared = CLI_RECORDS | CLI_BUDGET | CLI_DATABASE,
    .default_seconds = 10,
    .shows_title = true,
    .run = run,
};
