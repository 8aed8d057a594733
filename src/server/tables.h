// Games between two browsers. Each table has two seats, and each seat a key of its own, which lets
// its holder watch that game and move for that side, and nothing else.
#pragma once

#include "src/server/request.h"

typedef struct web_seat web_seat;

// `tables` is a queue of those that are open, which starts empty.

// The request's position starts a new table, at which the owner takes `side`. It gives the keys of
// her `seat` and of the `guest`'s. NULL with an error.
json_t *web_open_table(GQueue *tables, json_t *fields, GError **error);

// NULL if the key is to no seat.
web_seat *web_find_seat(const GQueue *tables, const char *key);

// Its keys then open nothing.
void web_close_table(GQueue *tables, web_seat *seat);
void web_close_tables(GQueue *tables);

// These take over the request, and answer with the state of the table. A watch waits until that is
// not the `version` that the request has seen.
void web_watch_table(web_seat *seat, web_request *request);
void web_move_at_table(web_seat *seat, web_request *request);
