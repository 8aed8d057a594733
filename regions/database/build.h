// Filling a file's layers, for builds and merges.
#pragma once

#include "regions/catalogue/census.h"
#include "regions/database/file.h"

typedef struct {
    amz_class class;
    amz_shard shard;
    bool wanted[AMZ_ROOM_BITS]; // by layer
    bool serve;                 // whether the file should serve the evaluator meanwhile
    // Where values come from. NULL is the evaluator.
    cgt_game (*value)(void *context, const amz_entry *entry, GError **error);
    void *context;
} db_order;

bool db_fill(const char *path, const db_order *order, const amz_builder *builder, GError **error);

// Whether the file has the frame and amazons of `class`. The error names the file.
bool db_has_class(const amz_database *database, const amz_class *class, GError **error);
