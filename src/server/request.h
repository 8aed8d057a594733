// One request from the page, until it is answered. All of this is for the main thread.
#pragma once

#include <amazons-cgt/amazons.h>
#include <jansson.h>
#include <libsoup/soup.h>

typedef struct {
    SoupServer *server;
    SoupServerMessage *message;
    json_t *fields; // of its body

    GSource *hang_up_watch; // while it is held
    void (*on_hang_up)(void *data);
    void *data;
    bool has_hung_up;
    bool is_finished; // libsoup has given the connection up
} web_request;

web_request *web_request_new(SoupServer *server, SoupServerMessage *message);

// Leaves the answer for later. If the client goes away first, `on_hang_up` is called unless it is
// NULL, and the request must still be answered to free it.
void web_hold(web_request *request, void (*on_hang_up)(void *data), void *data);

// Each of these frees the request, and takes over the JSON or the error.
void web_answer(web_request *request, json_t *json);
void web_fail(web_request *request, GError *error);
void web_refuse(web_request *request, unsigned status, const char *reason);

// For a message that has not become a request. The reason is plain text.
void web_set_refusal(SoupServerMessage *message, unsigned status, const char *reason);

// Sets AMAZONS_ERROR_INPUT unless `holds`, which it returns.
bool web_require(bool holds, const char *reason, GError **error);

// As json_unpack(), with an error that names the field at fault.
bool web_unpack(json_t *fields, GError **error, const char *format, ...);

// For the library's JSON. It takes over `text`, and gives NULL for NULL.
json_t *web_parse(char *text);

const char *web_side_name(amazons_side side);
