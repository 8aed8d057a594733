// The context that a command works with, its clock, and Ctrl-C.
#include "src/cli/frame/frame.h"

#include <signal.h>
#include <stdatomic.h>

// A signal handler can reach nothing but globals.
static _Atomic(amazons_context *) context_to_cancel;
static _Atomic int64_t interrupted_at;
static struct sigaction earlier_action;
static bool catching;

static void on_interrupt(int signal_number)
{
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    int64_t now = clock.tv_sec * G_USEC_PER_SEC + clock.tv_nsec / 1000, first = 0;
    // A second Ctrl-C ends the program, but not the echo that timeout(1) sends to its group.
    if (!atomic_compare_exchange_strong(&interrupted_at, &first, now) &&
        now - first > G_USEC_PER_SEC / 4) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
    amazons_context *context = context_to_cancel;
    if (context)
        amazons_context_cancel(context, true);
}

void cli_start_clock(cli_context *cli)
{
    interrupted_at = 0;
    amazons_context_cancel(cli->context, false);
    amazons_context_end(cli->context);
    amazons_context_begin(cli->context);
    cli->frame->clock_started = g_get_monotonic_time();
    if (!catching)
        sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART},
                  &earlier_action);
    catching = true;
}

void cli_stop_clock(cli_context *cli)
{
    cli_clear_progress(cli);
    if (catching)
        sigaction(SIGINT, &earlier_action, NULL);
    catching = false;
}

bool cli_interrupted(const cli_context *cli)
{
    (void)cli;
    return interrupted_at != 0;
}

void cli_close_context(cli_context *cli)
{
    cli_clear_progress(cli);
    context_to_cancel = NULL;
    g_clear_pointer(&cli->context, amazons_context_free);
}

bool cli_open_context(cli_context *cli, GError **error)
{
    cli_close_context(cli);
    amazons_context *context = cli->context = amazons_context_new(cli->memory, cli->threads);
    amazons_context_set_time_limit(context, cli->seconds);
    amazons_context_set_node_limit(context, cli->nodes);
    amazons_context_set_exact_limit(context, cli->exact_limit);
    amazons_context_set_stack(context, cli->frame->stack);
    context_to_cancel = context;
    // The clock runs before the database is opened, since that may wait for a lock.
    cli_start_clock(cli);
    return amazons_context_open_database(context, cli_text(cli, "db"), error) &&
           amz_context_prepare(context, error);
}

bool cli_forget(cli_context *cli, GError **error)
{
    if (!amz_context_check_database(cli->context, error))
        return false;
    amz_context_forget(cli->context);
    cgt_scope scope = cgt_enter(amz_context_open_limit(cli->context));
    bool ok = amz_context_prepare(cli->context, error);
    cgt_leave(scope);
    return ok;
}

cli_status cli_status_of(const GError *error)
{
    return g_error_matches(error, CGT_ERROR, CGT_ERROR_BUDGET) ? CLI_OUT_OF_BUDGET : CLI_BAD_INPUT;
}

cgt_game cli_value(cli_context *cli, const amz_position *position, GError **error)
{
    g_autoptr(GError) failure = NULL;
    cli_watch(cli, true);
    const amazons_value *value = amazons_evaluate(cli->context, position, &failure);
    cli_watch(cli, false);
    if (!value) {
        g_set_error(error, CGT_ERROR, failure->code, "%s%s", failure->message,
                    cli_status_of(failure) == CLI_OUT_OF_BUDGET
                        ? "; analyse gives bounds where a value is out of reach"
                        : "");
        return CGT_NONE;
    }
    cgt_game game = value->game;
    amazons_value_release(value);
    return game;
}
