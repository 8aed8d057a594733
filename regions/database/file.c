// Opening and making database files, and their two small tables.
#include "regions/database/file.h"

#include "regions/catalogue/digest.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#define APPLICATION_ID 1097685572 // "AmZD"

enum { BUSY_MILLISECONDS = 60000, WAIT_MILLISECONDS = 10 };

#define CLASS_COLUMNS "width, height, max_size, black, white, shard, shards, checksum"
#define LAYER_COLUMNS "empty, shapes, shapes_done, rooms, digest, checksum"

// clang-format off
static const char schema[] =
    "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID) ";"
    "PRAGMA user_version = " G_STRINGIFY(AMZ_DATABASE_VERSION) ";"
    "CREATE TABLE class (width INTEGER, height INTEGER, max_size INTEGER, black INTEGER,"
    " white INTEGER, shard INTEGER, shards INTEGER, checksum INTEGER);"
    "CREATE TABLE layers (empty INTEGER PRIMARY KEY, shapes INTEGER, shapes_done INTEGER,"
    " rooms INTEGER, digest INTEGER, checksum INTEGER);"
    "CREATE TABLE games (id INTEGER PRIMARY KEY, value TEXT, mean REAL, temperature REAL,"
    " number TEXT, ups INTEGER, nimber INTEGER, left_options TEXT, right_options TEXT,"
    " fingerprint INTEGER, checksum INTEGER);"
    "CREATE TABLE placements (size INTEGER, shape BLOB, position TEXT, game INTEGER,"
    " checksum INTEGER, PRIMARY KEY (size, shape, position)) WITHOUT ROWID;"
    "CREATE VIEW rooms AS SELECT position, size, size - black - white AS empty, value, mean,"
    " temperature, game FROM class, placements JOIN games ON games.id = game;";
// clang-format on

// ---- Errors

bool db_damaged(const amz_database *database, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, CGT_ERROR, CGT_ERROR_FILE,
                "%s is damaged (%s): delete it and build it again", database->path, what);
    return false;
}

static bool refuse(const amz_database *database, GError **error, const char *reason)
{
    g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "%s: %s", database->path, reason);
    return false;
}

// Whether the format's own tables and columns are all there.
static bool has_own_tables(amz_database *database)
{
    static const char *const queries[] = {
        "SELECT " CLASS_COLUMNS " FROM class LIMIT 0",
        "SELECT " LAYER_COLUMNS " FROM layers LIMIT 0",
        "SELECT " DB_GAME_COLUMNS " FROM games LIMIT 0",
        "SELECT " DB_ROOM_COLUMNS " FROM placements LIMIT 0",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(queries); i++) {
        int status = sqlite3_exec(database->sql, queries[i], NULL, NULL, NULL);
        if (status == SQLITE_ERROR || status == SQLITE_CORRUPT)
            return false;
    }
    return true;
}

// SQLite says this of corruption, and also of a view or table in the syntax of a later version.
static bool schema_is_unreadable(amz_database *database)
{
    return sqlite3_errcode(database->sql) == SQLITE_CORRUPT &&
           g_str_has_prefix(sqlite3_errmsg(database->sql), "malformed database schema");
}

// Makes SQLite leave out what it cannot parse. Writing would then let an index go stale.
static void pass_over_unreadable_schema(amz_database *database)
{
    sqlite3_exec(database->sql, "PRAGMA query_only = 1; PRAGMA writable_schema = 1", NULL, NULL,
                 NULL);
    database->is_partly_read = true;
}

// A statement can fail on a sound file, through an index or trigger that its user has added.
static bool statement_failed(amz_database *database, GError **error)
{
    g_autofree char *reason = g_strdup(sqlite3_errmsg(database->sql));
    bool is_corrupt = sqlite3_errcode(database->sql) == SQLITE_CORRUPT;
    if (schema_is_unreadable(database)) {
        pass_over_unreadable_schema(database);
        is_corrupt = false;
    }
    // The room is there already, although its layer does not count it.
    bool is_uncounted = sqlite3_extended_errcode(database->sql) == SQLITE_CONSTRAINT_PRIMARYKEY &&
                        strstr(reason, ": placements.");
    if (is_corrupt || is_uncounted || !has_own_tables(database))
        return db_damaged(database, error, "%s", reason);
    g_set_error(error, CGT_ERROR, CGT_ERROR_FILE,
                "%s: something that was added to it is in the way (%s): drop that index, trigger, "
                "view or table for now",
                database->path, reason);
    return false;
}

static bool refuse_lockless(const amz_database *database, GError **error)
{
    return refuse(database, error,
                  "its file system has no locks, which a database needs: use a local disk, or "
                  "mount it with locking on");
}

// Running out of memory is no reason to stop waiting: a commit is what makes room again.
static cgt_stop why_stop_waiting(cgt_budget *budget)
{
    cgt_limit limit = cgt_budget_limit(budget);
    if (cgt_limit_stop(limit) == CGT_CANCELLED)
        return CGT_CANCELLED;
    return g_get_monotonic_time() >= limit.deadline ? CGT_OUT_OF_TIME : CGT_RUNNING;
}

