// What a shard of a solve has settled, and what shards come to when they are joined.
#pragma once

#include "src/sum/shard_solver.h"

char *amz_shard_text(const amz_shard_result *result);
char *amz_joined_text(cgt_side to_move, cgt_side winner);
