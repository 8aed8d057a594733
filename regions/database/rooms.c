// The table of placements: adding, finding and listing rooms.
#include "regions/database/file.h"

#include "regions/catalogue/digest.h"

#include <string.h>

// Shapes are big-endian, so a build adds its rooms in the order of the table.
typedef struct {
    int size;
    const uint8_t *shape;
    int shape_length;
    const char *position;
} room_key;

typedef struct {
    uint8_t shape[sizeof(amz_bits)];
    char position[AMZ_ROOM_BITS + 1];
} key_buffer;

static char letter_at(const amz_room *room, int bit)
{
    if (room->empty >> bit & 1)
        return AMZ_EMPTY;
    if (room->amazons[AMZ_BLACK] >> bit & 1)
        return AMZ_BLACK_AMAZON;
    return room->amazons[AMZ_WHITE] >> bit & 1 ? AMZ_WHITE_AMAZON : AMZ_BURNED;
}

// The same text as amz_room_to_string(), but part of the format, and with no allocation.
static void write_position(const amz_room *normal, char *text)
{
    int rows = 0;
    uint64_t columns = 0, row_mask = (UINT64_C(1) << normal->stride) - 1;
    for (amz_bits rest = amz_room_squares(normal); rest; rest >>= normal->stride, rows++)
        columns |= (uint64_t)rest & row_mask;
    while (rows-- > 0) {
        for (int column = 0; columns >> column; column++)
            *text++ = letter_at(normal, rows * normal->stride + column);
        *text++ = rows ? '|' : '\0';
    }
}

static room_key bind_key(const amz_class *class, sqlite3_stmt *statement, const amz_room *normal,
                         key_buffer *buffer)
{
    amz_bits shape = amz_room_squares(normal);
    room_key key = {amz_count(shape), buffer->shape,
                    (amz_class_stride(class) * class->height + 7) / 8, buffer->position};
    for (int i = key.shape_length; i-- > 0; shape >>= 8)
        buffer->shape[i] = (uint8_t)shape;
    write_position(normal, buffer->position);
    sqlite3_bind_int(statement, 1, key.size);
    sqlite3_bind_blob(statement, 2, key.shape, key.shape_length, SQLITE_STATIC);
    sqlite3_bind_text(statement, 3, key.position, -1, SQLITE_STATIC);
    return key;
}

// It ties the room to the whole tree of its value, not just to an id.
static int32_t room_checksum(const room_key *key, uint64_t fingerprint)
{
    uint64_t state = amz_digest(fingerprint, (uint64_t)key->size);
    for (int i = 0; i < key->shape_length; i++)
        state = amz_digest(state, key->shape[i]);
    return (int32_t)(uint32_t)amz_digest_text(state, key->position);
}

bool db_add_room(amz_database *database, sqlite3_stmt *statement, const amz_room *room,
                 db_game game, GError **error)
{
    key_buffer buffer = {0};
    room_key key = bind_key(&database->info.class, statement, room, &buffer);
    int32_t checksum = room_checksum(&key, game.fingerprint);
    sqlite3_bind_int64(statement, 4, game.id);
    sqlite3_bind_int(statement, 5, checksum);
    amz_layer *layer = &database->info.layers[amz_count(room->empty)];
    layer->rooms++;
    layer->digest += checksum;
    return db_finish(database, statement, error);
}

// The value in a row whose first columns are the game and the checksum.
static cgt_game checked_value(amz_database *database, const room_key *key, sqlite3_stmt *row,
                              GError **error)
{
    cgt_game value = db_load_game(database, sqlite3_column_int64(row, 0), error);
    if (value == CGT_NONE || sqlite3_column_int64(row, 1) ==
                                 room_checksum(key, db_fingerprint(database, value).fingerprint))
        return value;
    db_damaged(database, error, "a room of size %d fails its checksum", key->size);
    return CGT_NONE;
}

static bool find_normal(amz_database *database, const amz_room *normal, cgt_game *value,
                        GError **error)
{
    sqlite3_stmt *row = database->find_room;
    key_buffer buffer = {0};
    room_key key = bind_key(&database->info.class, row, normal, &buffer);
    int status = sqlite3_step(row);
    bool ok = true;
    if (status == SQLITE_ROW) {
        *value = checked_value(database, &key, row, error);
        ok = *value != CGT_NONE;
    } else if (status != SQLITE_DONE) {
        ok = db_failed(database, error);
    } else if (database->complete[amz_count(normal->empty)] && database->info.shard.count == 1) {
        ok = db_damaged(database, error, "the room %s is missing", key.position);
    }
    sqlite3_reset(row);
    return ok;
}

static bool is_connected(const amz_room *room)
{
    amz_bits squares = amz_room_squares(room);
    return amz_flood(squares & -squares, squares, room->stride) == squares;
}

