#include "cgt/support/machine.h"
#include "cgt/support/thread.h"
#include "src/cli/commands/commands.h"
#include "src/cli/frame/frame.h"
#include "src/cli/frame/output.h"

#include <signal.h>
#include <string.h>

typedef struct {
    cli_context *cli;
    GError *error;
    bool ok;
} job;

// Deep games recurse deeply. Untouched stack costs only address space, which ulimit may ration.
static size_t stack_size(void)
{
    size_t share = cgt_mapping_limit() / 16 >> 20 << 20;
    return CLAMP(share, CGT_DEFAULT_STACK, (size_t)256 << 20);
}

static void *run_job(void *argument)
{
    job *work = argument;
    cli_context *cli = work->cli;
    if (cli_open_context(cli, &work->error)) {
        work->ok = cli->command->run(cli, &work->error);
        // A damaged database stops the work, and is then the failure to report.
        GError *damage = NULL;
        if (!amz_context_check_database(cli->context, &damage)) {
            g_clear_error(&work->error);
            work->error = damage;
            work->ok = false;
        }
    }
    cli_close_context(cli);
    return NULL;
}

static bool run_on_large_stack(cli_context *cli, GError **error)
{
    job work = {.cli = cli};
    cli->frame->stack = stack_size();
    pthread_t thread;
    if (cgt_start_thread(&thread, cli->frame->stack, run_job, &work)) {
        // Signals go to the command's thread, where they can break off a wait at a prompt.
        sigset_t all, earlier;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &earlier);
        pthread_join(thread, NULL);
        pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    } else {
        cli->frame->stack = CGT_DEFAULT_STACK;
        run_job(&work);
    }
    if (work.error)
        g_propagate_error(error, work.error);
    return work.ok;
}

static bool dispatch(cli_context *cli, char **words, GError **error)
{
    if (!*words)
        return cli_refuse(error,
                          "name a command, as in amazons analyse 'x..|o..'; see amazons --help");
    if (strcmp(*words, "--version") == 0) {
        puts("amazons (" PACKAGE_NAME ") " PACKAGE_VERSION);
        return true;
    }
    if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0) {
        cli_print_overview(NULL);
        return true;
    }
    size_t used;
    cli->command = cli_find_command(words, &used, error);
    if (!cli->command) {
        if (!*error)
            cli_print_overview(*words);
        return !*error;
    }
    if (!cli_parse_words(cli, words + used, error))
        return false;
    if (cli->frame->wants_help) {
        cli_print_help(cli->command);
        return true;
    }
    cli->no_headings = cli_wants_pictures(cli);
    return cli_apply_settings(cli, error) && cli_check_outputs(cli, error) &&
           run_on_large_stack(cli, error);
}

int main(int count, char **words)
{
    // A closed pipe ends the program quietly, even if its parent ignores the signal.
    signal(SIGPIPE, SIG_DFL);
    // A full quota fails the write, so that we can say so.
    signal(SIGXFSZ, SIG_IGN);

    g_autoptr(GHashTable) options = g_hash_table_new(g_str_hash, g_str_equal);
    struct cli_frame frame = {.options = options};
    cli_context cli = {.frame = &frame};
    g_autoptr(GError) error = NULL;
    if (!dispatch(&cli, words + (count > 0), &error) || !cli_flush(&cli, &error)) {
        cli_warn(&cli, "%s", error ? error->message : "the command failed");
        cli.status = cli_status_of(error);
    }
    g_free(cli.operands);
    return (int)cli.status;
}
