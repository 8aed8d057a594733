// The server of `amazons explore`, over plain sockets: whom it answers, its limits, and its errors.
// tests/web/ has what the page does with it.
#include "tests/support/run.h"

#include <arpa/inet.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define START "{\"game\":\"x...|o... black\",\"at\":0"
#define OPEN_BOARD "{\"game\":\"d1-d7/g7\",\"at\":1}"

typedef struct {
    GPid pid;
    int port;
    char *key;
} server;

// A test that fails leaves no server behind.
static void end_with_parent(void *data)
{
    (void)data;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

// `words` follow `amazons explore`, in the shell.
static server start_with(const char *prefix, const char *words)
{
    g_autofree char *script = g_strdup_printf("%s exec \"$AMAZONS\" explore %s", prefix, words);
    server started;
    int out;
    assert_true(g_spawn_async_with_pipes(NULL, (char *[]){"/bin/sh", "-c", script, NULL}, NULL,
                                         G_SPAWN_DO_NOT_REAP_CHILD, end_with_parent, NULL,
                                         &started.pid, NULL, &out, NULL, NULL));
    FILE *output = fdopen(out, "r");
    char line[100];
    assert_non_null(fgets(line, sizeof line, output));
    fclose(output);
    assert_true(g_regex_match_simple("^http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/\n$", line, 0, 0));
    started.port = (int)strtol(strrchr(line, ':') + 1, NULL, 10);
    started.key = g_strndup(strrchr(line, '/') - 32, 32);
    return started;
}

static server start(const char *words)
{
    g_autofree char *quiet = g_strconcat("--no-browser ", words, NULL);
    return start_with("", quiet);
}

static void stop(server running)
{
    int status;
    kill(running.pid, SIGINT);
    assert_int_equal(waitpid(running.pid, &status, 0), running.pid);
    assert_int_equal(status, 0);
    g_free(running.key);
}

// -1 if nothing listens there.
static int connect_at(const char *address, int port)
{
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    inet_pton(AF_INET, address, &place.sin_addr);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){.tv_sec = 60},
               sizeof(struct timeval));
    if (connect(fd, (struct sockaddr *)&place, sizeof place) == 0)
        return fd;
    close(fd);
    return -1;
}

// Takes over the text.
static int send_text(server to, char *text)
{
    int fd = connect_at("127.0.0.1", to.port);
    assert_int_equal(send(fd, text, strlen(text), MSG_NOSIGNAL), strlen(text));
    g_free(text);
    return fd;
}

static int post(server to, const char *key, const char *name, const char *body)
{
    return send_text(to, g_strdup_printf("POST /%s/%s HTTP/1.1\r\nHost: localhost\r\n"
                                         "Content-Length: %zu\r\n\r\n%s",
                                         key, name, strlen(body), body));
}

static int get(server to, const char *key, const char *headers)
{
    return send_text(to, g_strdup_printf("GET /%s/ HTTP/1.1\r\n%s\r\n\r\n", key, headers));
}

static char *answer_on(int fd)
{
    GString *answer = g_string_new(NULL);
    char part[4096];
    ssize_t length;
    while ((length = read(fd, part, sizeof part)) > 0)
        g_string_append_len(answer, part, length);
    assert_int_equal(length, 0);
    close(fd);
    return g_string_free(answer, false);
}

static void expect(int fd, int status, const char *part)
{
    g_autofree char *answer = answer_on(fd), *code = g_strdup_printf(" %d ", status);
    g_autofree char *first_line = g_strndup(answer, strcspn(answer, "\r"));
    assert_contains(answer, part);
    assert_contains(first_line, code);
}

static char *field_of(int fd, const char *name)
{
    g_autofree char *answer = answer_on(fd);
    json_auto_t *json = json_loads(strstr(answer, "\r\n\r\n"), 0, NULL);
    assert_non_null(json_object_get(json, name));
    return g_strdup(json_string_value(json_object_get(json, name)));
}

