// The command's thread obeys the commands in order. A second thread reads them, and itself deals
// with the three that cannot wait for a search to end: stop, isready and quit.
#include "src/cli/engine/uci.h"

#include "cgt/support/thread.h"
#include "src/cli/engine/uci_syntax.h"
#include "src/cli/frame/lines.h"
#include "src/report/escape.h"

#define READER_STACK ((size_t)256 << 10)

// An infinite search is a run of ever longer ones, each of which reports.
#define FIRST_SECONDS 0.05
#define LAST_SECONDS 3600.0

#define MOST_THREADS 256
#define MOST_MEGABYTES (1 << 24)

typedef struct {
    cli_context *cli;
    amz_position *position; // NULL after a bad one
    int candidates;

    pthread_mutex_t lock; // for all that follows, and for replacing the context
    pthread_cond_t changed;
    GQueue commands; // of lists of words
    size_t searches_read, searches_begun, searches_done;
    size_t stopped; // the searches up to this one
    bool is_last;   // no more commands will come
} engine;

// One call writes whole lines, so the two threads' lines never mix.
static void say(const char *text)
{
    fputs(text, stdout);
    fflush(stdout);
}

// Takes over the fault.
static void complain(GError *fault)
{
    g_autofree char *safe = amz_escape_terminal(fault->message);
    g_autofree char *line = g_strdup_printf("info string error: %s\n", safe);
    say(line);
    g_error_free(fault);
}

// ---- The reader

// False for a command that has to take its turn. It is called with the lock held.
static bool obey_at_once(engine *self, const char *command)
{
    bool is_searching = self->searches_done < self->searches_read;
    self->searches_read += g_str_equal(command, "go");
    if (g_str_equal(command, "isready") && is_searching) {
        say("readyok\n");
        return true;
    }
    if (!g_str_equal(command, "stop") && !g_str_equal(command, "quit"))
        return false;
    self->stopped = self->searches_read;
    if (self->searches_done < self->searches_begun)
        amazons_context_cancel(self->cli->context, true);
    return true;
}

