// The connection to a database file, and running statements on it.
#include "regions/database/file.h"

#include "regions/catalogue/digest.h"

#include <string.h>
#include <sys/stat.h>

// ---- Statements

sqlite3_stmt *db_prepare(amz_database *database, const char *text, GError **error)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database->sql, text, -1, &statement, NULL) != SQLITE_OK)
        db_failed(database, error);
    return statement;
}

bool db_execute(amz_database *database, const char *text, GError **error)
{
    return sqlite3_exec(database->sql, text, NULL, NULL, NULL) == SQLITE_OK ||
           db_failed(database, error);
}

bool db_finish(amz_database *database, sqlite3_stmt *statement, GError **error)
{
    bool done = sqlite3_step(statement) == SQLITE_DONE || db_failed(database, error);
    sqlite3_reset(statement);
    return done;
}

bool db_read_integer(amz_database *database, const char *text, int64_t *value, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = db_prepare(database, text, error);
    if (!statement)
        return false;
    if (sqlite3_step(statement) != SQLITE_ROW)
        return db_failed(database, error);
    *value = sqlite3_column_int64(statement, 0);
    return true;
}

// The SQL function checksum(...): 32 bits of a digest of its arguments.
static void checksum(sqlite3_context *context, int count, sqlite3_value **values)
{
    uint64_t state = 0;
    for (int i = 0; i < count; i++) {
        int type = sqlite3_value_type(values[i]);
        state = amz_digest(state, (uint64_t)type);
        if (type == SQLITE_INTEGER) {
            state = amz_digest(state, (uint64_t)sqlite3_value_int64(values[i]));
        } else if (type == SQLITE_FLOAT) {
            double number = sqlite3_value_double(values[i]) + 0.0; // the file keeps no -0
            uint64_t bits = 0;
            memcpy(&bits, &number, sizeof bits);
            state = amz_digest(state, bits);
        } else if (sqlite3_value_text(values[i])) {
            state = amz_digest_text(state, (const char *)sqlite3_value_text(values[i]));
        }
    }
    sqlite3_result_int(context, (int32_t)(uint32_t)state);
}

// ---- Opening

static amz_database *connect_to(const char *path, cgt_store *store, int flags, GError **error)
{
    g_autoptr(amz_database) database = g_new0(amz_database, 1);
    database->path = g_strdup(path);
    database->store = store;
    pthread_mutex_init(&database->lock, NULL);
    database->games = g_array_new(false, false, sizeof(db_game));
    database->index_of = g_hash_table_new(NULL, NULL);
    database->handle_of = g_hash_table_new(NULL, NULL);

    // SQLite gives a meaning of its own to some relative names, such as ":memory:" and "file:x".
    g_autofree char *name =
        g_path_is_absolute(path) ? g_strdup(path) : g_strconcat("./", path, NULL);
    // Even a reader may have to roll back a killed build. A write-protected file still opens.
    flags |= SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(name, &database->sql, flags, NULL) != SQLITE_OK ||
        sqlite3_create_function(database->sql, "checksum", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                NULL, checksum, NULL, NULL) != SQLITE_OK) {
        db_failed(database, error);
        return NULL;
    }
    sqlite3_busy_handler(database->sql, db_wait_for_lock, database);
    return g_steal_pointer(&database);
}

static bool prepare_look_ups(amz_database *database, GError **error)
{
    database->find_room = db_prepare(
        database,
        "SELECT game, checksum FROM placements WHERE size = ?1 AND shape = ?2 AND position = ?3",
        error);
    if (!database->find_room)
        return false;
    database->find_game =
        db_prepare(database,
                   "SELECT number, ups, nimber, left_options, right_options, fingerprint FROM games"
                   " WHERE id = ?1 AND checksum = checksum(id, value, mean, temperature, number,"
                   " ups, nimber, left_options, right_options, fingerprint)",
                   error);
    return database->find_game;
}

// One long transaction saves taking the file's lock for every row.
static bool begin_reading(amz_database *database, GError **error)
{
    if (sqlite3_exec(database->sql, "PRAGMA query_only = 1; BEGIN; SELECT 1 FROM sqlite_master",
                     NULL, NULL, NULL) == SQLITE_OK)
        return true;
    if (!db_schema_is_unreadable(database))
        return db_failed(database, error);
    db_pass_over_unreadable_schema(database);
    return true;
}

amz_database *amz_database_open(const char *path, cgt_store *store, GError **error)
{
    g_autoptr(amz_database) database = connect_to(path, store, 0, error);
    if (!database || !begin_reading(database, error) || !db_load_header(database, error) ||
        !prepare_look_ups(database, error))
        return NULL;
    return g_steal_pointer(&database);
}

// SQLite takes a file of one byte for an empty one.
static bool has_stray_byte(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_size == 1;
}

amz_database *db_open_for_writing(const char *path, cgt_store *store, const amz_class *class,
                                  amz_shard shard, GError **error)
{
    g_autoptr(amz_database) database = connect_to(path, store, SQLITE_OPEN_CREATE, error);
    if (!database)
        return NULL;
    if (has_stray_byte(path)) {
        db_refuse(database, error, "not a room database");
        return NULL;
    }
    database->info.class = *class;
    database->info.shard = shard;
    // A batch fits in the cache, so readers are locked out only while it is committed.
    if (!db_execute(database, "PRAGMA cache_size = -16384; BEGIN IMMEDIATE", error) ||
        !db_fill_if_blank(database, error))
        return NULL;
    if (!db_load_header(database, error) || !prepare_look_ups(database, error) ||
        !db_execute(database, "COMMIT", error))
        return NULL;
    return g_steal_pointer(&database);
}

bool db_begin(amz_database *database, GError **error)
{
    int64_t version = 0;
    if (!db_execute(database, "BEGIN IMMEDIATE", error) ||
        !db_read_integer(database, "PRAGMA data_version", &version, error))
        return false;
    return version == database->data_version ||
           db_refuse(database, error, "another process is writing to it");
}

void amz_database_close(amz_database *database)
{
    if (!database)
        return;
    if (database->served)
        amz_evaluator_set_source(database->served, NULL, NULL);
    sqlite3_finalize(database->find_room);
    sqlite3_finalize(database->find_game);
    sqlite3_close(database->sql); // rolls back what was not committed
    db_forget_games(database);
    g_clear_error(&database->damage);
    pthread_mutex_destroy(&database->lock);
    g_free(database->path);
    g_free(database);
}

const amz_database_info *amz_database_describe(const amz_database *database)
{
    return &database->info;
}

bool amz_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
