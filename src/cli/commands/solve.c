#include "src/cli/commands/commands.h"

#include "src/cli/parts/verdicts.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/analysis_text.h"

static bool solve(cli_context *cli, const cli_input *input, void *data, GError **error)
{
    (void)data;
    amz_sum sum = {input->boards, input->count};
    amz_request request = cli_request(cli, input);
    amz_winners winners = amz_find_winners(cli_analyser(cli), sum, &request);
    if (!cli->json)
        return cli_print_report(cli, amz_winners_text(sum, &winners), error);
    cli_print_json(cli, amz_winners_json(sum, &winners));
    return true;
}

static bool run(cli_context *cli, GError **error)
{
    return cli_each_input(cli, solve, NULL, error);
}

const cli_command cli_solve_command = {
    .name = "solve",
    .operands = "INPUT...",
    .summary = "only the winner and a winning move, as fast as possible",
    .description =
        "Proves who wins for the side to move, or for both if the input does not say. Several "
        "inputs are played side by side. It runs until it has a proof, unless --time or Ctrl-C "
        "stops it first; it then says that no winner is proved.",
    .examples =
        (const cli_example[]){
            {"solve '.xx.|x..x|o..o|.oo.'", "the 4x4 start, with either side to move"},
            {"solve games.txt --time 1", "the winner of each game in a file, a second each"},
            {0},
        },
    .shared = CLI_ALL_SHARED,
    .run = run,
};