static void *read_commands(void *argument)
{
    engine *self = argument;
    g_autoptr(GString) line = g_string_new(NULL);
    bool quits = false;
    for (cli_lines lines = {stdin, .text = line}; !quits && cli_read_filled_line(&lines);) {
        char **words = g_regex_split_simple("[ \t]+", line->str, 0, 0);
        quits = g_str_equal(*words, "quit");
        pthread_mutex_lock(&self->lock);
        if (obey_at_once(self, *words))
            g_strfreev(words);
        else
            g_queue_push_tail(&self->commands, words);
        pthread_cond_signal(&self->changed);
        pthread_mutex_unlock(&self->lock);
    }
    pthread_mutex_lock(&self->lock);
    self->is_last = true;
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

// NULL after the last.
static char **next_command(engine *self)
{
    pthread_mutex_lock(&self->lock);
    while (g_queue_is_empty(&self->commands) && !self->is_last)
        pthread_cond_wait(&self->changed, &self->lock);
    char **words = g_queue_pop_head(&self->commands);
    pthread_mutex_unlock(&self->lock);
    return words;
}

// ---- Searching

// At the end of the input nobody is left to stop an infinite search.
static bool is_stopped(engine *self, bool waits)
{
    pthread_mutex_lock(&self->lock);
    while (waits && self->stopped < self->searches_begun && !self->is_last)
        pthread_cond_wait(&self->changed, &self->lock);
    bool is_over = self->stopped >= self->searches_begun || self->is_last;
    pthread_mutex_unlock(&self->lock);
    return is_over;
}

typedef struct {
    amazons_candidate candidates[AMAZONS_MOST_CANDIDATES];
    int count;
} ranking;

static void rank(engine *self, cgt_allowance allowance, ranking *found)
{
    amazons_context *context = self->cli->context;
    amazons_context_set_time_limit(context, allowance.seconds);
    amazons_context_set_node_limit(context, allowance.nodes);
    GError *fault = NULL;
    found->count =
        amazons_rank_moves(context, self->position, (amazons_side)self->position->to_move,
                           found->candidates, (size_t)self->candidates, &fault);
    if (fault)
        complain(fault);
}

static void report(const engine *self, const ranking *found, GTimer *timer)
{
    g_autofree char *info = cli_uci_info(found->candidates, found->count, self->position->to_move,
                                         g_timer_elapsed(timer, NULL));
    say(info);
}

static bool is_settled(const ranking *found)
{
    return found->count <= 0 || found->candidates->lead_min == found->candidates->lead_max;
}

static void search(engine *self, char **words, ranking *best)
{
    g_autoptr(GTimer) timer = g_timer_new();
    GError *fault = NULL;
    cli_uci_go go = cli_uci_limits(words, self->position, &fault);
    if (fault)
        complain(fault);
    if (go.is_infinite)
        go.allowance = (cgt_allowance){.seconds = FIRST_SECONDS};
    else if (go.allowance.seconds == 0 && !go.allowance.nodes)
        go.allowance = (cgt_allowance){self->cli->seconds, self->cli->nodes};
    rank(self, go.allowance, best);
    report(self, best, timer);
    while (go.is_infinite &&
           !is_stopped(self, is_settled(best) || go.allowance.seconds > LAST_SECONDS)) {
        ranking next;
        go.allowance.seconds *= 2;
        rank(self, go.allowance, &next);
        // One that was cut short may have seen less than the one before.
        if (!is_stopped(self, false)) {
            *best = next;
            report(self, best, timer);
        }
    }
}

static void go(engine *self, char **words)
{
    pthread_mutex_lock(&self->lock);
    amazons_context_cancel(self->cli->context, self->stopped >= ++self->searches_begun);
    pthread_mutex_unlock(&self->lock);
    ranking best = {.count = 0};
    if (self->position)
        search(self, words, &best);
    else
        say("info string error: there is no position, since the last one was refused\n");
    g_autofree char *line = g_strdup_printf(
        "bestmove %s\n", best.count > 0 ? cli_uci_move(*best.candidates->line).text : "(none)");
    pthread_mutex_lock(&self->lock);
    say(line);
    self->searches_done++;
    pthread_mutex_unlock(&self->lock);
}

// ---- The other commands

// Each search starts its own clock.
static bool open_context(engine *self, GError **error)
{
    pthread_mutex_lock(&self->lock);
    bool ok = cli_open_context(self->cli, error);
    amazons_context_end(self->cli->context);
    cli_stop_clock(self->cli);
    pthread_mutex_unlock(&self->lock);
    return ok;
}

static void introduce(const engine *self)
{
    g_autofree char *text = g_strdup_printf(
        "id name " PACKAGE_NAME " " PACKAGE_VERSION "\nid author the " PACKAGE_NAME " project\n"
        "option name UCI_Variant type combo default amazons var amazons\n"
        "option name Threads type spin default %d min 1 max %d\n"
        "option name Hash type spin default %zu min 1 max %d\n"
        "option name MultiPV type spin default 1 min 1 max %d\nuciok\n",
        self->cli->threads, MOST_THREADS, cgt_budget_memory_cap(self->cli->context->budget) >> 20,
        MOST_MEGABYTES, AMAZONS_MOST_CANDIDATES);
    say(text);
}

static bool set_option(engine *self, char **words, GError **error)
{
    if (g_strv_length(words) != 4 || !g_str_equal(words[0], "name") ||
        !g_str_equal(words[2], "value"))
        return cli_refuse(error, "setoption takes name NAME value VALUE");
    const char *name = words[1], *value = words[3];
    if (g_ascii_strcasecmp(name, "UCI_Variant") == 0)
        return g_ascii_strcasecmp(value, "amazons") == 0 ||
               cli_refuse(error, "the only variant is amazons");
    if (g_ascii_strcasecmp(name, "MultiPV") == 0)
        return cli_parse_integer(name, value, 1, AMAZONS_MOST_CANDIDATES, &self->candidates, error);
    if (g_ascii_strcasecmp(name, "Threads") == 0)
        return cli_parse_integer(name, value, 1, MOST_THREADS, &self->cli->threads, error) &&
               open_context(self, error);
    if (g_ascii_strcasecmp(name, "Hash") != 0)
        return cli_refuse(error, "there is no option \"%.40s\"", name);
    int megabytes;
    if (!cli_parse_integer(name, value, 1, MOST_MEGABYTES, &megabytes, error))
        return false;
    self->cli->memory = (size_t)megabytes << 20;
    return open_context(self, error);
}

static void set_position(engine *self, char **words, GError **error)
{
    amz_position_free(self->position);
    self->position = cli_uci_position(words, error);
}

static void obey(engine *self, char **words, GError **error)
{
    if (g_str_equal(*words, "uci"))
        introduce(self);
    else if (g_str_equal(*words, "isready"))
        say("readyok\n");
    else if (g_str_equal(*words, "setoption"))
        set_option(self, words + 1, error);
    else if (g_str_equal(*words, "position"))
        set_position(self, words + 1, error);
    else if (g_str_equal(*words, "go"))
        go(self, words + 1);
    else if (g_str_equal(*words, "ucinewgame"))
        set_position(self, (char *[]){"startpos", NULL}, error);
    else if (!g_str_equal(*words, "debug"))
        cli_refuse(error, "there is no command \"%.40s\"", *words);
}

bool cli_speak_uci(cli_context *cli, GError **error)
{
    engine self = {cli, .candidates = 1, .lock = PTHREAD_MUTEX_INITIALIZER,
                   .changed = PTHREAD_COND_INITIALIZER};
    pthread_t reader;
    if (!open_context(&self, error))
        return false;
    if (!cgt_start_thread(&reader, READER_STACK, read_commands, &self)) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET,
                    "the system refuses a thread to read commands");
        return false;
    }
    set_position(&self, (char *[]){"startpos", NULL}, NULL);
    for (char **words; (words = next_command(&self)); g_strfreev(words)) {
        GError *fault = NULL;
        obey(&self, words, &fault);
        if (fault)
            complain(fault);
    }
    pthread_join(reader, NULL);
    amz_position_free(self.position);
    return true;
}
