#include "src/cli/parts/shards.h"

#include "cgt/support/machine.h"

bool cli_read_shard(const cli_context *cli, amz_shard *shard, GError **error)
{
    const char *text = cli_text(cli, "shard");
    if (!text)
        return true;
    g_auto(GStrv) parts = g_strsplit(text, "/", 3);
    if (g_strv_length(parts) == 2 &&
        amz_read_count("", parts[1], 1, AMZ_MAX_SHARDS, &shard->count, NULL) &&
        amz_read_count("", parts[0], 0, shard->count - 1, &shard->index, NULL))
        return true;
    return cli_refuse(error,
                      "--shard must be r/m, with r from 0 to m-1 and m up to %d, not '%.40s'",
                      AMZ_MAX_SHARDS, text);
}

bool cli_share_memory(cli_context *cli, amz_shard shard, GError **error)
{
    int side_by_side = MIN(shard.count, cgt_usable_cores() / cli->threads);
    if (cli->memory || side_by_side < 2)
        return true;
    cli->memory = cgt_budget_memory_cap(cli->context->budget) / (size_t)side_by_side;
    return cli_open_context(cli, error);
}
