#include "src/server/keys.h"

#include <sys/random.h>

web_key web_key_new(void)
{
    web_key key;
    guint8 bytes[sizeof key.text / 2];
    if (getentropy(bytes, sizeof bytes) != 0)
        g_error("the system gives no random numbers");
    for (size_t i = 0; i < sizeof bytes; i++)
        g_snprintf(key.text + 2 * i, 3, "%02x", bytes[i]);
    return key;
}

bool web_key_opens(const web_key *key, const char *given)
{
    if (strlen(given) != sizeof key->text - 1)
        return false;
    int difference = 0;
    for (size_t i = 0; i < sizeof key->text; i++)
        difference |= key->text[i] ^ given[i];
    return difference == 0;
}

// Any other name could be one that another site has pointed at this machine.
static bool is_our_host(SoupServerMessage *message, const char *host)
{
    g_autofree char *uri = g_strconcat("http://", host, NULL), *name = NULL;
    if (!g_uri_split_network(uri, G_URI_FLAGS_NONE, NULL, &name, NULL, NULL))
        return false;
    g_autoptr(GInetAddress) named = g_inet_address_new_from_string(name);
    GInetAddress *reached = g_inet_socket_address_get_address(
        G_INET_SOCKET_ADDRESS(soup_server_message_get_local_address(message)));
    if (!named)
        return g_ascii_strcasecmp(name, "localhost") == 0;
    return g_inet_address_get_is_loopback(named) || !g_inet_address_get_is_loopback(reached);
}

const char *web_why_foreign(SoupServerMessage *message)
{
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
    const char *host = soup_message_headers_get_one(headers, "Host");
    const char *origin = soup_message_headers_get_one(headers, "Origin");
    if (!host || !is_our_host(message, host))
        return "the Host must be this machine's numeric address, or localhost";
    g_autofree char *own = g_strconcat("http://", host, NULL);
    return origin && g_ascii_strcasecmp(origin, own) != 0
               ? "the request comes from a page of another Origin"
               : NULL;
}
