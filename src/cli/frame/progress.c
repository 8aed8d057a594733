// The progress line on a terminal.
#include "src/cli/frame/frame.h"

#include "src/report/escape.h"

#include <sys/ioctl.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

// A line that wrapped could not be erased.
static long usable_columns(void)
{
    struct winsize size;
    return (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80) - 1;
}

static bool is_due(const struct cli_frame *frame)
{
    int64_t now = g_get_monotonic_time();
    return frame->progress_on_terminal && now - frame->clock_started >= G_USEC_PER_SEC / 2 &&
           now - frame->progress_drawn >= G_USEC_PER_SEC / 10;
}

static void draw(struct cli_frame *frame, const char *text)
{
    g_autofree char *line = amz_escape_terminal(text);
    *g_utf8_offset_to_pointer(line, MIN(g_utf8_strlen(line, -1), usable_columns())) = '\0';
    fprintf(stderr, ERASE_LINE "%s", line);
    frame->progress_drawn = g_get_monotonic_time();
    frame->progress_showing = true;
}

void cli_progress(cli_context *cli, const char *format, ...)
{
    g_mutex_lock(&cli->frame->lock);
    if (is_due(cli->frame)) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *text = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        draw(cli->frame, text);
    }
    g_mutex_unlock(&cli->frame->lock);
}

void cli_clear_progress(cli_context *cli)
{
    g_mutex_lock(&cli->frame->lock);
    if (cli->frame->progress_showing)
        fputs(ERASE_LINE, stderr);
    cli->frame->progress_showing = false;
    g_mutex_unlock(&cli->frame->lock);
}

void cli_watch_evaluator(cli_context *cli, bool on)
{
    g_mutex_lock(&cli->frame->lock);
    cli->frame->watching = on;
    g_mutex_unlock(&cli->frame->lock);
    if (!on)
        cli_clear_progress(cli);
}

void cli_tick(cli_context *cli)
{
    struct cli_frame *frame = cli->frame;
    g_mutex_lock(&frame->lock);
    if (frame->watching && is_due(frame)) {
        g_autofree char *text = g_strdup_printf(
            "%.0f s: %" G_GUINT64_FORMAT " rooms valued, %zu of %zu MB used (Ctrl-C stops)",
            (double)(g_get_monotonic_time() - frame->clock_started) / G_USEC_PER_SEC,
            amz_evaluator_rooms_valued(cli->evaluator), cgt_budget_memory_used(cli->budget) >> 20,
            cgt_budget_memory_limit(cli->budget) >> 20);
        draw(frame, text);
    }
    g_mutex_unlock(&frame->lock);
}
