// amazons-explore, the server behind `amazons explore`. That command reads the options and the
// input, and hands them over as one JSON object on standard input.
#include "src/server/connections.h"
#include "src/server/games.h"
#include "src/server/routes.h"
#include "src/server/tables.h"

#include <glib-unix.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define NICENESS 10

typedef struct {
    const char *listen, *database; // each may be NULL
    json_t *games;
    int port, threads, opens_browser;
    json_int_t memory;
    double seconds;
} settings;

static bool read_settings(json_t *json, settings *given, GError **error)
{
    *given = (settings){0};
    // clang-format off
    bool ok = web_require(json, "this is a part of the command amazons explore", error) &&
        web_unpack(json, error, "{s?s s?s so si si sb sI sF}",
            "listen", &given->listen,
            "database", &given->database,
            "games", &given->games,
            "port", &given->port,
            "threads", &given->threads,
            "opens_browser", &given->opens_browser,
            "memory", &given->memory,
            "seconds", &given->seconds);
    // clang-format on
    if (given->seconds <= 0 || given->seconds > WEB_MOST_SECONDS)
        given->seconds = WEB_MOST_SECONDS;
    return ok;
}

// ---- Addresses

// The first by which another machine could reach this one, or else loopback.
static GInetAddress *outward_address(GSocketFamily family)
{
    struct ifaddrs *all = NULL;
    GInetAddress *found = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *at = all; at && !found; at = at->ifa_next) {
        if (!at->ifa_addr || at->ifa_addr->sa_family != family || at->ifa_flags & IFF_LOOPBACK ||
            !(at->ifa_flags & IFF_RUNNING))
            continue;
        g_autoptr(GSocketAddress) place =
            g_socket_address_new_from_native(at->ifa_addr, sizeof(struct sockaddr_storage));
        GInetAddress *address = g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(place));
        if (!g_inet_address_get_is_link_local(address))
            found = g_object_ref(address);
    }
    freeifaddrs(all);
    return found ? found : g_inet_address_new_loopback(family);
}

// "http://127.0.0.1:8000/". It takes over the address.
static char *root_of(GInetAddress *address, int port)
{
    g_autofree char *host = g_inet_address_to_string(address);
    g_object_unref(address);
    return g_uri_join(G_URI_FLAGS_NONE, "http", NULL, host, port, "/", NULL, NULL);
}

static bool start_listening(GSocketListener *listener, const settings *given, char **own_root,
                            char **guest_root, GError **error)
{
    bool is_local = !given->listen || g_str_equal(given->listen, "localhost");
    g_autoptr(GInetAddress) address =
        g_inet_address_new_from_string(is_local ? "127.0.0.1" : given->listen);
    if (!web_require(address,
                     "--listen takes a numeric address of this machine, or 0.0.0.0 for all", error))
        return false;
    g_autoptr(GSocketAddress) place = g_inet_socket_address_new(address, (guint16)given->port);
    g_autoptr(GSocketAddress) bound = NULL;
    g_socket_listener_set_backlog(listener, SOMAXCONN);
    if (!g_socket_listener_add_address(listener, place, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP,
                                       NULL, &bound, error))
        return false;
    int port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    GSocketFamily family = g_inet_address_get_family(address);
    bool is_any = g_inet_address_get_is_any(address);
    *own_root = root_of(is_any ? g_inet_address_new_loopback(family) : g_object_ref(address), port);
    if (given->listen)
        *guest_root = root_of(is_any ? outward_address(family) : g_object_ref(address), port);
    return true;
}

static void open_browser(const char *root, web_site *site)
{
    site->ticket = web_key_new();
    g_autofree char *address = g_strconcat(root, site->ticket.text, NULL);
    if (g_app_info_launch_default_for_uri(address, NULL, NULL))
        return;
    site->ticket = (web_key){""};
    fputs("amazons: no browser could be started: open the address yourself\n", stderr);
}

// ---- Serving

static gboolean quit(void *loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

static bool serve(const settings *given, GError **error)
{
    g_autoptr(SoupServer) server = soup_server_new(NULL, NULL);
    g_autoptr(GSocketService) service = g_socket_service_new();
    g_autofree char *own_root = NULL, *guest_root = NULL, *page = amazons_page();
    amazons_context *context = amazons_context_new((size_t)given->memory, given->threads);
    if (!amazons_context_open_database(context, given->database, error) ||
        !start_listening(G_SOCKET_LISTENER(service), given, &own_root, &guest_root, error)) {
        amazons_context_free(context);
        return false;
    }
    json_auto_t *greeting = json_pack("{sf so ss?}", "seconds", given->seconds, "games",
                                      web_list_given_games(given->games), "guest_root", guest_root);
    web_site site = {.owner = web_key_new(),
                     .page = page,
                     .greeting = greeting,
                     .has_guests = guest_root,
                     .worker = web_worker_new(context, given->seconds)};
    web_accept_connections(service, server);
    web_add_routes(server, &site);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, false);
    g_unix_signal_add(SIGINT, quit, loop);
    g_unix_signal_add(SIGTERM, quit, loop);

    printf("%s%s/\n", own_root, site.owner.text);
    fflush(stdout);
    if (isatty(STDERR_FILENO))
        fputs("The board is at that address until you press Ctrl-C.\n", stderr);
    if (given->opens_browser)
        open_browser(own_root, &site);
    // The search takes every core, and the browser beside it must stay quick. It is started first,
    // so that it does not inherit this.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    g_main_loop_run(loop);

    g_socket_service_stop(service);
    soup_server_remove_handler(server, NULL);
    web_close_tables(&site.tables);
    web_worker_free(site.worker);
    soup_server_disconnect(server);
    return true;
}

int main(void)
{
    json_auto_t *json = isatty(STDIN_FILENO) ? NULL : json_loadf(stdin, 0, NULL);
    g_autoptr(GError) error = NULL;
    settings given;
    if (read_settings(json, &given, &error) && serve(&given, &error))
        return 0;
    fprintf(stderr, "amazons: %s\n", error->message);
    return 2;
}
