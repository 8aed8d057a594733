// Settles one shard of the mover's moves, so that many processes can share a long solve.
#pragma once

#include "regions/board/shard.h"
#include "src/proof/certificate/draft.h"
#include "src/sum/analyser.h"

// A move, and the verdict on the position after it.
typedef struct {
    amz_sum_move move;
    amz_verdict reply;
} amz_shard_move;

typedef struct {
    amz_sum sum;
    amz_shard shard;
    size_t total;        // of the moves in all the shards
    GArray *moves;       // of amz_shard_move
    size_t losing;       // how many of them are proved to lose
    amz_verdict verdict; // on the whole sum, as far as this shard proves it
    cgt_stop stop;       // what left the shard unfinished, or CGT_RUNNING
} amz_shard_result;

// The sum must pass amz_check_shardable(), and outlive the result.
void amz_shard_result_init(amz_shard_result *result, amz_sum sum, cgt_side to_move,
                           amz_shard shard);
void amz_shard_result_clear(amz_shard_result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(amz_shard_result, amz_shard_result_clear)

// Goes on until a move wins or all lose. If `draft` is not NULL, a move is settled only once its
// claim is written there. False only if the draft cannot be written.
bool amz_solve_shard(amz_analyser *analyser, cgt_limit limit, amz_draft *draft,
                     amz_shard_result *result, GError **error);
