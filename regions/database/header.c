// The schema, and the two small tables that say what a database holds: its class and its layers.
#include "regions/database/file.h"

#define APPLICATION_ID 1097685572 // "AmZD"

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

bool db_save_class(amz_database *database, GError **error)
{
    const amz_class *class = &database->info.class;
    amz_shard shard = database->info.shard;
    const int64_t values[] = {class->width,      class->height, class->max_size, class->amazons[0],
                              class->amazons[1], shard.index,   shard.count};
    return db_execute(database, "DELETE FROM class", error) &&
           write_integers(database,
                          "INSERT INTO class (" DB_CLASS_COLUMNS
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
                          "REPLACE INTO layers (" DB_LAYER_COLUMNS ")"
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

bool db_load_header(amz_database *database, GError **error)
{
    int64_t application = 0, version = 0;
    if (!db_read_integer(database, "PRAGMA application_id", &application, error) ||
        !db_read_integer(database, "PRAGMA user_version", &version, error))
        return false;
    if (application != APPLICATION_ID)
        return db_refuse(database, error, "not a room database");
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
           db_read_integer(database, "SELECT max(id) FROM games", &database->info.games, error) &&
           db_read_integer(database, "PRAGMA data_version", &database->data_version, error);
}

bool db_fill_if_blank(amz_database *database, GError **error)
{
    int64_t tables = 0, application = 0;
    if (!db_read_integer(database, "SELECT count(*) FROM sqlite_master", &tables, error) ||
        !db_read_integer(database, "PRAGMA application_id", &application, error))
        return false;
    return tables || application ||
           (db_execute(database, schema, error) && db_save_class(database, error));
}
