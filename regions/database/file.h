// What the parts of the database code share. docs/database.md describes the tables.
#pragma once

#include "regions/database/database.h"

#include <pthread.h>
#include <sqlite3.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

// Statements name their columns, since a user may have added more.
#define DB_CLASS_COLUMNS "width, height, max_size, black, white, shard, shards, checksum"
#define DB_LAYER_COLUMNS "empty, shapes, shapes_done, rooms, digest, checksum"
#define DB_GAME_COLUMNS                                                                            \
    "id, value, mean, temperature, number, ups, nimber, left_options, right_options, "             \
    "fingerprint, checksum"
#define DB_ROOM_COLUMNS "size, shape, position, game, checksum"

// A game that has been fingerprinted.
typedef struct {
    uint64_t fingerprint;
    int64_t id; // 0 until it is found in the file or added to it
} db_game;

struct amz_database {
    char *path;
    sqlite3 *sql;
    cgt_store *store;
    amz_database_info info;
    int64_t data_version; // changes when another process writes
    bool is_partly_read;  // the schema has an addition that this SQLite cannot parse
    bool lacks_locks;     // the file system refused the last lock
    // By layer, as they were when the file was opened: a build never asks for what it has added.
    bool begun[AMZ_ROOM_BITS], complete[AMZ_ROOM_BITS];

    pthread_mutex_t lock; // guards the connection and everything below
    sqlite3_stmt *find_room, *find_game;
    GArray *games;         // of db_game
    GHashTable *index_of;  // from a handle to 1 + its index in `games`
    GHashTable *handle_of; // from the id of a game that was loaded
    amz_evaluator *served; // or NULL
    GError *damage;        // the first that serving met
};

// ---- file.c

// Makes the file if it is missing or empty.
amz_database *db_open_for_writing(const char *path, cgt_store *store, const amz_class *class,
                                  amz_shard shard, GError **error);

sqlite3_stmt *db_prepare(amz_database *database, const char *text, GError **error);
bool db_execute(amz_database *database, const char *text, GError **error);
bool db_read_integer(amz_database *database, const char *text, int64_t *value, GError **error);

// Runs a statement that gives no row, and resets it.
bool db_finish(amz_database *database, sqlite3_stmt *statement, GError **error);

// Starts writing. It fails if another process has written since the file was opened.
bool db_begin(amz_database *database, GError **error);

// ---- failure.c

// These three set an error and return false: for SQLite's last failure, for a bad row, and for any
// other reason.
bool db_failed(amz_database *database, GError **error);
bool db_damaged(const amz_database *database, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
bool db_refuse(const amz_database *database, GError **error, const char *reason);

bool db_schema_is_unreadable(amz_database *database);
void db_pass_over_unreadable_schema(amz_database *database);

// SQLite's busy handler. It waits for another process's lock, but not past Ctrl-C or the deadline.
int db_wait_for_lock(void *context, int tries);

// ---- header.c

// Gives a blank file its tables and its class.
bool db_fill_if_blank(amz_database *database, GError **error);
bool db_load_header(amz_database *database, GError **error);
bool db_save_class(amz_database *database, GError **error);
bool db_save_layer(amz_database *database, int empty, GError **error);

// ---- games.c

// The result is a copy, since the table moves as it grows.
db_game db_fingerprint(amz_database *database, cgt_game game);
cgt_game db_load_game(amz_database *database, int64_t id, GError **error);
void db_forget_games(amz_database *database);

typedef struct db_game_writer db_game_writer;

db_game_writer *db_game_writer_new(amz_database *database, GError **error);
void db_game_writer_free(db_game_writer *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(db_game_writer, db_game_writer_free)

// Adds the game and its subgames, unless the file has them. The id is 0 on failure.
db_game db_store_game(db_game_writer *writer, cgt_game game, GError **error);

// ---- rooms.c

#define DB_ADD_ROOM "INSERT INTO placements (" DB_ROOM_COLUMNS ") VALUES (?1, ?2, ?3, ?4, ?5)"

// `statement` is DB_ADD_ROOM. The room must be normal.
bool db_add_room(amz_database *database, sqlite3_stmt *statement, const amz_room *room,
                 db_game game, GError **error);