static void wait_for_requests(server running, int count)
{
    g_autofree char *wanted = g_strdup_printf("\"requests\":%d,", count);
    for (int tries = 0; tries < 3000; tries++, g_usleep(10000)) {
        g_autofree char *answer = answer_on(post(running, running.key, "status", "{}"));
        if (strstr(answer, wanted))
            return;
    }
    fail_msg("the server never had %d requests", count);
}

static void only_its_secret_its_host_and_its_origin_are_answered(void **state)
{
    (void)state;
    server own = start(""), other = start("");
    assert_int_equal(connect_at("127.0.0.2", own.port), -1);
    expect(get(own, own.key, "Host: 127.0.0.1:1"), 200, "<!DOCTYPE html>");
    expect(get(own, own.key, "Host: [::1]\r\nOrigin: http://[::1]"), 200, "frame-ancestors 'none'");
    const char *const keys[] = {other.key, "", "..", own.key + 1};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *answer = answer_on(post(own, keys[i], "hello", "{}"));
        assert_true(g_str_has_prefix(answer, "HTTP/1.1 40"));
        assert_null(strstr(answer, own.key));
    }
    expect(get(own, other.key, "Host: localhost"), 403, "no valid secret");
    expect(get(own, own.key, "Host: elsewhere.example"), 403, "Host");
    expect(get(own, own.key, "Host: 192.0.2.1"), 403, "Host");
    expect(get(own, own.key, "Host: localhost\r\nOrigin: http://elsewhere.example"), 403, "Origin");
    expect(get(own, own.key, "Host: localhost:1\r\nOrigin: http://localhost:2"), 403, "Origin");
    expect(get(own, own.key, "Host: localhost\r\nOrigin: null"), 403, "Origin");
    stop(own);
    stop(other);
}

static void a_bad_request_gets_its_reason_and_the_server_goes_on(void **state)
{
    (void)state;
    static const char *const requests[][3] = {
        {"game", "[1]", "a JSON object"},
        {"game", "{\"game\":", "a JSON object"},
        {"game", "{\"game\":3}", "malformed"},
        {"game", "{\"game\":\"x.o\",\"at\":-1}", "from 0"},
        {"game", "{\"game\":\"x.o\",\"at\":5,\"promote\":true}", "no position number 5"},
        {"game", "{\"game\":\"x.o\",\"at\":5}", "no position number 5"},
        {"game", "{\"game\":\"x.o + x.\",\"at\":0}", "one board"},
        {"game", START ",\"remove\":true}", "cannot be removed"},
        {"game", START ",\"play\":\"a1-b1/c1\"}", "a1"},
        {"game", START ",\"play\":\"z40-b1/c1\"}", "z40"},
        {"read", "", "empty"},
        {"read", "\xff\xfe(", ""},
        {"start", "{\"name\":\"7x7\"}", "the starts are"},
        {"analyse", START ",\"seconds\":\"long\"}", "malformed"},
        {"room", START ",\"room\":1}", "no such room"},
        {"draw", START ",\"format\":\"png\",\"with_analysis\":true}", "svg or tikz"},
        {"review", START "}", "no moves"},
        {"review", "{\"game\":\"(;GM[18];W[djddgd];AE[dd])\"}", "by hand"},
        {"choose", START ",\"strength\":4}", "from 0 to 3"},
        {"choose", "{\"game\":\"x#o black\",\"at\":0,\"strength\":0}", "no move"},
        {"check", START ",\"move\":\"a2\"}", ""},
        {"invite", START ",\"side\":\"black\"}", "--listen"},
    };
    server running = start("");
    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++)
        expect(post(running, running.key, requests[i][0], requests[i][1]), 400, requests[i][2]);
    expect(post(running, running.key, "nothing", "{}"), 404, "no such request");
    expect(send_text(running, g_strdup("nonsense\r\n\r\n")), 400, "");
    expect(send_text(running, g_strdup_printf("DELETE /%s/ HTTP/1.1\r\nHost: localhost\r\n\r\n",
                                              running.key)),
           405, "only the page");
    g_free(
        answer_on(send_text(running, g_strdup("OPTIONS * HTTP/1.1\r\nHost: localhost\r\n\r\n"))));

    expect(post(running, running.key, "analyse", START "}"), 200, "Black wins by 3");
    expect(post(running, running.key, "room", START ",\"room\":0}"), 200, "best at");
    expect(post(running, running.key, "check", START ",\"move\":\"a2-d2/c2\"}"), 200, "better");
    expect(post(running, running.key, "review", "{\"game\":\"x...|o... black\\na2-d2/c2\"}"), 200,
           "Turning point, proved");
    stop(running);
}

