#include "src/cli/parts/verdicts.h"

#include "src/cli/frame/output.h"

typedef struct {
    cli_context *cli;
    amz_analyser *analyser;
    amz_stage stage;
    char ply[32]; // what the progress line starts with
} session;

static void free_session(void *data)
{
    session *state = data;
    amz_analyser_free(state->analyser);
    g_free(state);
}

static void show_progress(void *context, const amz_verdict *so_far, uint64_t nodes)
{
    session *state = context;
    if (state->stage != AMZ_STAGE_VERDICT) {
        cli_progress(state->cli, "Trying each move (Ctrl-C stops)");
        return;
    }
    g_autofree char *result = amz_words_result(so_far->to_move, so_far->lead);
    cli_progress(state->cli, "%s%s to move: %s; %.1fM positions (Ctrl-C stops)", state->ply,
                 amz_side_name(so_far->to_move), result, (double)nodes / 1e6);
}

static session *session_of(cli_context *cli)
{
    if (!cli->cache) {
        session *state = g_new0(session, 1);
        amz_solver_options options = {
            .threads = cli->threads,
            .exact_limit =
                cli->exact_limit == CLI_NOT_GIVEN ? AMZ_NO_EXACT_LIMIT : cli->exact_limit,
            .progress = show_progress,
            .progress_context = state,
        };
        state->cli = cli;
        state->analyser = amz_analyser_new(cli->evaluator, &options);
        cli->cache = state;
        cli->free_cache = free_session;
    }
    return cli->cache;
}

amz_analyser *cli_analyser(cli_context *cli)
{
    return session_of(cli)->analyser;
}

static void enter_stage(void *context, amz_stage stage)
{
    session *state = context;
    state->stage = stage;
    state->ply[0] = '\0';
    cli_watch_evaluator(state->cli, stage == AMZ_STAGE_VALUES);
}

static void enter_ply(void *context, size_t ply)
{
    session *state = context;
    state->stage = AMZ_STAGE_VERDICT;
    g_snprintf(state->ply, sizeof state->ply, "Ply %zu, ", ply);
    cli_progress(state->cli, "Ply %zu (Ctrl-C stops)", ply);
}

amz_request cli_request(cli_context *cli, const cli_input *input)
{
    return (amz_request){.side_known = input->side_known,
                         .to_move = input->to_move,
                         .on_stage = enter_stage,
                         .context = session_of(cli)};
}

amz_report_context cli_report_context(cli_context *cli, const cli_input *input)
{
    return (amz_report_context){cli_analyser(cli)->thermometer, input->record, input->ply,
                                cli->colour, false};
}

amz_review *cli_review(cli_context *cli, const amz_record *record, size_t length)
{
    amz_game game = {&record->start, record->first, (const amz_move *)record->moves->data, length};
    amz_review_options options = {cli->seconds, enter_ply, session_of(cli)};
    return amz_review_game(cli_analyser(cli), game, &options);
}

bool cli_check_pictures(cli_context *cli, GError **error)
{
    const char *on_output = cli->json ? "json" : NULL;
    for (const char *const *option = cli_picture_options; *option; option++) {
        const char *path = cli_text(cli, *option);
        if (path && !cli_check_one_result(cli, *option, error))
            return false;
        if (g_strcmp0(path, "-") != 0)
            continue;
        if (on_output)
            return cli_refuse(error, "--%s and --%s cannot share standard output", *option,
                              on_output);
        on_output = *option;
    }
    return true;
}

bool cli_wants_report(const cli_context *cli)
{
    for (const char *const *option = cli_picture_options; *option; option++)
        if (g_strcmp0(cli_text(cli, *option), "-") == 0)
            return false;
    return true;
}

const char *cli_picture_option(amz_picture_format format)
{
    return format == AMZ_SVG ? "svg" : "tikz";
}

bool cli_write_result(cli_context *cli, const char *option, char *text, GError **error)
{
    g_autofree char *owned = text;
    return cli_write_file(cli, cli_text(cli, option), owned, error);
}

bool cli_print_report(cli_context *cli, char *text, GError **error)
{
    g_autofree char *owned = text;
    return cli_write_file(cli, "-", owned, error);
}