static bool lock_failed(amz_database *database, GError **error)
{
    cgt_budget *budget = cgt_store_budget(database->store);
    if (database->lacks_locks)
        return refuse_lockless(database, error);
    if (why_stop_waiting(budget) == CGT_RUNNING)
        return refuse(database, error, "another process is using it");
    g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET,
                "%s while waiting for %s, which another process is using",
                why_stop_waiting(budget) == CGT_CANCELLED ? "interrupted"
                                                          : "the time limit was reached",
                database->path);
    return false;
}

bool db_failed(amz_database *database, GError **error)
{
    int system_error = sqlite3_system_errno(database->sql);
    int detail = sqlite3_extended_errcode(database->sql);
    if (detail == SQLITE_IOERR_LOCK || detail == SQLITE_IOERR_RDLOCK)
        return refuse_lockless(database, error);
    switch (sqlite3_errcode(database->sql)) {
    case SQLITE_NOTADB:
        return refuse(database, error, "not a room database");
    case SQLITE_ERROR:
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT:
        return statement_failed(database, error);
    case SQLITE_BUSY:
        return lock_failed(database, error);
    case SQLITE_FULL:
        return refuse(database, error, "the disk is full");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (system_error)
            return refuse(database, error, g_strerror(system_error));
        G_GNUC_FALLTHROUGH;
    default:
        return refuse(database, error, sqlite3_errmsg(database->sql));
    }
}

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

static bool read_integer(amz_database *database, const char *text, int64_t *value, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = db_prepare(database, text, error);
    if (!statement)
        return false;
    if (sqlite3_step(statement) != SQLITE_ROW)
        return db_failed(database, error);
    *value = sqlite3_column_int64(statement, 0);
    return true;
}

static bool write_integers(amz_database *database, const char *text, const int64_t *values,
                           GError **error)
{
    g_autoptr(sqlite3_stmt) statement = db_prepare(database, text, error);
    if (!statement)
        return false;
    for (int i = 0; i < sqlite3_bind_parameter_count(statement); i++)
        sqlite3_bind_int64(statement, i + 1, values[i]);
    return db_finish(database, statement, error);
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

// ---- The class and its layers

bool db_save_class(amz_database *database, GError **error)
{
    const amz_class *class = &database->info.class;
    amz_shard shard = database->info.shard;
    const int64_t values[] = {class->width,      class->height, class->max_size, class->amazons[0],
                              class->amazons[1], shard.index,   shard.count};
    return db_execute(database, "DELETE FROM class", error) &&
           write_integers(database,
                          "INSERT INTO class (" CLASS_COLUMNS
                          ") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7,"
                          " checksum(?1, ?2, ?3, ?4, ?5, ?6, ?7))",
                          values, error);
}

static bool load_class(amz_database *database, GError **error)
{
    g_autoptr(sqlite3_stmt) row =
        db_prepare(database,
                   "SELECT width, height, max_size, black, white, shard, shards FROM class WHERE"
                   " checksum = checksum(width, height, max_size, black, white, shard, shards)"
                   " AND (SELECT count(*) FROM class) = 1",
                   error);
    if (!row)
        return false;
    int status = sqlite3_step(row), values[7] = {0};
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        return db_failed(database, error);
    for (int i = 0; i < sqlite3_data_count(row); i++)
        values[i] = sqlite3_column_int(row, i);
    amz_database_info *info = &database->info;
    info->class = (amz_class){values[0], values[1], values[2], .amazons = {values[3], values[4]}};
    info->shard = (amz_shard){values[5], values[6]};
    if (!amz_class_is_valid(&info->class) || info->shard.index < 0 ||
        info->shard.index >= info->shard.count || info->shard.count > AMZ_MAX_SHARDS)
        return db_damaged(database, error, "its class fails its checksum");
    return true;
}

bool db_save_layer(amz_database *database, int empty, GError **error)
{
    const amz_layer *layer = &database->info.layers[empty];
    const int64_t values[] = {empty, layer->shapes, layer->shapes_done, layer->rooms,
                              layer->digest};
    return write_integers(database,
                          "REPLACE INTO layers (" LAYER_COLUMNS ")"
                          " VALUES (?1, ?2, ?3, ?4, ?5, checksum(?1, ?2, ?3, ?4, ?5))",
                          values, error);
}

static bool load_layers(amz_database *database, GError **error)
{
    g_autoptr(sqlite3_stmt) row =
        db_prepare(database,
                   "SELECT empty, shapes, shapes_done, rooms, digest,"
                   " checksum = checksum(empty, shapes, shapes_done, rooms, digest) FROM layers",
                   error);
    if (!row)
        return false;
    int status = 0;
    while ((status = sqlite3_step(row)) == SQLITE_ROW) {
        int empty = sqlite3_column_int(row, 0);
        if (!sqlite3_column_int(row, 5) || empty < 0 ||
            empty >= amz_class_layers(&database->info.class))
            return db_damaged(database, error, "layer %d fails its checksum", empty);
        amz_layer *layer = &database->info.layers[empty];
        *layer = (amz_layer){true, sqlite3_column_int64(row, 1), sqlite3_column_int64(row, 2),
                             sqlite3_column_int64(row, 3), sqlite3_column_int64(row, 4)};
        database->begun[empty] = layer->rooms > 0;
        database->complete[empty] = amz_layer_is_complete(layer);
    }
    return status == SQLITE_DONE || db_failed(database, error);
}

static bool load_header(amz_database *database, GError **error)
{
    int64_t application = 0, version = 0;
    if (!read_integer(database, "PRAGMA application_id", &application, error) ||
        !read_integer(database, "PRAGMA user_version", &version, error))
        return false;
    if (application != APPLICATION_ID)
        return refuse(database, error, "not a room database");
    if (version > AMZ_DATABASE_VERSION) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_FILE,
                    "%s is in format %" G_GINT64_FORMAT
                    ", which needs a newer version of amazons: this one reads format %d",
                    database->path, version, AMZ_DATABASE_VERSION);
        return false;
    }
    if (version < 1)
        return db_damaged(database, error, "it has no format version");
    return load_class(database, error) && load_layers(database, error) &&
           read_integer(database, "SELECT max(id) FROM games", &database->info.games, error) &&
           read_integer(database, "PRAGMA data_version", &database->data_version, error);
}

