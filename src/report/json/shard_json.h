// What a shard of a solve has settled, and what shards come to when they are joined.
#pragma once

#include "src/sum/shard_solver.h"

#include <jansson.h>

json_t *amz_shard_json(const amz_shard_result *result);
json_t *amz_joined_json(const amz_position *position, cgt_side winner);
