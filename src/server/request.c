#include "src/server/request.h"

#include "src/server/connections.h"

web_request *web_request_new(SoupServer *server, SoupServerMessage *message)
{
    web_request *request = g_new(web_request, 1);
    *request = (web_request){.server = server, .message = g_object_ref(message)};
    return request;
}

// ---- Holding

static void hang_up(web_request *request)
{
    bool is_news = !request->has_hung_up;
    request->has_hung_up = true;
    if (is_news && request->on_hang_up)
        request->on_hang_up(request->data);
}

// Each connection carries one request, so all that can follow it is the client's leaving.
static gboolean on_readable(GSocket *socket, GIOCondition condition, void *request)
{
    (void)socket, (void)condition;
    hang_up(request);
    return G_SOURCE_REMOVE;
}

static void on_finished(SoupServerMessage *message, web_request *request)
{
    (void)message;
    request->is_finished = true;
    hang_up(request);
}

void web_hold(web_request *request, void (*on_hang_up)(void *data), void *data)
{
    request->on_hang_up = on_hang_up;
    request->data = data;
    soup_server_pause_message(request->server, request->message);
    g_signal_connect(request->message, "finished", G_CALLBACK(on_finished), request);
    request->hang_up_watch = g_socket_create_source(web_socket_of(request->message), G_IO_IN, NULL);
    g_source_set_callback(request->hang_up_watch, G_SOURCE_FUNC(on_readable), request, NULL);
    g_source_attach(request->hang_up_watch, NULL);
}

// ---- Answering

static void finish(web_request *request)
{
    if (request->hang_up_watch) {
        g_source_destroy(request->hang_up_watch);
        g_source_unref(request->hang_up_watch);
        g_signal_handlers_disconnect_by_data(request->message, request);
        if (!request->is_finished)
            soup_server_unpause_message(request->server, request->message);
    }
    json_decref(request->fields);
    g_object_unref(request->message);
    g_free(request);
}

void web_answer(web_request *request, json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    soup_server_message_set_status(request->message, SOUP_STATUS_OK, NULL);
    soup_server_message_set_response(request->message, "application/json", SOUP_MEMORY_COPY, text,
                                     strlen(text));
    free(text);
    json_decref(json);
    finish(request);
}

void web_set_refusal(SoupServerMessage *message, unsigned status, const char *reason)
{
    char *line = g_strconcat(reason, "\n", NULL);
    soup_server_message_set_status(message, status, NULL);
    soup_server_message_set_response(message, "text/plain; charset=utf-8", SOUP_MEMORY_TAKE, line,
                                     strlen(line));
}

void web_refuse(web_request *request, unsigned status, const char *reason)
{
    web_set_refusal(request->message, status, reason);
    finish(request);
}

void web_fail(web_request *request, GError *error)
{
    web_refuse(request,
               error->code == AMAZONS_ERROR_INPUT ? SOUP_STATUS_BAD_REQUEST
                                                  : SOUP_STATUS_SERVICE_UNAVAILABLE,
               error->message);
    g_error_free(error);
}

// ---- Fields

bool web_require(bool holds, const char *reason, GError **error)
{
    if (!holds)
        g_set_error_literal(error, AMAZONS_ERROR, AMAZONS_ERROR_INPUT, reason);
    return holds;
}

bool web_unpack(json_t *fields, GError **error, const char *format, ...)
{
    json_error_t fault;
    va_list places;
    va_start(places, format);
    bool ok = json_vunpack_ex(fields, &fault, 0, format, places) == 0;
    va_end(places);
    if (!ok)
        g_set_error(error, AMAZONS_ERROR, AMAZONS_ERROR_INPUT, "the request is malformed: %s",
                    fault.text);
    return ok;
}

json_t *web_parse(char *text)
{
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    g_free(text);
    return json;
}

const char *web_side_name(amazons_side side)
{
    return side == AMAZONS_BLACK ? "black" : "white";
}
