#include "src/server/routes.h"

#include "src/server/connections.h"
#include "src/server/games.h"
#include "src/server/questions.h"
#include "src/server/tables.h"

#define MOST_OWNER_BYTES (16 << 20)
#define MOST_GUEST_BYTES (1 << 10)

// ---- The owner's requests

static json_t *greet(web_site *site, json_t *fields, GError **error)
{
    (void)fields, (void)error;
    return json_incref(site->greeting);
}

static json_t *status(web_site *site, json_t *fields, GError **error)
{
    (void)fields, (void)error;
    return web_worker_status(site->worker);
}

static json_t *invite(web_site *site, json_t *fields, GError **error)
{
    return web_require(site->has_guests, "to invite a friend, start the command with --listen",
                       error)
               ? web_open_table(&site->tables, fields, error)
               : NULL;
}

static json_t *close_table(web_site *site, json_t *fields, GError **error)
{
    const char *key;
    if (!web_unpack(fields, error, "{ss}", "seat", &key))
        return NULL;
    web_seat *seat = web_find_seat(&site->tables, key);
    if (seat)
        web_close_table(&site->tables, seat);
    return json_null();
}

// Each has one of the three.
static const struct route {
    const char *name;
    json_t *(*of_site)(web_site *site, json_t *fields, GError **error);
    json_t *(*of_fields)(json_t *fields, GError **error);
    web_question of_context;
} ROUTES[] = {
    {"hello", .of_site = greet},
    {"status", .of_site = status},
    {"invite", .of_site = invite},
    {"close", .of_site = close_table},
    {"game", .of_fields = web_change_game},
    {"start", .of_fields = web_named_start},
    {"analyse", .of_context = web_analyse},
    {"review", .of_context = web_review},
    {"room", .of_context = web_study_room},
    {"draw", .of_context = web_draw},
    {"choose", .of_context = web_choose_move},
    {"check", .of_context = web_check_move},
};

static void answer_or_fail(web_request *request, json_t *answer, GError *error)
{
    if (answer)
        web_answer(request, answer);
    else
        web_fail(request, error);
}

static void serve_owner(web_site *site, web_request *request, const char *name)
{
    const struct route *route = ROUTES, *end = ROUTES + G_N_ELEMENTS(ROUTES);
    while (route < end && !g_str_equal(route->name, name))
        route++;
    if (route == end) {
        web_refuse(request, SOUP_STATUS_NOT_FOUND, "there is no such request");
    } else if (route->of_context) {
        web_worker_ask(site->worker, request, route->of_context);
    } else {
        GError *error = NULL;
        json_t *answer = route->of_site ? route->of_site(site, request->fields, &error)
                                        : route->of_fields(request->fields, &error);
        answer_or_fail(request, answer, error);
    }
}

static void serve_seat(web_seat *seat, web_request *request, const char *name)
{
    if (g_str_equal(name, "hello"))
        web_answer(request, json_pack("{sb}", "is_guest", true));
    else if (g_str_equal(name, "watch"))
        web_watch_table(seat, request);
    else if (g_str_equal(name, "move"))
        web_move_at_table(seat, request);
    else
        web_refuse(request, SOUP_STATUS_FORBIDDEN, "a guest's link gives only a seat at one game");
}

// The body of `read` is a file as it is, and every other is JSON.
static void serve_post(web_site *site, web_seat *seat, web_request *request, const char *name)
{
    const SoupMessageBody *body = soup_server_message_get_request_body(request->message);
    const char *bytes = body->data ? body->data : "";
    if (!seat && g_str_equal(name, "read")) {
        GError *error = NULL;
        json_t *rows = web_list_games(bytes, (size_t)body->length, &error);
        answer_or_fail(request, rows, error);
        return;
    }
    request->fields = json_loadb(bytes, (size_t)body->length, 0, NULL);
    if (!json_is_object(request->fields))
        web_refuse(request, SOUP_STATUS_BAD_REQUEST, "the body must be a JSON object");
    else if (seat)
        serve_seat(seat, request, name);
    else
        serve_owner(site, request, name);
}

// ---- Addresses

