#include "src/cli/commands/commands.h"

#include "src/cli/parts/programs.h"
#include "src/cli/parts/verdicts.h"

#include <errno.h>
#include <unistd.h>

// `games` gets each one's SGF and ply. A bad game of an archive has a null, so that the rest keep
// their numbers.
static bool collect(cli_context *cli, const cli_input *input, void *games, GError **error)
{
    (void)cli;
    g_autoptr(amz_game) alone = cli_record_of_position(input);
    g_autofree char *sgf = amazons_record_to_sgf(alone ? alone : input->record, error);
    if (!sgf)
        return false;
    while (json_array_size(games) + 1 < input->game)
        json_array_append_new(games, json_null());
    json_array_append_new(
        games, json_pack("{ss sI}", "sgf", sgf, "ply", (json_int_t)(alone ? 0 : input->ply)));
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
static bool collect_start(cli_context *cli, json_t *games, GError **error)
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
    json_auto_t *games = json_array();
    int port = 0;
    cli->no_headings = true;
    if (cli->nodes)
        return cli_refuse(error, "the board works by --time, not by --nodes");
    if (!cli_integer(cli, "port", 0, UINT16_MAX, &port, error) ||
        !(cli->operand_count ? cli_each_input(cli, collect, games, error)
                             : collect_start(cli, games, error)))
        return false;
    if (!json_array_size(games))
        return cli_refuse(error, "the input has no game that can be opened");
    // clang-format off
    json_auto_t *settings = json_pack("{ss* ss* sO si si sb sI sf}",
        "listen", cli_text(cli, "listen"),
        "database", cli_text(cli, "db"),
        "games", games,
        "port", port,
        "threads", cli->threads,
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
        "analysis, an editor, variations, a review, and games against the computer or a friend. "
        "It runs until Ctrl-C. --time is the longest that it analyses one position.\n"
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
