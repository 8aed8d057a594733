// The progress line on a terminal.
#include "src/cli/frame/frame.h"

#include "src/report/escape.h"
#include "src/report/text/words.h"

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
    if (is_due(cli->frame)) {
        va_list arguments;
        va_start(arguments, format);
        g_autofree char *text = g_strdup_vprintf(format, arguments);
        va_end(arguments);
        draw(cli->frame, text);
    }
}

void cli_clear_progress(cli_context *cli)
{
    if (cli->frame->progress_showing)
        fputs(ERASE_LINE, stderr);
    cli->frame->progress_showing = false;
}

static void show_search(cli_context *cli, const amazons_progress *progress)
{
    cgt_side mover = (cgt_side)progress->to_move;
    g_autofree char *ply = progress->ply < 0 ? NULL : g_strdup_printf("Ply %d, ", progress->ply);
    g_autofree char *result =
        amz_words_result(mover, (amz_range){progress->lead_min, progress->lead_max});
    cli_progress(cli, "%s%s to move: %s; %.1fM positions (Ctrl-C stops)", ply ? ply : "",
                 amz_side_name(mover), result, (double)progress->positions / 1e6);
}

static void show(const amazons_progress *progress, void *data)
{
    cli_context *cli = data;
    if (progress->stage == AMAZONS_STAGE_MOVES && progress->ply >= 0)
        cli_progress(cli, "Ply %d: weighing the moves (Ctrl-C stops)", progress->ply);
    else if (progress->stage == AMAZONS_STAGE_MOVES)
        cli_progress(cli, "Weighing the moves (Ctrl-C stops)");
    else if (progress->stage == AMAZONS_STAGE_VERDICT && progress->to_move != AMAZONS_NOBODY)
        show_search(cli, progress);
    else
        cli_progress(
            cli, "%.0f s: %" G_GUINT64_FORMAT " rooms valued, %zu of %zu MB used (Ctrl-C stops)",
            (double)(g_get_monotonic_time() - cli->frame->clock_started) / G_USEC_PER_SEC,
            progress->rooms_valued, progress->memory_used >> 20, progress->memory_limit >> 20);
}

void cli_watch(cli_context *cli, bool on)
{
    amazons_context_set_progress(cli->context, on && cli->frame->progress_on_terminal ? show : NULL,
                                 cli);
    if (!on)
        cli_clear_progress(cli);
}
