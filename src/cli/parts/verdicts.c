#include "src/cli/parts/verdicts.h"

#include "src/cli/frame/output.h"

amz_report_context cli_report_context(cli_context *cli, const cli_input *input)
{
    return (amz_report_context){cli->context->analyser->thermometer, input->record, input->ply,
                                cli->colour, false};
}

cgt_scope cli_enter_report(cli_context *cli, double seconds)
{
    cli_watch(cli, false);
    cgt_allowance allowance = {.seconds = seconds};
    if (cli->nodes)
        allowance = (cgt_allowance){.nodes = (uint64_t)(seconds * CGT_NODES_PER_SECOND)};
    return cgt_enter(cgt_limit_allow(amz_context_open_limit(cli->context), allowance));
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

amz_game *cli_record_of_position(const cli_input *input)
{
    const amz_position *asked = input->position;
    g_autoptr(amz_position) recorded = amz_game_position(input->record, input->ply);
    if (amazons_position_to_move(asked) == amazons_position_to_move(recorded) &&
        asked->history->len == recorded->history->len)
        return NULL;
    amz_game *record = amazons_record_new(asked);
    record->title = g_strdup(input->record->title);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        record->players[side] = g_strdup(input->record->players[side]);
    return record;
}

char *cli_write_page(cli_context *cli, const cli_input *input, const amz_review *review,
                     amz_analysis *const *analyses)
{
    g_autoptr(amz_game) alone = cli_record_of_position(input);
    amz_report_context context = cli_report_context(cli, input);
    if (alone) {
        context.record = alone;
        context.ply = 0;
    }
    context.shared = cli_flag(cli, "shared");
    amz_saved_page page = {cli->context->analyser, amz_context_open_limit(cli->context),
                           cli->context->allowance, review, analyses};
    cgt_scope scope = cli_enter_report(cli, 0);
    char *text = amz_write_page(&page, &context);
    cgt_leave(scope);
    return text;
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
