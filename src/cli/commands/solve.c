#include "src/cli/commands/commands.h"

#include "src/api/sums.h"
#include "src/cli/parts/proofs.h"
#include "src/cli/parts/shards.h"
#include "src/cli/parts/verdicts.h"
#include "src/report/json/analysis_json.h"
#include "src/report/json/shard_json.h"
#include "src/report/text/analysis_text.h"
#include "src/report/text/shard_text.h"

static bool solve(cli_context *cli, const cli_sum *sum, void *data, GError **error)
{
    (void)data;
    g_auto(cli_proof) proof = {0};
    if (!cli_open_proof(cli, sum, NULL, &proof, error))
        return false;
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
    if (cli->json)
        cli_print_json(cli, amz_winners_json(sum->terms, &winners));
    else if (!cli_print_report(cli, amz_winners_text(sum->terms, &winners), error))
        return false;
    return cli_finish_proof(cli, &proof, asked.verdicts, asked.count, asked.goal, winners.stop,
                            error);
}

static bool solve_shard(cli_context *cli, const cli_sum *sum, void *data, GError **error)
{
    const amz_shard *shard = data;
    if (sum->terms.game_count)
        return cli_refuse(error, "--shard divides boards only, not abstract games or coupons");
    if (!sum->side_known)
        return cli_refuse(error, "--shard divides the moves of one side: name it with --to-move");
    g_auto(cli_proof) proof = {0};
    if (!amz_check_shardable(sum->terms.boards, sum->to_move, error) ||
        !cli_open_proof(cli, sum, shard, &proof, error))
        return false;
    g_auto(amz_shard_result) result;
    amz_shard_result_init(&result, sum->terms.boards, sum->to_move, *shard);
    cli_watch(cli, true);
    bool ok = amz_context_solve_shard(cli->context, proof.draft, &result, error);
    cli_watch(cli, false);
    if (!ok)
        return false;
    if (cli->json)
        cli_print_json(cli, amz_shard_json(&result));
    else if (!cli_print_report(cli, amz_shard_text(&result), error))
        return false;
    return cli_finish_proof(cli, &proof, NULL, 0, AMZ_GOAL_WINNER, result.stop, error);
}

static bool run(cli_context *cli, GError **error)
{
    amz_shard shard = {0, 1};
    if (!cli_read_shard(cli, &shard, error) || !cli_share_memory(cli, shard, error))
        return false;
    const char *checkpoint = cli_text(cli, "checkpoint");
    if (g_strcmp0(checkpoint, "-") == 0)
        return cli_refuse(error, "--checkpoint needs a plain file");
    // Closing the checkpoint tells whether all of it was written.
    return amazons_context_open_checkpoint(cli->context, checkpoint, error) &&
           cli_each_sum(cli, cli_text(cli, "shard") ? solve_shard : solve, &shard, error) &&
           amazons_context_open_checkpoint(cli->context, NULL, error);
}

const cli_command cli_solve_command = {
    .name = "solve",
    .operands = "INPUT...",
    .summary = "only the winner and a winning move, as fast as possible",
    .description =
        "Proves who wins for the side to move, or for both if the input does not say. Several "
        "inputs are played side by side, and any may be an expression, as for eval. It runs until "
        "it has a proof, unless --time or Ctrl-C "
        "stops it first; it then says that no winner is proved.\n"
        "A certificate is a proof that the separate program amazons-check can verify. A solve with "
        "--certificate or --checkpoint saves its work as it goes, so that after a stop or a crash "
        "the same command resumes. To spread a solve over machines, give each a shard and a "
        "certificate, and put those together with join.",
    .options =
        (const cli_option[]){
            {"certificate", "FILE", "write a proof of the winner, for amazons-check"},
            {"checkpoint", "FILE", "save the search in a file, and go on from what it holds"},
            {"shard", "R/M", "settle only part R of M of the mover's moves, counting from 0"},
            CLI_COUPONS_OPTION,
            {0},
        },
    .examples =
        (const cli_example[]){
            {"solve '.xx.|x..x|o..o|.oo.'", "the 4x4 start, with either side to move"},
            {"solve games.txt --time 1", "the winner of each game in a file, a second each"},
            {"solve endgame.txt --certificate end.cert", "the winner, with a proof"},
            {0},
        },
    .shared = CLI_ALL_SHARED,
    .run = run,
};
