// --shard, for the commands whose work many processes can share.
#pragma once

#include "regions/board/shard.h"
#include "src/cli/frame/cli.h"

// Leaves `shard` alone if the option was not given.
bool cli_read_shard(const cli_context *cli, amz_shard *shard, GError **error);

// Shards that each take a part of the cores are there to run side by side, so each takes that part
// of the default memory too. This may replace the context.
bool cli_share_memory(cli_context *cli, amz_shard shard, GError **error);
