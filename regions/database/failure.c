// Says what is wrong with a database, and calls only corruption damage.
#include "regions/database/file.h"

#include <errno.h>
#include <string.h>

enum { BUSY_MILLISECONDS = 60000, WAIT_MILLISECONDS = 10 };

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

bool db_refuse(const amz_database *database, GError **error, const char *reason)
{
    g_set_error(error, CGT_ERROR, CGT_ERROR_FILE, "%s: %s", database->path, reason);
    return false;
}

// Whether the format's own tables and columns are all there.
static bool has_own_tables(amz_database *database)
{
    static const char *const queries[] = {
        "SELECT " DB_CLASS_COLUMNS " FROM class LIMIT 0",
        "SELECT " DB_LAYER_COLUMNS " FROM layers LIMIT 0",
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
bool db_schema_is_unreadable(amz_database *database)
{
    return sqlite3_errcode(database->sql) == SQLITE_CORRUPT &&
           g_str_has_prefix(sqlite3_errmsg(database->sql), "malformed database schema");
}

// Makes SQLite leave out what it cannot parse. Writing would then let an index go stale.
void db_pass_over_unreadable_schema(amz_database *database)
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
    if (db_schema_is_unreadable(database)) {
        db_pass_over_unreadable_schema(database);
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
    return db_refuse(database, error,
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

int db_wait_for_lock(void *context, int tries)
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

static bool lock_failed(amz_database *database, GError **error)
{
    cgt_budget *budget = cgt_store_budget(database->store);
    if (database->lacks_locks)
        return refuse_lockless(database, error);
    if (why_stop_waiting(budget) == CGT_RUNNING)
        return db_refuse(database, error, "another process is using it");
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
        return db_refuse(database, error, "not a room database");
    case SQLITE_ERROR:
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT:
        return statement_failed(database, error);
    case SQLITE_BUSY:
        return lock_failed(database, error);
    case SQLITE_FULL:
        return db_refuse(database, error, "the disk is full");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (system_error)
            return db_refuse(database, error, g_strerror(system_error));
        G_GNUC_FALLTHROUGH;
    default:
        return db_refuse(database, error, sqlite3_errmsg(database->sql));
    }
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
        return db_refuse(database, error,
                         "an index that was added to it does not match its table: drop it, or run "
                         "REINDEX in sqlite3");
    return g_strcmp0(finding, "ok") == 0 ||
           db_damaged(database, error, "its pages fail SQLite's integrity check");
}
