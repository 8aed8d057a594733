// From operands to the questions that a command answers.
#include "src/cli/frame/batch.h"
#include "src/cli/frame/frame.h"
#include "src/cli/frame/question.h"
#include "src/report/escape.h"

#include <string.h>
#include <unistd.h>

// ---- A file of many games

static void print_heading(const cli_context *cli, size_t number, const amz_game *record)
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
static bool each_game(cli_context *cli, amz_reader *reader, amz_game *record, GError *failure,
                      cli_input_handler handler, void *data, GError **error)
{
    cli_tally tally = {.unit = "game"};
    cli->frame->many = true;
    for (size_t number = 1;; number++) {
        cli->frame->game_number = number;
        cli_input input = {.record = record, .game = number};
        g_autoptr(amz_position) position =
            record ? cli_position_in(cli, record, NULL, &input.ply, &failure) : NULL;
        input.position = position;
        if (position) {
            g_autofree char *label = g_strdup_printf("game %zu: ", number);
            print_heading(cli, number, record);
            cli_give_warning(cli, record, label);
            cli_answer(cli, handler, &input, data, &failure);
        }
        amz_game_free(record);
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
static amz_game *chosen_game(const cli_context *cli, amz_reader *reader, GError **error)
{
    for (int seen = 1; seen < cli->frame->game; seen++) {
        amz_game_free(amz_reader_next(reader, NULL));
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

// The one game of an operand. `label`, which the caller frees, is what messages about it start
// with.
static amz_game *read_term(cli_context *cli, const char *operand, char **label, GError **error)
{
    g_autoptr(amz_reader) reader = cli_open_source(cli, operand, label, error);
    if (!reader)
        return NULL;
    g_autoptr(amz_game) record = chosen_game(cli, reader, error);
    if (record && holds_many(cli, reader)) {
        cli_refuse(error, "there are several games: choose one with --game N");
        g_clear_pointer(&record, amz_game_free);
    }
    if (record)
        cli_give_warning(cli, record, *label);
    else
        g_prefix_error(error, "%s", *label);
    return g_steal_pointer(&record);
}

amz_position *cli_read_position(cli_context *cli, const char *operand, GError **error)
{
    g_autofree char *label = NULL;
    g_autoptr(amz_game) record = read_term(cli, operand, &label, error);
    if (!record)
        return NULL;
    if (record->passed_over)
        cli_warn(cli, "%sthe title is \"%s\"", label, record->title);
    size_t ply;
    amz_position *position = cli_position_at_ply(cli, record, &ply, error);
    if (!position)
        g_prefix_error(error, "%s", label);
    return position;
}

// The operands' positions side by side. It has a side to move if those that name one agree.
static amz_game *read_sum(cli_context *cli, GError **error)
{
    g_autoptr(amz_game) sum = NULL;
    g_autoptr(GString) titles = g_string_new(NULL);
    bool named[2] = {false, false};
    for (char **operand = cli->operands; *operand; operand++) {
        size_t ply;
        g_autofree char *label = NULL;
        g_autoptr(amz_game) record = read_term(cli, *operand, &label, error);
        g_autoptr(amz_position) term =
            record ? cli_position_at_ply(cli, record, &ply, error) : NULL;
        if (record && !term)
            g_prefix_error(error, "%s", label);
        if (!term || (sum && !amz_position_add(sum->start, amz_position_sum(term), error)))
            return NULL;
        if (!sum)
            sum = amz_game_new(amz_position_sum(term));
        named[term->to_move] |= term->side_known;
        if (record->passed_over)
            g_string_append_printf(titles, "%s%s", titles->len ? " + " : "", record->title);
    }
    if (sum && named[AMZ_BLACK] != named[AMZ_WHITE])
        amz_position_set_turn(sum->start, named[AMZ_WHITE] ? AMZ_WHITE : AMZ_BLACK);
    if (sum && titles->len) {
        sum->passed_over = true;
        sum->title = g_strdup(titles->str);
    }
    return g_steal_pointer(&sum);
}

static bool answer_sum(cli_context *cli, cli_input_handler handler, void *data, GError **error)
{
    g_autoptr(amz_game) sum = read_sum(cli, error);
    g_autoptr(amz_position) position = sum ? amz_game_position(sum, 0) : NULL;
    cli_input input = {position, .record = sum};
    return position && cli_play_on(cli, sum, position, NULL, &input.ply, error) &&
           cli_answer(cli, handler, &input, data, error);
}

static bool answer_operand(cli_context *cli, const char *operand, cli_input_handler handler,
                           void *data, GError **error)
{
    g_autofree char *label = NULL;
    g_autoptr(amz_reader) reader = cli_open_source(cli, operand, &label, error);
    if (!reader)
        return false;
    GError *failure = NULL;
    g_autoptr(amz_game) record = chosen_game(cli, reader, &failure);
    if (holds_many(cli, reader))
        return each_game(cli, reader, g_steal_pointer(&record), failure, handler, data, error);

    cli_input input = {.record = record};
    g_autoptr(amz_position) position =
        record ? cli_position_in(cli, record, NULL, &input.ply, &failure) : NULL;
    input.position = position;
    if (!position) {
        g_propagate_prefixed_error(error, failure, "%s", label);
        return false;
    }
    cli_give_warning(cli, record, label);
    return cli_answer(cli, handler, &input, data, error);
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
