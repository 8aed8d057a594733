#include "src/cli/commands/commands.h"

#include "src/cli/engine/botzone.h"
#include "src/cli/engine/uci.h"

static bool run(cli_context *cli, GError **error)
{
    if (cli->operand_count)
        return cli_refuse(error,
                          "engine takes no input: it reads its commands from standard input");
    if (g_strcmp0(cli_text(cli, "protocol"), "botzone") == 0)
        return cli_speak_botzone(cli, error);
    if (cli_flag(cli, "keep-running"))
        return cli_refuse(error, "--keep-running goes with --protocol botzone");
    return cli_speak_uci(cli, error);
}

const cli_command cli_engine_command = {
    .name = "engine",
    .operands = "",
    .summary = "play for a GUI or a match runner, by UCI or Botzone's protocol",
    .description =
        "Reads commands from standard input, and answers with moves. It plays by proof where it "
        "can, and otherwise by a search with the trained network. A bad command gets a message, "
        "and the engine goes on. --time and --nodes are for a move that is given no limit of its "
        "own.",
    .options =
        (const cli_option[]){
            {"protocol", "uci|botzone", "the protocol to speak; the default is uci"},
            {"keep-running", NULL, "ask Botzone to keep the bot alive between turns"},
            {0},
        },
    .examples =
        (const cli_example[]){
            {"engine", "speak UCI, as Fairy-Stockfish does"},
            {"engine --protocol botzone --threads 1", "answer one turn of Botzone's"},
            {0},
        },
    .shared = CLI_BUDGET | CLI_DATABASE,
    .default_seconds = 0.8,
    .run = run,
};
