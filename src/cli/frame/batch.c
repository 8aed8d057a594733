#include "src/cli/frame/batch.h"

#include "src/cli/frame/frame.h"
#include "src/cli/frame/lines.h"
#include "src/cli/frame/question.h"
#include "src/formats/text/side.h"

#include <string.h>

static bool is_blank_or_comment(const GString *line)
{
    const char *at = line->str + (g_str_has_prefix(line->str, "\uFEFF") ? strlen("\uFEFF") : 0);
    return at + strspn(at, " \t") == line->str + line->len || g_str_has_prefix(at, "# ");
}

// Takes "black" or "white" off the end, with the quotes and commas that a spreadsheet adds.
static bool take_side(GString *line, cgt_side *side)
{
    size_t end = line->len;
    while (end && strchr(" \t,;\"", line->str[end - 1]))
        end--;
    size_t word = end;
    while (word && g_ascii_isalpha(line->str[word - 1]))
        word--;
    size_t gap = word - (word && line->str[word - 1] == '"');
    size_t before = gap;
    while (before && strchr(" \t,;", line->str[before - 1]))
        before--;
    if (before == gap || !amz_parse_side(line->str + word, end - word, side))
        return false;
    g_string_truncate(line, before);
    return true;
}

static bool answer_line(cli_context *cli, cli_lines *lines, cli_input_handler handler, void *data,
                        GError **error)
{
    GString *line = lines->text;
    if (line->len > CLI_LONGEST_LINE)
        return cli_refuse(error, "line %zu is over the limit of %zu MB", lines->number,
                          CLI_LONGEST_LINE >> 20);
    cgt_side side;
    bool has_side = take_side(line, &side);
    if (has_side && take_side(line, &side))
        return cli_refuse(error, "line %zu names two sides: keep only the one to move",
                          lines->number);
    amz_read_options options = cli->frame->reading;
    options.lines_before = lines->number - 1;
    g_autoptr(amz_game) record = amz_read_game(line->str, line->len, &options, error);
    cli_input input = {.record = record};
    g_autoptr(amz_position) position =
        record ? cli_position_in(cli, record, has_side ? &side : NULL, &input.ply, error) : NULL;
    input.position = position;
    if (!position)
        return false;
    cli_give_warning(cli, record, "");
    return cli_answer(cli, handler, &input, data, error);
}

bool cli_each_line(cli_context *cli, const char *path, cli_input_handler handler, void *data,
                   GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    cli_lines lines = {.file = cli_open_file(cli, path, error), .text = text};
    if (!lines.file)
        return false;
    cli_tally tally = {.unit = "line"};
    bool ok = cli->frame->many = true;
    while (ok && cli_read_line(&lines)) {
        if (is_blank_or_comment(text))
            continue;
        GError *failure = NULL;
        answer_line(cli, &lines, handler, data, &failure);
        cli_stop_clock(cli);
        ok = cli_tally_input(cli, &tally, lines.number, failure, error);
    }
    cli->frame->many = false;
    if (ok && ferror(lines.file))
        ok = cli_file_error(error, "read", path);
    cli_close_file(lines.file);
    if (ok)
        cli_report_tally(cli, &tally);
    return ok;
}