bool amz_database_find(amz_database *database, const amz_room *room, cgt_game *value,
                       GError **error)
{
    *value = CGT_NONE;
    amz_room normal;
    bool swapped = false;
    if (!database->begun[amz_count(room->empty)] || !is_connected(room) ||
        !amz_class_normalise(&database->info.class, room, &normal, &swapped))
        return true;
    pthread_mutex_lock(&database->lock);
    bool ok = find_normal(database, &normal, value, error);
    pthread_mutex_unlock(&database->lock);
    if (swapped)
        *value = cgt_negate(*value);
    return ok;
}

// ---- Serving an evaluator

static cgt_game serve(void *context, const amz_room *room)
{
    amz_database *database = context;
    g_autoptr(GError) error = NULL;
    cgt_game value = CGT_NONE;
    if (amz_database_find(database, room, &value, &error) || error->code == CGT_ERROR_BUDGET)
        return value;
    pthread_mutex_lock(&database->lock);
    if (!database->damage)
        database->damage = g_steal_pointer(&error);
    pthread_mutex_unlock(&database->lock);
    cgt_budget_halt(cgt_store_budget(database->store), true);
    return CGT_NONE;
}

void amz_database_serve(amz_database *database, amz_evaluator *evaluator)
{
    database->served = evaluator;
    amz_evaluator_set_source(evaluator, serve, database);
}

bool amz_database_served_well(amz_database *database, GError **error)
{
    pthread_mutex_lock(&database->lock);
    const GError *damage = database->damage; // never changed once it is set
    pthread_mutex_unlock(&database->lock);
    if (damage)
        g_propagate_error(error, g_error_copy(damage));
    return !damage;
}

// ---- Listing

static bool read_room(amz_database *database, sqlite3_stmt *row, amz_stored_room *room,
                      GError **error)
{
    room_key key = {.size = sqlite3_column_int(row, 2), .shape = sqlite3_column_blob(row, 3)};
    key.shape_length = sqlite3_column_bytes(row, 3);
    key.position = (const char *)sqlite3_column_text(row, 4);
    int amazons = amz_class_amazons(&database->info.class);
    if (!key.position || key.size < amazons || key.size > amz_class_max_size(&database->info.class))
        return db_damaged(database, error, "a room is not of its class");
    *room = (amz_stored_room){key.position, key.size, key.size - amazons,
                              checked_value(database, &key, row, error)};
    return room->value != CGT_NONE;
}

struct amz_room_cursor {
    amz_database *database;
    sqlite3_stmt *row;
    bool is_on_unread_row;
    amz_layer seen[AMZ_ROOM_BITS];
};

amz_room_cursor *amz_room_cursor_new(amz_database *database, GError **error)
{
    sqlite3_stmt *row = db_prepare(
        database, "SELECT game, checksum, size, shape, position FROM placements ORDER BY 3, 4, 5",
        error);
    return row ? g_memdup2(&(amz_room_cursor){database, .row = row}, sizeof(amz_room_cursor))
               : NULL;
}

void amz_room_cursor_free(amz_room_cursor *cursor)
{
    if (cursor)
        sqlite3_finalize(cursor->row);
    g_free(cursor);
}

static void check_layers(const amz_room_cursor *cursor, GError **error)
{
    for (int empty = 0; empty < AMZ_ROOM_BITS; empty++) {
        const amz_layer *listed = &cursor->database->info.layers[empty],
                        *seen = &cursor->seen[empty];
        if (seen->rooms != listed->rooms || seen->digest != listed->digest) {
            db_damaged(cursor->database, error, "layer %d does not hold the rooms that it lists",
                       empty);
            return;
        }
    }
}

bool amz_room_cursor_next(amz_room_cursor *cursor, amz_stored_room *room, GError **error)
{
    cgt_budget *budget = cgt_store_budget(cursor->database->store);
    int status = cursor->is_on_unread_row ? SQLITE_ROW : sqlite3_step(cursor->row);
    cursor->is_on_unread_row = status == SQLITE_ROW;
    amz_stored_room next = {0};
    if (status == SQLITE_DONE) {
        check_layers(cursor, error);
    } else if (status != SQLITE_ROW) {
        db_failed(cursor->database, error);
    } else if (!cgt_budget_ok(budget)) {
        cgt_budget_set_error(budget, error);
    } else if (read_room(cursor->database, cursor->row, &next, error)) {
        cursor->is_on_unread_row = false;
        cursor->seen[next.empty].rooms++;
        cursor->seen[next.empty].digest += sqlite3_column_int64(cursor->row, 1);
        *room = next;
        return true;
    }
    return false;
}

bool amz_database_each_room(amz_database *database, amz_stored_room_visitor visit, void *context,
                            GError **error)
{
    GError *failure = NULL;
    g_autoptr(amz_room_cursor) cursor = amz_room_cursor_new(database, &failure);
    for (amz_stored_room room; cursor && amz_room_cursor_next(cursor, &room, &failure);)
        if (!visit(context, &room, error))
            return false;
    if (failure)
        g_propagate_error(error, failure);
    return !failure;
}
