// The table of games: a graph in which each value appears once, after its options.
//
// A fingerprint is a digest of a game's whole tree. It orders options, so that ids never depend on
// handles or threads, and it proves that a loaded game is the one that was stored.
#include "regions/database/file.h"

#include "cgt/core/number.h"
#include "cgt/notation/write.h"
#include "cgt/thermo/thermograph.h"
#include "regions/catalogue/digest.h"

#include <string.h>

enum {
    BYTES_PER_GAME = 64,
    LONGEST_VALUE = 60,
    LONGEST_NUMBER = 100,
    DEEPEST = AMZ_ROOM_BITS, // no room lasts more moves
};

// ---- Fingerprints

static db_game *known_game(amz_database *database, cgt_game game)
{
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(database->index_of, GUINT_TO_POINTER(game)));
    return index ? &g_array_index(database->games, db_game, index - 1) : NULL;
}

static uint64_t digest_game(amz_database *database, cgt_game game)
{
    cgt_store *store = database->store;
    cgt_nus parts;
    if (cgt_as_nus(store, game, &parts)) {
        g_autofree char *number = cgt_number_to_string(store, parts.number);
        return amz_digest(amz_digest(amz_digest_text(0, number), (uint64_t)(int64_t)parts.ups),
                          parts.nimber);
    }
    uint64_t sums[2] = {0};
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        for (size_t i = cgt_option_count(store, game, side); i-- > 0;)
            sums[side] += db_fingerprint(database, cgt_option(store, game, side, i)).fingerprint;
    return amz_digest(amz_digest(1, sums[CGT_LEFT]), sums[CGT_RIGHT]);
}

db_game db_fingerprint(amz_database *database, cgt_game game)
{
    const db_game *known = known_game(database, game);
    if (known)
        return *known;
    db_game fresh = {digest_game(database, game), 0};
    g_array_append_val(database->games, fresh);
    g_hash_table_insert(database->index_of, GUINT_TO_POINTER(game),
                        GUINT_TO_POINTER(database->games->len));
    cgt_budget_charge(cgt_store_budget(database->store), BYTES_PER_GAME);
    return fresh;
}

void db_forget_games(amz_database *database)
{
    cgt_budget_refund(cgt_store_budget(database->store),
                      (size_t)database->games->len * BYTES_PER_GAME);
    g_array_unref(database->games);
    g_hash_table_unref(database->index_of);
    g_hash_table_unref(database->handle_of);
}

// ---- Loading

// A copy of a row, since loading its options reuses the statement.
typedef struct {
    int64_t id;
    char *number;
    int64_t ups, nimber;
    char *options[2];
    uint64_t fingerprint;
} game_row;