static void it_opens_no_file_for_a_client(void **state)
{
    (void)state;
    g_autofree char *path = g_build_filename(g_getenv("SOURCE_DIR"), "examples/game.txt", NULL);
    g_autofree char *body = g_strdup_printf("{\"game\":\"%s\",\"at\":0}", path);
    server running = start("");
    expect(post(running, running.key, "read", path), 400, "found no");
    expect(post(running, running.key, "game", body), 400, "found no");
    expect(send_text(running, g_strdup_printf("GET /%s%s HTTP/1.1\r\nHost: localhost\r\n\r\n",
                                              running.key, path)),
           404, "only the page");
    stop(running);
}

static int post_heading(server to, const char *key, const char *header)
{
    return send_text(to, g_strdup_printf("POST /%s/read HTTP/1.1\r\nHost: localhost\r\n%s\r\n\r\n",
                                         key, header));
}

static void bodies_games_and_connections_have_limits(void **state)
{
    (void)state;
    server running = start("");
    expect(post_heading(running, running.key, "Content-Length: 16777217"), 413, "16 MB");
    expect(post_heading(running, running.key, "Transfer-Encoding: chunked\r\n\r\n0"), 411,
           "length");

    g_autoptr(GString) game = g_string_new("{\"at\":0,\"game\":\"(;GM[18]");
    for (int i = 0; i < 5000; i++)
        g_string_append(game, "(;W[djddgd])");
    g_autofree char *many = g_strconcat(game->str, ")\"}", NULL);
    expect(post(running, running.key, "game", many), 400, "5000 positions");
    g_string_append_printf(game, "%*s)\"}", 300000, "");
    expect(post(running, running.key, "game", game->str), 400, "300 KB");

    int idle[70];
    for (size_t i = 0; i < G_N_ELEMENTS(idle); i++)
        idle[i] = connect_at("127.0.0.1", running.port);
    expect(post(running, running.key, "status", "{}"), 200, "requests");
    assert_int_equal(recv(idle[0], &(char){0}, 1, MSG_DONTWAIT), 0);
    assert_int_equal(recv(idle[69], &(char){0}, 1, MSG_DONTWAIT), -1);
    // Its ten seconds run out.
    assert_int_equal(recv(idle[69], &(char){0}, 1, 0), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(idle); i++)
        close(idle[i]);
    stop(running);
}

static void work_is_bounded_and_ends_with_its_client(void **state)
{
    (void)state;
    server brief = start("--time 0.05");
    expect(post(brief, brief.key, "analyse", "{\"game\":\"d1-d7/g7\",\"at\":1,\"seconds\":1e9}"),
           200, "estimate");
    stop(brief);

    server patient = start("--time 0");
    int waiting[17];
    for (size_t i = 0; i < G_N_ELEMENTS(waiting); i++)
        waiting[i] = post(patient, patient.key, "analyse", OPEN_BOARD);
    wait_for_requests(patient, 17);
    expect(post(patient, patient.key, "analyse", OPEN_BOARD), 503, "too many");
    for (size_t i = G_N_ELEMENTS(waiting); i-- > 0;)
        close(waiting[i]);
    wait_for_requests(patient, 0);

    int left_open = post(patient, patient.key, "analyse", OPEN_BOARD);
    wait_for_requests(patient, 1);
    stop(patient);
    close(left_open);
}

