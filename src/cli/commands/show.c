#include "src/cli/commands/commands.h"

#include "src/cli/frame/output.h"
#include "src/cli/parts/verdicts.h"
#include "src/formats/writer.h"
#include "src/report/draw/bare_board.h"
#include "src/report/escape.h"
#include "src/report/text/value.h"

#include <string.h>

static void describe(GString *out, const char *label, const char *text)
{
    if (!text)
        return;
    g_autofree char *safe = amz_escape_terminal(text);
    g_string_append_printf(out, "%s: %s\n", label, safe);
}

static char *draw(const cli_input *input)
{
    const amz_game *record = input->record;
    GString *out = g_string_new(NULL);
    describe(out, "Title", record->title);
    if (!input->game) {
        describe(out, "White", record->players[AMZ_WHITE]);
        describe(out, "Black", record->players[AMZ_BLACK]);
    }
    if (input->ply)
        g_string_append_printf(
            out, "Ply %zu of %u, after %s's %s\n", input->ply, record->moves->len,
            amz_side_name(amz_game_side(record, input->ply - 1)),
            amz_move_name(g_array_index(record->moves, amz_move, input->ply - 1)).text);
    describe(out, "Comment", amz_game_comment(record, input->ply));
    g_autofree char *diagrams = amz_write_diagrams(amz_position_sum(input->position));
    g_string_append(out, diagrams);
    if (input->position->side_known)
        g_string_append_printf(out, "%s to move\n", amz_side_name(input->position->to_move));
    return g_string_free(out, false);
}

static char *write_record(const cli_input *input, bool as_sgf, GError **error)
{
    amz_game record = *input->record;
    if (!as_sgf && !amz_game_is_plain(&record, input->ply)) {
        cli_refuse(error, "the record changes the board or the turn by hand, which only SGF can "
                          "hold: use --as sgf");
        return NULL;
    }
    amz_position start = *input->position;
    if (!input->ply) {
        record.start = &start;
    } else if (input->position->to_move != amz_game_side(&record, input->ply)) {
        cli_refuse(error, "a record's moves settle who is next: leave out --to-move");
        return NULL;
    }
    return as_sgf ? amz_write_sgf(&record, input->ply) : amz_write_moves(&record, input->ply);
}

static char *write_as(const char *form, const cli_input *input, GError **error)
{
    if (strcmp(form, "position") == 0) {
        g_autofree char *position = amz_sum_to_string(amz_position_sum(input->position));
        return g_strconcat(
            position, input->position->side_known ? " " : "",
            input->position->side_known ? amz_side_key(input->position->to_move) : "", "\n", NULL);
    }
    if (input->position->count > 1) {
        cli_refuse(error, "--as %s holds one board, not a sum: use --as position", form);
        return NULL;
    }
    if (strcmp(form, "fen") != 0)
        return write_record(input, strcmp(form, "sgf") == 0, error);
    if (input->position->side_known)
        return amz_write_fen(input->position->boards, input->position->to_move, input->ply);
    cli_refuse(error, "a FEN names the side to move, and the input does not: give --to-move");
    return NULL;
}

static json_t *to_json(const cli_input *input)
{
    const amz_game *record = input->record;
    json_t *moves = json_array();
    for (size_t i = 0; i < record->moves->len; i++)
        json_array_append_new(
            moves, json_string(amz_move_name(g_array_index(record->moves, amz_move, i)).text));
    g_autofree char *position = amz_sum_to_string(amz_position_sum(input->position));
    g_autofree char *start = amz_sum_to_string(amz_position_sum(record->start));
    return json_pack("{ss ss? sI ss so ss? ss? ss?}", "position", position, "to_move",
                     input->position->side_known ? amz_side_key(input->position->to_move) : NULL,
                     "ply", (json_int_t)input->ply, "start", start, "moves", moves, "title",
                     record->title, "black", record->players[AMZ_BLACK], "white",
                     record->players[AMZ_WHITE]);
}

static bool write_picture(cli_context *cli, const cli_input *input, amz_picture_format format,
                          GError **error)
{
    const char *option = cli_picture_option(format);
    return !cli_text(cli, option) ||
           cli_write_result(cli, option,
                            amz_bare_picture(amz_position_sum(input->position), format), error);
}

static bool show(cli_context *cli, const cli_input *input, void *data, GError **error)
{
    const char *form = data;
    if (!cli_check_pictures(cli, error) || !write_picture(cli, input, AMZ_SVG, error) ||
        !write_picture(cli, input, AMZ_TIKZ, error))
        return false;
    if (!cli_wants_report(cli))
        return true;
    if (cli->json) {
        cli_print_json(cli, to_json(input));
        return true;
    }
    g_autofree char *text = form ? write_as(form, input, error) : draw(input);
    return text && cli_write_file(cli, "-", text, error);
}

static bool run(cli_context *cli, GError **error)
{
    const char *form = cli_text(cli, "as");
    if (form && cli->json)
        return cli_refuse(error, "--as cannot go with --json or --batch");
    if (form && !cli_wants_report(cli))
        return cli_refuse(error, "--as and a picture cannot share standard output");
    cli->no_headings = form || cli_wants_pictures(cli);
    return cli_each_input(cli, show, (void *)form, error);
}

const cli_command cli_show_command = {
    .name = "show",
    .operands = "INPUT",
    .summary = "draw a position, or write it in another format",
    .description =
        "Draws any input at any ply, after checking that every move is legal. With --as, "
        "writes the position as a string or a FEN, or the game up to that ply as SGF or a "
        "move list. Whatever it writes reads back as an input.\n"
        "--svg and --tikz draw the bare squares and amazons, in black, white and grey.",
    .options =
        (const cli_option[]){
            {"as", "position|fen|sgf|moves", "write this format in place of a drawing"},
            {"svg", "FILE", "write the bare board as SVG; - is standard output"},
            {"tikz", "FILE", "write the bare board as TikZ; - is standard output"},
            {0},
        },
    .examples =
        (const cli_example[]){
            {"show 'd1-d7/g7 j7-h5/e2'", "draw the board after two moves"},
            {"show game.txt --ply 40 --as fen", "the position after 40 moves, for an engine"},
            {"show 'xo.|#..' --tikz room.tex", "a room for a paper"},
            {"show games.txt --as position", "the last position of each game, ready for --batch"},
            {0},
        },
    .shared = CLI_JSON | CLI_BATCH | CLI_RECORDS,
    .shows_title = true,
    .run = run,
};
