#include "src/cli/commands/commands.h"

#include "src/api/sums.h"
#include "src/cli/parts/sums.h"
#include "src/cli/parts/verdicts.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/analysis_text.h"

static bool solve(cli_context *cli, const cli_sum *sum, void *data, GError **error)
{
    (void)data;
    amz_question asked = {.sum = sum->terms,
                          .goal = AMZ_GOAL_WINNER,
                          .first = sum->side_known ? sum->to_move : AMZ_BLACK,
                          .count = sum->side_known ? 1 : 2};
    cli_watch(cli, true);
    bool ok = amz_context_solve(cli->context, &asked, error);
    cli_watch(cli, false);
    if (!ok)
        return false;
    amz_winners winners = {asked.count, {asked.verdicts[0], asked.verdicts[1]}, CGT_RUNNING};
    for (size_t i = 0; i < asked.count; i++)
        if (!amz_verdict_meets(&asked.verdicts[i], asked.goal))
            winners.stop = asked.stop;
    if (!cli->json)
        return cli_print_report(cli, amz_winners_text(sum->terms, &winners), error);
    cli_print_json(cli, amz_winners_json(sum->terms, &winners));
    return true;
}

static bool run(cli_context *cli, GError **error)
{
    return cli_each_sum(cli, solve, NULL, error);
}

const cli_command cli_solve_command = {
    .name = "solve",
    .operands = "INPUT...",
    .summary = "only the winner and a winning move, as fast as possible",
    .description =
        "Proves who wins for the side to move, or for both if the input does not say. Several "
        "inputs are played side by side, and any may be an expression, as for eval. It runs until "
        "it has a proof, unless --time or Ctrl-C "
        "stops it first; it then says that no winner is proved.",
    .options = (const cli_option[]){CLI_COUPONS_OPTION, {0}},
    .examples =
        (const cli_example[]){
            {"solve '.xx.|x..x|o..o|.oo.'", "the 4x4 start, with either side to move"},
            {"solve games.txt --time 1", "the winner of each game in a file, a second each"},
            {0},
        },
    .shared = CLI_ALL_SHARED,
    .run = run,
};
