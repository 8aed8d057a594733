#include "src/server/connections.h"

#include <stdbool.h>

#define MOST_CONNECTIONS 64
#define REQUEST_SECONDS 10

// A connection carries one message, and so is counted for as long as that lives.
typedef struct {
    GQueue *open; // the oldest first
    GSocket *socket;
    guint deadline; // 0 once its request is in
} connection;

static void stop_waiting(connection *self)
{
    g_clear_handle_id(&self->deadline, g_source_remove);
}

static void cut_off(connection *self)
{
    stop_waiting(self);
    g_queue_remove(self->open, self);
    g_socket_shutdown(self->socket, true, true, NULL);
}

static gboolean on_deadline(void *self)
{
    cut_off(self);
    return G_SOURCE_REMOVE;
}

static void forget(void *data)
{
    connection *self = data;
    stop_waiting(self);
    g_queue_remove(self->open, self);
    g_object_unref(self->socket);
    g_free(self);
}

// The one that has been silent longest makes way, so that idle connections lock nobody out.
static void on_started(SoupServer *server, SoupServerMessage *message, GQueue *open)
{
    (void)server;
    connection *self = g_new(connection, 1);
    *self = (connection){open, g_object_ref(web_socket_of(message)),
                         g_timeout_add_seconds(REQUEST_SECONDS, on_deadline, self)};
    g_queue_push_tail(open, self);
    g_object_set_data_full(G_OBJECT(message), "connection", self, forget);
    g_signal_connect_swapped(message, "got-body", G_CALLBACK(stop_waiting), self);
    soup_message_headers_replace(soup_server_message_get_response_headers(message), "Connection",
                                 "close");
    for (GList *link = open->head; open->length > MOST_CONNECTIONS; link = link->next)
        if (((connection *)link->data)->deadline) {
            cut_off(link->data);
            break;
        }
}

// The client's address is all that the server keeps of a connection that it is given.
static gboolean on_incoming(GSocketService *service, GSocketConnection *stream, GObject *source,
                            SoupServer *server)
{
    (void)service, (void)source;
    g_autoptr(GSocketAddress) local = g_socket_connection_get_local_address(stream, NULL);
    g_autoptr(GSocketAddress) peer = g_socket_connection_get_remote_address(stream, NULL);
    if (!local || !peer)
        return true;
    g_autoptr(GSocketAddress) remote = g_inet_socket_address_new(
        g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(peer)), 0);
    g_object_set_data_full(G_OBJECT(remote), "socket",
                           g_object_ref(g_socket_connection_get_socket(stream)), g_object_unref);
    soup_server_accept_iostream(server, G_IO_STREAM(stream), local, remote, NULL);
    return true;
}

GSocket *web_socket_of(SoupServerMessage *message)
{
    return g_object_get_data(G_OBJECT(soup_server_message_get_remote_address(message)), "socket");
}

void web_accept_connections(GSocketService *service, SoupServer *server)
{
    g_signal_connect(service, "incoming", G_CALLBACK(on_incoming), server);
    GQueue *open = g_queue_new();
    g_object_set_data_full(G_OBJECT(server), "connections", open, (GDestroyNotify)g_queue_free);
    g_signal_connect(server, "request-started", G_CALLBACK(on_started), open);
}

void web_refuse_body(SoupServerMessage *message, const char *reason)
{
    GSocket *socket = web_socket_of(message);
    g_autofree char *answer = g_strdup_printf(
        "HTTP/1.1 413 Content Too Large\r\nContent-Type: text/plain; charset=utf-8\r\n"
        "Content-Length: %zu\r\nConnection: close\r\n\r\n%s\n",
        strlen(reason) + 1, reason);
    g_socket_send_with_blocking(socket, answer, strlen(answer), false, NULL, NULL);
    g_socket_shutdown(socket, false, true, NULL);
    soup_server_message_set_status(message, SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE, NULL);
}
