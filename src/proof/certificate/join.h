// Joins the certificates of a solve's shards into one, of the position that they divided. It only
// puts their lemmas together: amazons-check says whether they are sound.
#pragma once

#include "src/proof/certificate/draft.h"

typedef struct {
    amz_position *position; // with its side to move
    cgt_side winner;
} amz_joined;

// Whether a file is there, and is the certificate of a shard.
bool amz_is_shard_certificate(const char *path);

// Whether it is that of another shard of the same solve.
bool amz_is_fellow_shard(const char *path, const amz_position *position, amz_shard shard);

// `shards` holds at least one path, and ends with NULL. False with CGT_ERROR_INPUT, and nothing
// written, unless they are of one position and have a winning move or an answer to every move. The
// caller frees the position in any case.
bool amz_join_shards(const char *path, const char *const *shards, cgt_budget *budget,
                     amz_joined *joined, GError **error);
