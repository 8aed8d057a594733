// From operands to the questions that a command answers.
#include "src/cli/frame/frame.h"

#include "src/report/escape.h"

#include <string.h>
#include <unistd.h>

static bool choose_ply(const cli_context *cli, const amz_record *record, size_t *ply,
                       GError **error)
{
    size_t length = record->moves->len;
    *ply = cli->frame->ply == CLI_NOT_GIVEN ? length : (size_t)cli->frame->ply;
    return *ply <= length || cli_refuse(error, "there is no ply %zu: the %s has %zu move%s", *ply,
                                        length ? "game" : "input", length, length == 1 ? "" : "s");
}

static bool answer_at(cli_context *cli, const amz_record *record, size_t ply, const cgt_side *side,
                      cli_input_handler handler, void *data, GError **error)
{
    struct cli_frame *frame = cli->frame;
    side = side ? side : frame->side_given ? &frame->side : NULL;
    g_autoptr(GArray) boards = amz_record_boards(record, ply);
    cli_input input = {
        .boards = &g_array_index(boards, amz_board, 0),
        .count = boards->len,
        .side_known = side || record->side_known,
        .to_move = side ? *side : amz_record_side(record, ply),
        .record = record,
        .ply = ply,
        .game = frame->game_number,
    };
    // Text that was taken for a title might have been meant as more, so every report shows it.
    frame->title = record->passed_over ? record->title : NULL;
    if (frame->title && !cli->json && !cli->no_headings && !cli->command->shows_title) {
        g_autofree char *title = amz_escape_terminal(frame->title);
        printf("Title: %s\n", title);
    }
    bool ok = cli_answer(cli, handler, &input, data, error);
    frame->title = NULL;
    return ok;
}

bool cli_answer_record(cli_context *cli, const amz_record *record, const cgt_side *side,
                       cli_input_handler handler, void *data, GError **error)
{
    size_t ply;
    if (!choose_ply(cli, record, &ply, error))
        return false;
    if (record->warning)
        cli_warn(cli, "%s", record->warning);
    return answer_at(cli, record, ply, side, handler, data, error);
}

bool cli_tally_input(cli_context *cli, cli_tally *tally, size_t number, GError *failure,
                     GError **error)
{
    tally->seen++;
    if (g_error_matches(failure, CGT_ERROR, CGT_ERROR_FILE)) {
        g_propagate_error(error, failure);
        return false;
    }
    if (failure) {
        g_autofree char *message = amz_escape_terminal(failure->message);
        if (cli->json)
            cli_print_json(cli,
                           json_pack("{sssI}", "error", message, tally->unit, (json_int_t)number));
        else
            cli_warn(cli, "%s %zu: %s", tally->unit, number, message);
        // Bad input outranks a spent budget: more time would not mend it.
        if (cli->status != CLI_BAD_INPUT)
            cli->status = cli_status_of(failure);
        tally->failed++;
        g_error_free(failure);
    }
    if (!cli_flush(cli, error))
        return false;
    if (cli_interrupted(cli))
        g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET, "interrupted at %s %zu", tally->unit,
                    number);
    return !cli_interrupted(cli);
}

void cli_report_tally(cli_context *cli, const cli_tally *tally)
{
    if (tally->failed)
        cli_warn(cli, "%zu of %zu %s%s had no answer", tally->failed, tally->seen, tally->unit,
                 tally->seen == 1 ? "" : "s");
}

static void give_warning(cli_context *cli, const amz_record *record, const char *label)
{
    if (record->warning)
        cli_warn(cli, "%s%s", label, record->warning);
}

// ---- A file of many games

static void print_heading(const cli_context *cli, size_t number, const amz_record *record)
{
    if (cli->json || cli->no_headings)
        return;
    printf("%sGame %zu", number > 1 ? "\n" : "", number);
    const char *joint = ": ";
    for (int i = 0; i < 2; i++) {
        cgt_side side = i ? AMZ_BLACK : AMZ_WHITE;
        if (!record->players[side])
            continue;
        g_autofree char *name = amz_escape_terminal(record->players[side]);
        printf("%s%s (%s)", joint, name, amz_side_name(side));
        joint = ", ";
    }
    putchar('\n');
}

// Takes over the first game, already read: `record` or else `failure`.
static bool each_game(cli_context *cli, amz_reader *reader, amz_record *record, GError *failure,
                      cli_input_handler handler, void *data, GError **error)
{
    cli_tally tally = {.unit = "game"};
    cli->frame->many = true;
    for (size_t number = 1;; number++) {
        cli->frame->game_number = number;
        size_t ply;
        if (record && choose_ply(cli, record, &ply, &failure)) {
            g_autofree char *label = g_strdup_printf("game %zu: ", number);
            print_heading(cli, number, record);
            give_warning(cli, record, label);
            answer_at(cli, record, ply, NULL, handler, data, &failure);
        }
        amz_record_free(record);
        if (!cli_tally_input(cli, &tally, number, g_steal_pointer(&failure), error))
            return false;
        if (!amz_reader_has_next(reader))
            break;
        record = amz_reader_next(reader, &failure);
    }
    cli->frame->many = false;
    cli->frame->game_number = 0;
    cli_report_tally(cli, &tally);
    return true;
}