// "", the key, and then the name, which is "" for the page. Either of the last two may be missing.
static char **parts_of(const char *path)
{
    char **parts = g_strsplit(path, "/", 3);
    return parts[0] && parts[1] ? parts : (g_strfreev(parts), g_strsplit("/", "/", 3));
}

static void send_to(SoupServerMessage *message, const char *key)
{
    g_autofree char *page = g_strdup_printf("/%s/", key);
    soup_server_message_set_redirect(message, SOUP_STATUS_SEE_OTHER, page);
}

static void refuse_key(SoupServerMessage *message)
{
    web_set_refusal(
        message, SOUP_STATUS_FORBIDDEN,
        "this address has no valid secret: its game, or its run of amazons explore, has ended");
}

static void add_headers(SoupServerMessage *message)
{
    static const char *const headers[][2] = {
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy", "frame-ancestors 'none'"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++)
        soup_message_headers_replace(soup_server_message_get_response_headers(message),
                                     headers[i][0], headers[i][1]);
}

// It runs before the body is read. A message that it gives a status goes no further.
static void admit(SoupServer *server, SoupServerMessage *message, const char *path,
                  GHashTable *query, void *data)
{
    (void)server, (void)query;
    web_site *site = data;
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
    g_auto(GStrv) parts = parts_of(path);
    const char *foreign = web_why_foreign(message);
    bool is_owner = web_key_opens(&site->owner, parts[1]);
    add_headers(message);
    if (foreign) {
        web_set_refusal(message, SOUP_STATUS_FORBIDDEN, foreign);
    } else if (web_key_opens(&site->ticket, parts[1])) {
        site->ticket = (web_key){""};
        send_to(message, site->owner.text);
    } else if (!is_owner && !web_find_seat(&site->tables, parts[1])) {
        refuse_key(message);
    } else if (soup_message_headers_get_one(headers, "Transfer-Encoding")) {
        web_set_refusal(message, SOUP_STATUS_LENGTH_REQUIRED, "a body must state its length");
    } else if (soup_message_headers_get_content_length(headers) >
               (is_owner ? MOST_OWNER_BYTES : MOST_GUEST_BYTES)) {
        web_refuse_body(message, is_owner ? "the request is over the limit of 16 MB"
                                          : "the request is over the limit of 1 KB");
    } else {
        soup_message_body_set_accumulate(soup_server_message_get_request_body(message), true);
    }
}

static void serve(SoupServer *server, SoupServerMessage *message, const char *path,
                  GHashTable *query, void *data)
{
    (void)query;
    web_site *site = data;
    g_auto(GStrv) parts = parts_of(path);
    const char *method = soup_server_message_get_method(message), *name = parts[2];
    bool reads = method == SOUP_METHOD_GET || method == SOUP_METHOD_HEAD;
    // The table may have closed while the body was on its way.
    web_seat *seat = web_find_seat(&site->tables, parts[1]);
    if (!seat && !web_key_opens(&site->owner, parts[1])) {
        refuse_key(message);
    } else if (!name) {
        send_to(message, parts[1]);
    } else if (reads && !*name) {
        soup_server_message_set_status(message, SOUP_STATUS_OK, NULL);
        soup_server_message_set_response(message, "text/html; charset=utf-8", SOUP_MEMORY_STATIC,
                                         site->page, strlen(site->page));
    } else if (method == SOUP_METHOD_POST) {
        serve_post(site, seat, web_request_new(server, message), name);
    } else {
        web_set_refusal(message, reads ? SOUP_STATUS_NOT_FOUND : SOUP_STATUS_METHOD_NOT_ALLOWED,
                        "there is only the page, and the requests that it posts");
    }
}

// No body is kept unless admit() says so.
static void drop_body(SoupServer *server, SoupServerMessage *message, void *data)
{
    (void)server, (void)data;
    soup_message_body_set_accumulate(soup_server_message_get_request_body(message), false);
}

void web_add_routes(SoupServer *server, web_site *site)
{
    g_signal_connect(server, "request-started", G_CALLBACK(drop_body), NULL);
    soup_server_add_early_handler(server, NULL, admit, site, NULL);
    soup_server_add_handler(server, NULL, serve, site, NULL);
}
