// Bounds the number of connections, and the time that each may take to send its request.
#pragma once

#include <libsoup/soup.h>

void web_limit_connections(SoupServer *server);

// Answers now, where libsoup would first wait for the whole body.
void web_refuse_body(SoupServerMessage *message, const char *reason);
