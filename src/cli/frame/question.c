#include "src/cli/frame/question.h"

#include "src/cli/frame/frame.h"
#include "src/formats/text/move.h"
#include "src/report/escape.h"

#include <string.h>

// ---- The position

// Passes over spaces, commas and move numbers such as "27." or "27...".
static void skip_to_move(amz_text *text)
{
    amz_text_skip_any(text, " \t\n,;");
    amz_text rest = *text;
    int number;
    if (amz_text_take_number(&rest, &number) && amz_text_take(&rest, ".")) {
        amz_text_skip_any(&rest, ". \t\n");
        *text = rest;
    }
}

// The moves become the record's main line, so that a review or a conversion includes them.
static bool play_moves(const char *moves, amz_game *record, amz_position *position, size_t *ply,
                       GError **error)
{
    amz_text text = {moves, strchr(moves, '\0'), 1};
    size_t number = 1;
    for (skip_to_move(&text); text.at < text.end || number == 1; skip_to_move(&text), number++) {
        amz_sum_move move;
        bool ok = amz_take_sum_move(&text, amz_position_sum(position), &move, error);
        cgt_side mover = position->to_move;
        if (ok && !position->side_known)
            mover = amz_owner_of(&position->boards[move.board], move.move.from);
        if (!ok || !amz_position_play(position, mover, move, error)) {
            g_prefix_error(error, "--play, move %zu: ", number);
            return false;
        }
        if (position->count == 1) {
            amz_game_go_back(record, (*ply)++);
            amz_game_append(record, mover, move.move);
        }
    }
    return true;
}

amz_position *cli_position_at_ply(const cli_context *cli, const amz_game *record, size_t *ply,
                                  GError **error)
{
    size_t length = record->moves->len;
    *ply = cli->frame->ply == CLI_NOT_GIVEN ? length : (size_t)cli->frame->ply;
    if (*ply <= length)
        return amz_game_position(record, *ply);
    cli_refuse(error, "there is no ply %zu: the %s has %zu move%s", *ply, length ? "game" : "input",
               length, length == 1 ? "" : "s");
    return NULL;
}

bool cli_play_on(const cli_context *cli, amz_game *record, amz_position *position,
                 const cgt_side *side, size_t *ply, GError **error)
{
    if (side || cli->frame->side_given)
        amz_position_set_turn(position, side ? *side : cli->frame->side);
    const char *moves = cli_text(cli, "play");
    return !moves || play_moves(moves, record, position, ply, error);
}

amz_position *cli_position_in(const cli_context *cli, amz_game *record, const cgt_side *side,
                              size_t *ply, GError **error)
{
    g_autoptr(amz_position) position = cli_position_at_ply(cli, record, ply, error);
    return position && cli_play_on(cli, record, position, side, ply, error)
               ? g_steal_pointer(&position)
               : NULL;
}

// ---- The answer

bool cli_answer(cli_context *cli, cli_input_handler handler, const cli_input *input, void *data,
                GError **error)
{
    struct cli_frame *frame = cli->frame;
    // Text that was taken for a title might have been meant as more, so every report shows it.
    frame->title = input->record->passed_over ? input->record->title : NULL;
    if (frame->title && !cli->json && !cli->no_headings && !cli->command->shows_title) {
        g_autofree char *title = amz_escape_terminal(frame->title);
        printf("Title: %s\n", title);
    }
    cli_start_clock(cli);
    bool ok = handler(cli, input, data, error);
    cli_watch(cli, false);
    frame->title = NULL;
    return ok;
}

void cli_give_warning(cli_context *cli, const amz_game *record, const char *label)
{
    if (record->warning)
        cli_warn(cli, "%s%s", label, record->warning);
}

// ---- The tally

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
