#include "src/server/tables.h"

#include "src/server/games.h"
#include "src/server/keys.h"

#define MOST_TABLES 8
#define MOST_WATCHERS 2 // of a seat

// A watch is answered by then, so that nothing between the two ends takes it for dead.
#define WATCH_SECONDS 25

typedef struct table table;

struct web_seat {
    table *table;
    amazons_side side;
    web_key key;
    bool is_taken;
    GQueue watchers; // of web_request
};

struct table {
    amazons_record *game;
    size_t length;
    int version;
    guint heartbeat;
    web_seat seats[2]; // by side
};

static json_t *state_for(const web_seat *seat)
{
    const table *self = seat->table;
    return json_pack("{so ss si sb}", "game", web_parse(amazons_record_view(self->game, NULL)),
                     "side", web_side_name(seat->side), "version", self->version, "has_opponent",
                     self->seats[!seat->side].is_taken);
}

static gboolean tell_watchers(void *data)
{
    table *self = data;
    for (web_seat *seat = self->seats; seat < self->seats + 2; seat++)
        while (seat->watchers.length)
            web_answer(g_queue_pop_head(&seat->watchers), state_for(seat));
    return G_SOURCE_CONTINUE;
}

static void announce_change(table *self)
{
    self->version++;
    tell_watchers(self);
}

// ---- Opening and closing

json_t *web_open_table(GQueue *tables, json_t *fields, GError **error)
{
    g_autoptr(amazons_position) start = web_position(fields, error);
    const char *name;
    if (!start || !web_unpack(fields, error, "{ss}", "side", &name) ||
        !web_require(g_str_equal(name, "black") || g_str_equal(name, "white"),
                     "the side is black or white", error) ||
        !web_require(amazons_position_board_count(start) == 1, "a table has one board", error))
        return NULL;
    amazons_side own = g_str_equal(name, "black") ? AMAZONS_BLACK : AMAZONS_WHITE;
    if (amazons_position_to_move(start) == AMAZONS_NOBODY)
        amazons_position_set_to_move(start, own);
    if (tables->length == MOST_TABLES)
        web_close_table(tables, ((table *)g_queue_peek_head(tables))->seats);
    table *self = g_new0(table, 1);
    self->game = amazons_record_new(start);
    self->heartbeat = g_timeout_add_seconds(WATCH_SECONDS, tell_watchers, self);
    for (amazons_side side = AMAZONS_BLACK; side <= AMAZONS_WHITE; side++)
        self->seats[side] = (web_seat){.table = self, .side = side, .key = web_key_new()};
    g_queue_push_tail(tables, self);
    return json_pack("{ss ss}", "seat", self->seats[own].key.text, "guest",
                     self->seats[!own].key.text);
}

web_seat *web_find_seat(const GQueue *tables, const char *key)
{
    for (const GList *link = tables->head; link; link = link->next) {
        table *self = link->data;
        for (web_seat *seat = self->seats; seat < self->seats + 2; seat++)
            if (web_key_opens(&seat->key, key))
                return seat;
    }
    return NULL;
}

void web_close_table(GQueue *tables, web_seat *seat)
{
    table *self = seat->table;
    for (seat = self->seats; seat < self->seats + 2; seat++)
        while (seat->watchers.length)
            web_refuse(g_queue_pop_head(&seat->watchers), SOUP_STATUS_GONE,
                       "the host has ended this game");
    g_queue_remove(tables, self);
    g_source_remove(self->heartbeat);
    amazons_record_free(self->game);
    g_free(self);
}

void web_close_tables(GQueue *tables)
{
    while (tables->length)
        web_close_table(tables, ((table *)g_queue_peek_head(tables))->seats);
}

// ---- Playing

// A watch whose client has gone, or else the oldest.
static web_request *take_spare_watch(web_seat *seat)
{
    guint index = seat->watchers.length - 1;
    while (index && !((web_request *)g_queue_peek_nth(&seat->watchers, index))->has_hung_up)
        index--;
    return g_queue_pop_nth(&seat->watchers, index);
}

void web_watch_table(web_seat *seat, web_request *request)
{
    GError *error = NULL;
    int seen;
    if (!web_unpack(request->fields, &error, "{si}", "version", &seen)) {
        web_fail(request, error);
        return;
    }
    if (!seat->is_taken) {
        seat->is_taken = true;
        announce_change(seat->table);
    }
    if (seen != seat->table->version) {
        web_answer(request, state_for(seat));
        return;
    }
    if (seat->watchers.length == MOST_WATCHERS)
        web_refuse(take_spare_watch(seat), SOUP_STATUS_CONFLICT,
                   "this seat has been opened in another tab");
    web_hold(request, NULL, NULL);
    g_queue_push_tail(&seat->watchers, request);
}

void web_move_at_table(web_seat *seat, web_request *request)
{
    table *self = seat->table;
    g_autoptr(amazons_position) position = amazons_record_position(self->game, self->length, NULL);
    GError *error = NULL;
    const char *move;
    if (!web_unpack(request->fields, &error, "{ss}", "move", &move) ||
        !web_require(amazons_position_to_move(position) == seat->side, "it is not your turn",
                     &error) ||
        !amazons_record_play(self->game, &self->length, move, &error)) {
        web_fail(request, error);
        return;
    }
    announce_change(self);
    web_answer(request, state_for(seat));
}