// ---- One game

// The game that --game names, or else the first.
static amz_record *chosen_game(const cli_context *cli, amz_reader *reader, GError **error)
{
    for (int seen = 1; seen < cli->frame->game; seen++) {
        amz_record_free(amz_reader_next(reader, NULL));
        if (!amz_reader_has_next(reader)) {
            cli_refuse(error, "there is no game %d: the input has %d", cli->frame->game, seen);
            return NULL;
        }
    }
    return amz_reader_next(reader, error);
}

static bool holds_many(const cli_context *cli, const amz_reader *reader)
{
    return cli->frame->game == CLI_NOT_GIVEN && amz_reader_has_next(reader);
}

// One term of a sum.
static amz_record *read_term(cli_context *cli, const char *operand, size_t *ply, GError **error)
{
    g_autofree char *label = NULL;
    g_autoptr(amz_reader) reader = cli_open_source(cli, operand, &label, error);
    if (!reader)
        return NULL;
    g_autoptr(amz_record) record = chosen_game(cli, reader, error);
    bool ok = record && (!holds_many(cli, reader) ||
                         cli_refuse(error, "there are several games: choose one with --game N"));
    if (!ok || !choose_ply(cli, record, ply, error)) {
        g_prefix_error(error, "%s", label);
        return NULL;
    }
    give_warning(cli, record, label);
    return g_steal_pointer(&record);
}

GArray *cli_read_boards(cli_context *cli, const char *operand, GError **error)
{
    size_t ply;
    g_autoptr(amz_record) record = read_term(cli, operand, &ply, error);
    if (record && record->passed_over)
        cli_warn(cli, "%.300s has the title \"%s\"", operand, record->title);
    return record ? amz_record_boards(record, ply) : NULL;
}

static bool answer_sum(cli_context *cli, cli_input_handler handler, void *data, GError **error)
{
    g_autoptr(GArray) boards = g_array_new(false, false, sizeof(amz_board));
    g_autoptr(GString) titles = g_string_new(NULL);
    bool named[2] = {false, false};
    for (char **operand = cli->operands; *operand; operand++) {
        size_t ply;
        g_autoptr(amz_record) term = read_term(cli, *operand, &ply, error);
        if (!term)
            return false;
        g_autoptr(GArray) more = amz_record_boards(term, ply);
        if (g_array_append_vals(boards, more->data, more->len)->len > AMZ_MAX_BOARDS)
            return cli_refuse(error, "a sum has at most %d boards", AMZ_MAX_BOARDS);
        named[amz_record_side(term, ply)] |= term->side_known;
        if (term->passed_over)
            g_string_append_printf(titles, "%s%s", titles->len ? " + " : "", term->title);
    }
    g_autoptr(amz_record) sum =
        amz_record_of_boards(&g_array_index(boards, amz_board, 0), boards->len);
    sum->side_known = named[AMZ_BLACK] != named[AMZ_WHITE];
    sum->first = named[AMZ_WHITE] ? AMZ_WHITE : AMZ_BLACK;
    sum->passed_over = titles->len;
    sum->title = titles->len ? g_strdup(titles->str) : NULL;
    return answer_at(cli, sum, 0, NULL, handler, data, error);
}

static bool answer_operand(cli_context *cli, const char *operand, cli_input_handler handler,
                           void *data, GError **error)
{
    g_autofree char *label = NULL;
    g_autoptr(amz_reader) reader = cli_open_source(cli, operand, &label, error);
    if (!reader)
        return false;
    GError *failure = NULL;
    g_autoptr(amz_record) record = chosen_game(cli, reader, &failure);
    if (holds_many(cli, reader))
        return each_game(cli, reader, g_steal_pointer(&record), failure, handler, data, error);

    size_t ply;
    if (!record || !choose_ply(cli, record, &ply, &failure)) {
        g_propagate_prefixed_error(error, failure, "%s", label);
        return false;
    }
    give_warning(cli, record, label);
    return answer_at(cli, record, ply, NULL, handler, data, error);
}

bool cli_each_input(cli_context *cli, cli_input_handler handler, void *data, GError **error)
{
    const char *name = cli->command->name;
    if (!cli->operand_count && isatty(STDIN_FILENO))
        return cli_refuse(
            error, "%s needs a position, a file, or - for standard input; see amazons %s --help",
            name, name);
    const char *first = cli->operand_count ? cli->operands[0] : "-";
    if (cli->operand_count > 1 && (cli->batch || !strstr(cli->command->operands, "...")))
        return cli_refuse(error,
                          "%s takes one input, not %zu; put quotes around one that has spaces",
                          cli->batch ? "--batch" : name, cli->operand_count);
    if (cli->batch)
        return cli_each_line(cli, first, handler, data, error);
    if (cli->operand_count > 1)
        return answer_sum(cli, handler, data, error);
    return answer_operand(cli, first, handler, data, error);
}
