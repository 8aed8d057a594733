#include "src/cli/commands/commands.h"

#include "src/cli/frame/output.h"
#include "src/cli/parts/verdicts.h"
#include "src/proof/certificate/join.h"
#include "src/report/json/shard_json.h"
#include "src/report/text/shard_text.h"

static bool run(cli_context *cli, GError **error)
{
    if (cli->operand_count < 2)
        return cli_refuse(error, "join takes the file to write, and then the shards' certificates");
    const char *const *shards = (const char *const *)cli->operands + 1;
    g_autofree char *path = cli_plain_file(cli->operands[0], error);
    if (!path)
        return false;
    // Whoever leaves out the first operand would otherwise lose a shard.
    if (amz_is_shard_certificate(path))
        return cli_refuse(error, "%s is a shard: name the file to write first", cli->operands[0]);
    amz_joined joined;
    bool ok = amz_join_shards(path, shards, cli->context->budget, &joined, error);
    g_autoptr(amz_position) position = joined.position;
    if (!ok)
        return false;
    if (!cli->json)
        return cli_print_report(cli, amz_joined_text(position->to_move, joined.winner), error);
    cli_print_json(cli, amz_joined_json(position, joined.winner));
    return true;
}

const cli_command cli_join_command = {
    .name = "join",
    .operands = "FILE SHARD...",
    .summary = "join the certificates of a solve's shards",
    .description =
        "Writes to FILE one certificate of the position that solve --shard divided. It needs every "
        "shard if the side to move loses, and otherwise only the one with a winning move. It does "
        "not check the proofs, so give FILE to amazons-check afterwards.",
    .examples =
        (const cli_example[]){
            {"join 4x4.cert part0.cert part1.cert", "join two shards"},
            {0},
        },
    .shared = CLI_JSON,
    .run = run,
};
