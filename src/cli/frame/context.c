// The budget, the store and the evaluator that a command works with; the clock and Ctrl-C.
#include "src/cli/frame/frame.h"

#include <signal.h>
#include <stdatomic.h>

// A signal handler can reach nothing but globals.
static _Atomic(cgt_budget *) budget_to_cancel;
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
    cgt_budget *budget = budget_to_cancel;
    if (budget)
        cgt_budget_set_cancelled(budget, true);
}

void cli_start_clock(cli_context *cli)
{
    int64_t now = g_get_monotonic_time();
    interrupted_at = 0;
    cgt_budget_set_cancelled(cli->budget, false);
    cgt_budget_set_deadline(cli->budget, cli->seconds > 0
                                             ? now + (int64_t)(cli->seconds * G_USEC_PER_SEC)
                                             : CGT_NO_DEADLINE);
    g_mutex_lock(&cli->frame->lock);
    cli->frame->clock_started = now;
    g_mutex_unlock(&cli->frame->lock);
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

void cli_release(cli_context *cli)
{
    cli_watch_evaluator(cli, false);
    budget_to_cancel = NULL;
    if (cli->cache && cli->free_cache)
        cli->free_cache(cli->cache);
    cli->cache = NULL;
    g_clear_pointer(&cli->frame->attachment, cli_detach_database);
    g_clear_pointer(&cli->evaluator, amz_evaluator_free);
    g_clear_pointer(&cli->store, cgt_store_free);
    g_clear_pointer(&cli->budget, cgt_budget_free);
}

bool cli_renew(cli_context *cli, GError **error)
{
    bool is_first = !cli->budget;
    int64_t deadline = is_first ? CGT_NO_DEADLINE : cgt_budget_deadline(cli->budget);
    cli_release(cli);
    cli->budget = cgt_budget_new(cli->memory);
    cgt_budget_set_stack(cli->budget, cli->frame->stack);
    cgt_budget_set_deadline(cli->budget, deadline);
    budget_to_cancel = cli->budget;
    // The clock runs before the database is opened, since that may wait for a lock.
    if (is_first)
        cli_start_clock(cli);
    else if (cli_interrupted(cli))
        cgt_budget_set_cancelled(cli->budget, true);
    cli->frame->used = false;
    cli->store = cgt_store_new(cli->budget);
    cli->evaluator = amz_evaluator_new(cli->store);

    const char *path = cli_text(cli, "db");
    if (path)
        cli->frame->attachment = cli_attach_database(path, cli->evaluator, error);
    return !path || cli->frame->attachment;
}

cli_status cli_status_of(const GError *error)
{
    return g_error_matches(error, CGT_ERROR, CGT_ERROR_BUDGET) ? CLI_OUT_OF_BUDGET : CLI_BAD_INPUT;
}

static bool short_of_memory(const cli_context *cli)
{
    return cgt_budget_stop(cli->budget) == CGT_OUT_OF_MEMORY ||
           cgt_budget_memory_left(cli->budget) < cgt_budget_memory_limit(cli->budget) / 4;
}

// The budget is running again if the calculation gave memory back as it unwound.
static bool lacked_memory(const cli_context *cli, const GError *failure)
{
    cgt_stop stop = cgt_budget_stop(cli->budget);
    return cli_status_of(failure) == CLI_OUT_OF_BUDGET &&
           (stop == CGT_OUT_OF_MEMORY || stop == CGT_RUNNING);
}

bool cli_answer(cli_context *cli, cli_input_handler handler, const cli_input *input, void *data,
                GError **error)
{
    struct cli_frame *frame = cli->frame;
    cli_start_clock(cli);
    // An earlier input may have run out of time while it waited to open the database again.
    bool lost_database = cli_text(cli, "db") && !frame->attachment;
    if ((lost_database || (frame->used && short_of_memory(cli))) && !cli_renew(cli, error))
        return false;
    bool shares_memory = frame->used;
    g_autoptr(GError) failure = NULL;
    bool ok = handler(cli, input, data, &failure);
    // What earlier inputs left behind may be all that this one lacked.
    if (!ok && shares_memory && lacked_memory(cli, failure)) {
        g_clear_error(&failure);
        ok = cli_renew(cli, &failure) && handler(cli, input, data, &failure);
    }
    frame->used = true;
    cli_clear_progress(cli);
    if (frame->attachment && !cli_check_attachment(frame->attachment, error))
        return false;
    if (!ok)
        g_propagate_error(error, g_steal_pointer(&failure));
    return ok;
}

cgt_game cli_value(cli_context *cli, const cli_input *input, GError **error)
{
    uint64_t before = amz_evaluator_rooms_valued(cli->evaluator);
    int64_t began = g_get_monotonic_time();
    g_autoptr(GError) failure = NULL;
    cgt_game sum = CGT_ZERO;
    cli_watch_evaluator(cli, true);
    for (size_t i = 0; i < input->count && sum != CGT_NONE; i++)
        sum = cgt_add(cli->store, sum,
                      amz_board_value(cli->evaluator, &input->boards[i], cli->threads, &failure));
    cli_watch_evaluator(cli, false);
    if (sum != CGT_NONE)
        return sum;

    if (!failure)
        cgt_budget_set_error(cli->budget, &failure);
    if (cli_status_of(failure) != CLI_OUT_OF_BUDGET) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return CGT_NONE;
    }
    g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET,
                "%s, after valuing %" G_GUINT64_FORMAT " rooms in %.1f s and %zu MB; "
                "analyse gives bounds where a value is out of reach",
                failure->message, amz_evaluator_rooms_valued(cli->evaluator) - before,
                (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC,
                cgt_budget_memory_used(cli->budget) >> 20);
    return CGT_NONE;
}
