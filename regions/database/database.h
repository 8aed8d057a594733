// Room databases: the values of a class of rooms in an SQLite file (docs/database.md).
//
// A layer is the rooms with a given number of empty squares. Shard r of m is every m-th shape of
// a layer, from the r-th. Every row is checked as it is read, so damage is an error, never a value.
#pragma once

#include "regions/board/shard.h"
#include "regions/catalogue/enumerate.h"
#include "regions/value/evaluator.h"

#define AMZ_DATABASE_VERSION 1
#define AMZ_ALL_LAYERS (-1)

typedef struct amz_database amz_database;

typedef struct {
    bool planned; // whether any build of this file has asked for it
    int64_t shapes, shapes_done, rooms;
    int64_t digest; // the sum of its rooms' checksums
} amz_layer;

typedef struct {
    amz_class class;
    amz_shard shard;
    int64_t games;
    amz_layer layers[AMZ_ROOM_BITS]; // by empty squares
} amz_database_info;

static inline bool amz_layer_is_complete(const amz_layer *layer)
{
    return layer->planned && layer->shapes_done == layer->shapes;
}

static inline int amz_class_layers(const amz_class *class)
{
    return MAX(0, amz_class_max_size(class) - amz_class_amazons(class) + 1);
}

// Reads the file's header alone. Nothing can write to it until it is closed.
// Values are loaded into `store`, which must outlive the database.
amz_database *amz_database_open(const char *path, cgt_store *store, GError **error);
void amz_database_close(amz_database *database);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_database, amz_database_close)

const amz_database_info *amz_database_describe(const amz_database *database);

// Sets `value` to CGT_NONE if the file does not hold the room. Thread-safe.
bool amz_database_find(amz_database *database, const amz_room *room, cgt_game *value,
                       GError **error);

// Makes the database the evaluator's source until it is closed. A damaged row halts the budget.
void amz_database_serve(amz_database *database, amz_evaluator *evaluator);

// False if serving has met damage.
bool amz_database_served_well(amz_database *database, GError **error);

typedef struct {
    const char *position;
    int size, empty;
    cgt_game value;
} amz_stored_room;

// Goes through every room, smallest first. The database must outlive it.
typedef struct amz_room_cursor amz_room_cursor;

amz_room_cursor *amz_room_cursor_new(amz_database *database, GError **error);
void amz_room_cursor_free(amz_room_cursor *cursor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(amz_room_cursor, amz_room_cursor_free)

// The room's position lasts until the next call. False with no error at the end, and with one if
// any room is damaged, missing or extra. If the budget stops it, the next call tries the same room.
bool amz_room_cursor_next(amz_room_cursor *cursor, amz_stored_room *room, GError **error);

typedef bool (*amz_stored_room_visitor)(void *context, const amz_stored_room *room, GError **error);

// Visits each of a cursor's rooms.
bool amz_database_each_room(amz_database *database, amz_stored_room_visitor visit, void *context,
                            GError **error);

// SQLite's own check of the file's pages, unless something that a user has added prevents it.
bool amz_database_check_pages(amz_database *database, GError **error);

// ---- Writing. Work is committed about once a second, and a later call goes on from there.

typedef struct {
    int layer;
    int64_t rooms;       // committed by this call
    double share_done;   // an estimate, from 0 to 1, which counts earlier calls too
    double seconds_left; // an estimate
} amz_build_progress;

typedef struct {
    amz_evaluator *evaluator;
    int threads;
    void (*progress)(void *context, const amz_build_progress *progress); // may be NULL
    void *context;
} amz_builder;

typedef struct {
    amz_class class;
    amz_shard shard;
    int layer;       // or AMZ_ALL_LAYERS
    bool has_source; // whether the evaluator has one; if not, the file itself serves it
} amz_build_plan;

// An existing file must have the plan's frame, amazons and shard. Its largest size may grow.
bool amz_database_build(const char *path, const amz_build_plan *plan, const amz_builder *builder,
                        GError **error);

// Adds the layers of the inputs to `path`, making it if need be. It writes nothing unless each of
// those layers has all its shards, complete, and no layer is missing between two others.
bool amz_database_merge(const char *path, const char *const *inputs, size_t count,
                        const amz_builder *builder, GError **error);

// Whether two paths name one existing file.
bool amz_same_file(const char *a, const char *b);
