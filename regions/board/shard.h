// A part of a long job, for one of many processes: every m-th item of its list, from the r-th.
#pragma once

#include "regions/board/position.h"

#define AMZ_MAX_SHARDS 1000

typedef struct {
    int index, count; // 0 of 1 is everything
} amz_shard;

// Whether a sum is one board that is its own image, left to right.
bool amz_is_mirrored(amz_sum sum);

// False with CGT_ERROR_INPUT if the side has too many moves to list.
bool amz_check_shardable(amz_sum sum, cgt_side side, GError **error);

// A new GArray of amz_sum_move: the shard's part of a side's moves. On a mirrored board, a move and
// its image count as one. `total` may be NULL, and is set to the number in all the shards.
GArray *amz_shard_moves(amz_sum sum, cgt_side side, amz_shard shard, size_t *total);
