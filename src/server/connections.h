// Accepts connections, and bounds their number and the time that each may take to send its request.
#pragma once

#include <libsoup/soup.h>

// Hands each connection of the service to the server, which must outlive it. The server's own
// listener would leak every socket, as of libsoup 3.2.
void web_accept_connections(GSocketService *service, SoupServer *server);

GSocket *web_socket_of(SoupServerMessage *message);

// Answers now, where libsoup would first wait for the whole body.
void web_refuse_body(SoupServerMessage *message, const char *reason);
