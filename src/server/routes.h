// What each address does. /KEY/ is the page, and it posts its requests to /KEY/NAME.
#pragma once

#include "src/server/keys.h"
#include "src/server/worker.h"

typedef struct {
    web_key owner; // opens everything
    // Leads to the owner's address, once. It is what a browser is started with, since other users
    // of the machine can read a command line.
    web_key ticket;
    char *page;
    json_t *greeting; // what the owner's page is told when it starts
    bool has_guests;
    web_worker *worker;
    GQueue tables;
} web_site;

void web_add_routes(SoupServer *server, web_site *site);
