#include "src/cli/commands/commands.h"

#include "src/cli/parts/verdicts.h"
#include "src/report/json/analysis_json.h"
#include "src/report/text/analysis_text.h"

static bool find_winners(cli_context *cli, const amz_position *position, amz_winners *winners,
                         GError **error)
{
    amazons_verdict *verdicts[2] = {NULL, NULL};
    cli_watch(cli, true);
    if (position->side_known)
        verdicts[0] = amazons_solve(cli->context, position, amazons_position_to_move(position),
                                    AMAZONS_PROVE_WINNER, error);
    else
        amazons_solve_both(cli->context, position, AMAZONS_PROVE_WINNER, verdicts, error);
    cli_watch(cli, false);
    *winners = (amz_winners){0};
    for (size_t i = 0; i < 2 && verdicts[i]; i++) {
        winners->verdicts[winners->side_count++] = verdicts[i]->proved;
        winners->stop = winners->stop ? winners->stop : verdicts[i]->stop;
        amazons_verdict_free(verdicts[i]);
    }
    return winners->side_count;
}

static bool solve(cli_context *cli, const cli_input *input, void *data, GError **error)
{
    (void)data;
    amz_sum sum = amz_position_sum(input->position);
    amz_winners winners;
    if (!find_winners(cli, input->position, &winners, error))
        return false;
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
