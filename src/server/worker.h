// The thread that owns the context, and answers the requests that need it, one at a time.
#pragma once

#include "src/server/request.h"

// No request runs for longer, whatever --time says.
#define WEB_MOST_SECONDS 600

typedef struct web_worker web_worker;

// It is called with the time limit set from the request's `seconds`. NULL with an error.
typedef json_t *(*web_question)(amazons_context *context, json_t *fields, GError **error);

// Takes over the context. A request may ask for at most `seconds` for each position.
web_worker *web_worker_new(amazons_context *context, double seconds);

// Refuses the requests that wait, and stops the one that runs.
void web_worker_free(web_worker *worker);

// Takes over the request. If its client goes away, the work stops.
void web_worker_ask(web_worker *worker, web_request *request, web_question question);

// How many requests are running or waiting, and the ply that a review has reached.
json_t *web_worker_status(const web_worker *worker);
