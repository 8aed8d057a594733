#include "src/cli/parts/proofs.h"

#include "src/cli/frame/output.h"
#include "src/proof/certificate/join.h"

#include <unistd.h>

// A verdict may take all of --time, and its certificate takes longer than it did.
#define WRITING_ALLOWANCE 10

void cli_proof_clear(cli_proof *proof)
{
    amz_draft_close(proof->draft);
    g_free(proof->progress);
}

static bool open_certificate(cli_context *cli, const cli_sum *sum, const amz_shard *shard,
                             cli_proof *proof, GError **error)
{
    if (!cli_check_one_result(cli, "certificate", error))
        return false;
    if (sum->terms.game_count)
        return cli_refuse(error, "--certificate proves boards only, not abstract games or coupons");
    g_autofree char *path = cli_plain_file(cli_text(cli, "certificate"), error);
    if (!path)
        return false;
    if (shard && amz_is_fellow_shard(path, sum->input->position, *shard))
        return cli_refuse(error, "%s holds another shard of this solve: give each its own file",
                          cli_text(cli, "certificate"));
    proof->sum = sum->terms.boards;
    proof->draft = amz_draft_open(path, sum->input->position, shard, cli->context->budget, error);
    if (proof->draft && !cli_text(cli, "checkpoint"))
        proof->progress = amz_draft_file(proof->draft, ".progress");
    return proof->draft;
}

bool cli_open_proof(cli_context *cli, const cli_sum *sum, const amz_shard *shard, cli_proof *proof,
                    GError **error)
{
    if (cli_text(cli, "certificate") && !open_certificate(cli, sum, shard, proof, error))
        return false;
    return !proof->progress ||
           amazons_context_open_checkpoint(cli->context, proof->progress, error);
}

static bool write_claims(cli_context *cli, const cli_proof *proof, const amz_verdict *verdicts,
                         size_t count, amz_goal goal, GError **error)
{
    amazons_context *context = cli->context;
    cgt_allowance given = context->allowance;
    context->allowance =
        (cgt_allowance){given.seconds * WRITING_ALLOWANCE,
                        MIN(given.nodes, UINT64_MAX / 2 / WRITING_ALLOWANCE) * WRITING_ALLOWANCE};
    cli_start_clock(cli);
    context->allowance = given;
    cli_watch(cli, true);
    bool ok = amz_context_certify(context, proof->draft, proof->sum, verdicts, count, goal, error);
    cli_watch(cli, false);
    return ok;
}

static bool write_certificate(cli_context *cli, const cli_proof *proof, const amz_verdict *verdicts,
                              size_t count, amz_goal goal, cgt_stop stop, GError **error)
{
    if (cli_interrupted(cli))
        stop = CGT_CANCELLED;
    // A margin that is not exact still has two proved ends.
    if (stop == CGT_RUNNING || (goal == AMZ_GOAL_MARGIN && stop != CGT_CANCELLED))
        return cli_flush(cli, error) && write_claims(cli, proof, verdicts, count, goal, error);
    cgt_set_stop_error(cli->context->budget, stop, error);
    return false;
}

bool cli_finish_proof(cli_context *cli, cli_proof *proof, const amz_verdict *verdicts, size_t count,
                      amz_goal goal, cgt_stop stop, GError **error)
{
    if (!proof->draft)
        return true;
    g_autoptr(GError) failure = NULL;
    if (!write_certificate(cli, proof, verdicts, count, goal, stop, &failure)) {
        g_set_error(error, CGT_ERROR, failure->code,
                    "no certificate is written yet: %s; the same command goes on from here",
                    failure->message);
        return false;
    }
    if (proof->progress) {
        unlink(proof->progress);
        amazons_context_open_checkpoint(cli->context, NULL, NULL);
    }
    return true;
}
