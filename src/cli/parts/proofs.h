// The files that a proof is kept in: --certificate and --checkpoint.
#pragma once

#include "src/api/proofs.h"
#include "src/cli/parts/sums.h"

// It starts zeroed.
typedef struct {
    amz_sum sum;
    amz_draft *draft; // NULL without --certificate
    char *progress;   // the checkpoint that goes with it, unless one is named
} cli_proof;

void cli_proof_clear(cli_proof *proof);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cli_proof, cli_proof_clear)

// Opens the files before the work is done, so that a refusal wastes none. `shard` may be NULL.
bool cli_open_proof(cli_context *cli, const cli_sum *sum, const amz_shard *shard, cli_proof *proof,
                    GError **error);

// Writes the certificate of some verdicts, if one was asked for. With no verdicts,
// the claims are written already. `stop` is what left the work unfinished.
bool cli_finish_proof(cli_context *cli, cli_proof *proof, const amz_verdict *verdicts, size_t count,
                      amz_goal goal, cgt_stop stop, GError **error);