// ---- Opening

// Waits for another process's lock, but not past Ctrl-C or the deadline.
static int wait_for_lock(void *context, int tries)
{
    amz_database *database = context;
    // SQLite reports ENOLCK, from NFS with no lock service, as if the lock were merely taken.
    database->lacks_locks = errno == ENOLCK;
    if (database->lacks_locks || tries >= BUSY_MILLISECONDS / WAIT_MILLISECONDS ||
        why_stop_waiting(cgt_store_budget(database->store)) != CGT_RUNNING)
        return false;
    g_usleep(WAIT_MILLISECONDS * 1000);
    return true;
}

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
    sqlite3_busy_handler(database->sql, wait_for_lock, database);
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
    if (!schema_is_unreadable(database))
        return db_failed(database, error);
    pass_over_unreadable_schema(database);
    return true;
}

amz_database *amz_database_open(const char *path, cgt_store *store, GError **error)
{
    g_autoptr(amz_database) database = connect_to(path, store, 0, error);
    if (!database || !begin_reading(database, error) || !load_header(database, error) ||
        !prepare_look_ups(database, error))
        return NULL;
    return g_steal_pointer(&database);
}

static bool is_blank(amz_database *database, bool *blank, GError **error)
{
    int64_t tables = 0, application = 0;
    if (!read_integer(database, "SELECT count(*) FROM sqlite_master", &tables, error) ||
        !read_integer(database, "PRAGMA application_id", &application, error))
        return false;
    *blank = tables == 0 && application == 0;
    return true;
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
        refuse(database, error, "not a room database");
        return NULL;
    }
    database->info.class = *class;
    database->info.shard = shard;
    bool blank = false;
    // A batch fits in the cache, so readers are locked out only while it is committed.
    if (!db_execute(database, "PRAGMA cache_size = -16384; BEGIN IMMEDIATE", error) ||
        !is_blank(database, &blank, error))
        return NULL;
    if (blank && !(db_execute(database, schema, error) && db_save_class(database, error)))
        return NULL;
    if (!load_header(database, error) || !prepare_look_ups(database, error) ||
        !db_execute(database, "COMMIT", error))
        return NULL;
    return g_steal_pointer(&database);
}

bool db_begin(amz_database *database, GError **error)
{
    int64_t version = 0;
    if (!db_execute(database, "BEGIN IMMEDIATE", error) ||
        !read_integer(database, "PRAGMA data_version", &version, error))
        return false;
    return version == database->data_version ||
           refuse(database, error, "another process is writing to it");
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

bool amz_database_check_pages(amz_database *database, GError **error)
{
    // The pages of a table that was left out would seem to be lost.
    if (database->is_partly_read)
        return true;
    if (!db_execute(database, "PRAGMA ignore_check_constraints = 1", error))
        return false;
    g_autoptr(sqlite3_stmt) row = NULL;
    int status = sqlite3_prepare_v2(database->sql, "PRAGMA integrity_check(1)", -1, &row, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_step(row);
    // A user's index needs a collation or function that only their own program has.
    if (status == SQLITE_ERROR)
        return true;
    if (status != SQLITE_ROW)
        return db_failed(database, error);
    const char *finding = (const char *)sqlite3_column_text(row, 0);
    // The format has no index. A user's differs if their program redefines, say, lower().
    if (finding &&
        (strstr(finding, " missing from index ") || strstr(finding, " entries in index ")))
        return refuse(database, error,
                      "an index that was added to it does not match its table: drop it, or run "
                      "REINDEX in sqlite3");
    return g_strcmp0(finding, "ok") == 0 ||
           db_damaged(database, error, "its pages fail SQLite's integrity check");
}

bool amz_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