static void clear_row(game_row *row)
{
    g_free(row->number);
    g_free(row->options[CGT_LEFT]);
    g_free(row->options[CGT_RIGHT]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(game_row, clear_row)

static cgt_game bad_game(amz_database *database, int64_t id, GError **error)
{
    db_damaged(database, error, "game %" G_GINT64_FORMAT " is missing or fails its checksum", id);
    return CGT_NONE;
}

static bool read_row(amz_database *database, game_row *row, GError **error)
{
    sqlite3_stmt *statement = database->find_game;
    sqlite3_bind_int64(statement, 1, row->id);
    int status = sqlite3_step(statement);
    if (status == SQLITE_ROW) {
        row->number = g_strdup((const char *)sqlite3_column_text(statement, 0));
        row->ups = sqlite3_column_int64(statement, 1);
        row->nimber = sqlite3_column_int64(statement, 2);
        for (int side = 0; side < 2; side++)
            row->options[side] = g_strdup((const char *)sqlite3_column_text(statement, 3 + side));
        row->fingerprint = (uint64_t)sqlite3_column_int64(statement, 5);
    } else if (status == SQLITE_DONE) {
        bad_game(database, row->id, error);
    } else {
        db_failed(database, error);
    }
    sqlite3_reset(statement);
    return status == SQLITE_ROW;
}

static cgt_game make_nus(amz_database *database, const game_row *row, GError **error)
{
    cgt_game number = CGT_NONE;
    mpq_t fraction;
    mpq_init(fraction);
    if (strlen(row->number) <= LONGEST_NUMBER && mpq_set_str(fraction, row->number, 10) == 0 &&
        mpz_sgn(mpq_denref(fraction)) > 0) {
        mpq_canonicalize(fraction);
        number = cgt_from_mpq(database->store, fraction);
    }
    mpq_clear(fraction);
    if (number == CGT_NONE || row->ups < -CGT_MAX_UPS || row->ups > CGT_MAX_UPS ||
        row->nimber < 0 || row->nimber > CGT_MAX_NIMBER)
        return bad_game(database, row->id, error);
    return cgt_from_nus(database->store,
                        (cgt_nus){number, (int32_t)row->ups, (uint32_t)row->nimber});
}

static cgt_game load(amz_database *database, int64_t id, int depth, GError **error);

// Reads "[3,17]". Options have smaller ids than their game, so there is no cycle.
static cgt_game make_from_options(amz_database *database, const game_row *row, int depth,
                                  GError **error)
{
    g_autoptr(GArray) options = g_array_new(false, false, sizeof(cgt_game));
    size_t left_count = 0;
    for (int side = 0; side < 2; side++) {
        left_count = options->len;
        char *at = row->options[side];
        if (!at || *at != '[' || depth > DEEPEST)
            return bad_game(database, row->id, error);
        do {
            int64_t id = g_ascii_strtoll(at + 1, &at, 10);
            if (id < 1 || id >= row->id)
                return bad_game(database, row->id, error);
            cgt_game option = load(database, id, depth + 1, error);
            if (option == CGT_NONE)
                return CGT_NONE;
            g_array_append_val(options, option);
        } while (*at == ',');
    }
    const cgt_game *all = &g_array_index(options, cgt_game, 0);
    return cgt_make(database->store, all, left_count, all + left_count, options->len - left_count);
}

// CGT_NONE with no error means that the budget ran out.
static cgt_game load(amz_database *database, int64_t id, int depth, GError **error)
{
    void *key = GSIZE_TO_POINTER((gsize)id);
    cgt_game game = GPOINTER_TO_UINT(g_hash_table_lookup(database->handle_of, key));
    if (game != CGT_NONE)
        return game;
    g_auto(game_row) row = {.id = id};
    if (!read_row(database, &row, error))
        return CGT_NONE;
    game = row.number ? make_nus(database, &row, error)
                      : make_from_options(database, &row, depth, error);
    if (game == CGT_NONE)
        return CGT_NONE;
    if (db_fingerprint(database, game).fingerprint != row.fingerprint)
        return bad_game(database, id, error);
    known_game(database, game)->id = id;
    g_hash_table_insert(database->handle_of, key, GUINT_TO_POINTER(game));
    return game;
}

cgt_game db_load_game(amz_database *database, int64_t id, GError **error)
{
    GError *failure = NULL;
    cgt_game game = load(database, id, 0, &failure);
    if (failure)
        g_propagate_error(error, failure);
    else if (game == CGT_NONE)
        cgt_budget_set_error(cgt_store_budget(database->store), error);
    return game;
}

// ---- Storing

struct db_game_writer {
    amz_database *database;
    sqlite3_stmt *add;
    cgt_thermometer *thermometer;
    GArray *earlier; // of db_game, by fingerprint: what the file held when it was opened
};

static int compare_fingerprints(const void *a, const void *b)
{
    uint64_t first = ((const db_game *)a)->fingerprint, second = ((const db_game *)b)->fingerprint;
    return (first > second) - (first < second);
}

static bool list_earlier_games(db_game_writer *writer, GError **error)
{
    g_autoptr(sqlite3_stmt) row =
        db_prepare(writer->database, "SELECT fingerprint, id FROM games", error);
    if (!row)
        return false;
    int status = 0;
    while ((status = sqlite3_step(row)) == SQLITE_ROW) {
        db_game game = {(uint64_t)sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
        g_array_append_val(writer->earlier, game);
        cgt_budget_charge(cgt_store_budget(writer->database->store), sizeof game);
    }
    g_array_sort(writer->earlier, compare_fingerprints);
    return status == SQLITE_DONE || db_failed(writer->database, error);
}

db_game_writer *db_game_writer_new(amz_database *database, GError **error)
{
    db_game_writer *writer = g_new(db_game_writer, 1);
    *writer = (db_game_writer){database,
                               db_prepare(database,
                                          "INSERT INTO games (" DB_GAME_COLUMNS ")"
                                          " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10,"
                                          " checksum(?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10))",
                                          error),
                               cgt_thermometer_new(database->store),
                               g_array_new(false, false, sizeof(db_game))};
    if (writer->add && list_earlier_games(writer, error))
        return writer;
    db_game_writer_free(writer);
    return NULL;
}

void db_game_writer_free(db_game_writer *writer)
{
    if (!writer)
        return;
    cgt_budget_refund(cgt_store_budget(writer->database->store),
                      writer->earlier->len * sizeof(db_game));
    sqlite3_finalize(writer->add);
    cgt_thermometer_free(writer->thermometer);
    g_array_unref(writer->earlier);
    g_free(writer);
}

// Stores one side's options, and lists their ids. NULL on failure.
static char *store_options(db_game_writer *writer, cgt_game game, cgt_side side, GError **error)
{
    cgt_store *store = writer->database->store;
    size_t count = cgt_option_count(store, game, side);
    g_autoptr(GArray) options = g_array_sized_new(false, false, sizeof(db_game), (guint)count);
    for (size_t i = 0; i < count; i++) {
        cgt_game option = cgt_option(store, game, side, i);
        // While they are sorted, the id's place holds the handle.
        db_game entry = {db_fingerprint(writer->database, option).fingerprint, option};
        g_array_append_val(options, entry);
    }
    g_array_sort(options, compare_fingerprints);
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        int64_t id =
            db_store_game(writer, (cgt_game)g_array_index(options, db_game, i).id, error).id;
        if (!id)
            return NULL;
        g_string_append_printf(list, "%c%" G_GINT64_FORMAT, i ? ',' : '[', id);
    }
    g_string_append_c(list, ']');
    return g_string_free(g_steal_pointer(&list), false);
}

static bool add_row(db_game_writer *writer, cgt_game game, const game_row *row, GError **error)
{
    cgt_store *store = writer->database->store;
    cgt_game mean = cgt_mean(writer->thermometer, game);
    cgt_game temperature = cgt_temperature(writer->thermometer, game);
    if (mean == CGT_NONE || temperature == CGT_NONE) {
        cgt_budget_set_error(cgt_store_budget(store), error);
        return false;
    }
    sqlite3_stmt *add = writer->add;
    sqlite3_clear_bindings(add);
    sqlite3_bind_int64(add, 1, row->id);
    sqlite3_bind_text(add, 2, cgt_write(store, game, CGT_ASCII, LONGEST_VALUE), -1, g_free);
    sqlite3_bind_double(add, 3, cgt_number_to_double(store, mean));
    sqlite3_bind_double(add, 4, cgt_number_to_double(store, temperature));
    if (row->number) {
        sqlite3_bind_text(add, 5, row->number, -1, SQLITE_TRANSIENT);
        sqlite3_bind_int64(add, 6, row->ups);
        sqlite3_bind_int64(add, 7, row->nimber);
    }
    for (int side = 0; side < 2; side++)
        sqlite3_bind_text(add, 8 + side, row->options[side], -1, SQLITE_TRANSIENT);
    sqlite3_bind_int64(add, 10, (int64_t)row->fingerprint);
    return db_finish(writer->database, add, error);
}

static bool add_game(db_game_writer *writer, cgt_game game, uint64_t fingerprint, GError **error)
{
    amz_database *database = writer->database;
    g_auto(game_row) row = {.fingerprint = fingerprint};
    cgt_nus parts;
    if (cgt_as_nus(database->store, game, &parts)) {
        row.number = cgt_number_to_string(database->store, parts.number);
        row.ups = parts.ups;
        row.nimber = parts.nimber;
    }
    for (cgt_side side = CGT_LEFT; !row.number && side <= CGT_RIGHT; side++) {
        row.options[side] = store_options(writer, game, side, error);
        if (!row.options[side])
            return false;
    }
    row.id = database->info.games + 1;
    if (!add_row(writer, game, &row, error))
        return false;
    known_game(database, game)->id = ++database->info.games;
    return true;
}

db_game db_store_game(db_game_writer *writer, cgt_game game, GError **error)
{
    amz_database *database = writer->database;
    db_game found = db_fingerprint(database, game);
    guint index = 0;
    // An equal fingerprint is no proof. Loading that row gives the game its id only if it is equal.
    if (!found.id && g_array_binary_search(writer->earlier, &found, compare_fingerprints, &index)) {
        if (db_load_game(database, g_array_index(writer->earlier, db_game, index).id, error) ==
            CGT_NONE)
            return found;
        found = db_fingerprint(database, game);
    }
    if (!found.id && add_game(writer, game, found.fingerprint, error))
        found.id = database->info.games;
    return found;
}