static void a_guests_link_gives_only_that_seat(void **state)
{
    (void)state;
    server running = start("--listen 127.0.0.1");
    const char *invitation = START ",\"side\":\"white\"}";
    g_autofree char *guest = field_of(post(running, running.key, "invite", invitation), "guest");
    static const char *const others[] = {"read",   "game",  "analyse", "review", "room",   "draw",
                                         "choose", "check", "invite",  "close",  "status", "start"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        expect(post(running, guest, others[i], invitation), 403, "only a seat");
    expect(post(running, guest, "hello", "{}"), 200, "\r\n\r\n{\"is_guest\":true}");
    expect(post_heading(running, guest, "Content-Length: 1025"), 413, "1 KB");

    expect(post(running, guest, "watch", "{\"version\":-1}"), 200, "\"version\":1");
    int watch = post(running, guest, "watch", "{\"version\":1}");
    expect(post(running, guest, "move", "{\"move\":\"a1-b1/c1\"}"), 400, "a1");
    expect(post(running, guest, "move", "{\"move\":\"a2-b2/c2\"}"), 200, ".x#.|o...");
    expect(watch, 200, ".x#.|o...");
    expect(post(running, guest, "move", "{\"move\":\"a1-b1/c1\"}"), 400, "not your turn");

    // The oldest table makes way.
    for (int i = 0; i < 8; i++) {
        expect(post(running, guest, "hello", "{}"), 200, "is_guest");
        expect(post(running, running.key, "invite", invitation), 200, "guest");
    }
    expect(post(running, guest, "hello", "{}"), 403, "no valid secret");
    stop(running);
}

// The browser here is a script that writes down the address.
static void a_browser_is_started_with_an_address_that_works_once(void **state)
{
    (void)state;
    char *folder = scratch_new();
    g_autofree char *prefix = g_strdup_printf(
        "cd %s && mkdir applications && echo 'echo \"$1\" >new; mv new opened' >browser && "
        "printf '[Desktop Entry]\\nType=Application\\nName=B\\nExec=sh browser %%%%u\\n' "
        ">applications/b.desktop && "
        "printf '[Default Applications]\\nx-scheme-handler/http=b.desktop\\n' >mimeapps.list && "
        "export XDG_DATA_HOME=$PWD XDG_DATA_DIRS=$PWD XDG_CONFIG_HOME=$PWD XDG_CONFIG_DIRS=$PWD "
        "DBUS_SESSION_BUS_ADDRESS=disabled: &&",
        folder);
    server running = start_with(prefix, "");
    g_autofree char *path = g_build_filename(folder, "opened", NULL), *opened = NULL;
    for (int tries = 0; !g_file_get_contents(path, &opened, NULL, NULL); tries++, g_usleep(10000))
        assert_true(tries < 3000);
    assert_null(strstr(opened, running.key));
    const char *ticket = strrchr(g_strchomp(opened), '/') + 1;
    expect(get(running, ticket, "Host: localhost"), 303, running.key);
    expect(get(running, ticket, "Host: localhost"), 403, "no valid secret");
    stop(running);
    scratch_remove(folder);
}

static void bad_options_are_refused(void **state)
{
    (void)state;
    server running = start("");
    g_autofree char *taken = g_strdup_printf("--port=%d", running.port);
    const char *const cases[][2] = {
        {taken, "in use"},
        {"--port=65536", "--port"},
        {"--listen=name.example", "numeric"},
        {"--nodes=5", "--time"},
        {"missing.txt", "no such file"},
        {"--ply=3", "no ply 3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result = RUN(NULL, "explore", "--no-browser", cases[i][0]);
        assert_refused(result, cases[i][1]);
    }
    stop(running);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_its_secret_its_host_and_its_origin_are_answered),
        cmocka_unit_test(a_bad_request_gets_its_reason_and_the_server_goes_on),
        cmocka_unit_test(it_opens_no_file_for_a_client),
        cmocka_unit_test(bodies_games_and_connections_have_limits),
        cmocka_unit_test(work_is_bounded_and_ends_with_its_client),
        cmocka_unit_test(a_guests_link_gives_only_that_seat),
        cmocka_unit_test(a_browser_is_started_with_an_address_that_works_once),
        cmocka_unit_test(bad_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
