#include "src/cli/engine/botzone.h"

#include "src/api/convert.h"
#include "src/cli/frame/lines.h"
#include "src/cli/frame/output.h"

// Botzone allows 256 MB in all.
#define MEMORY ((size_t)160 << 20)

// No game on its board has more turns.
#define MOST_TURNS 64

// A request is a whole game: a count and its lines, or JSON with a list of "requests". Once a game
// is under way it may instead be the opponent's move alone. `text` holds its first line.
static amz_position *read_request(cli_lines *lines, GString *text, const amz_position *so_far,
                                  GError **error)
{
    guint64 turns = 0;
    bool is_json = *text->str == '{';
    bool is_whole = is_json
                        ? strstr(text->str, "\"requests\"") != NULL
                        : g_ascii_string_to_unsigned(text->str, 10, 1, MOST_TURNS, &turns, NULL);
    for (guint64 moves = 0; moves + 1 < 2 * turns && cli_read_filled_line(lines); moves++)
        g_string_append_printf(text, "\n%s", lines->text->str);
    if (!is_whole && !so_far) {
        cli_refuse(error,
                   "a game starts with the number of the turn, or with JSON that has \"requests\"");
        return NULL;
    }
    if (is_json && !is_whole)
        g_string_append(g_string_prepend(text, "{\"responses\":[],\"requests\":["), "]}");
    amz_read_options options = {AMZ_FORMAT_BOTZONE, .start = is_whole ? NULL : so_far->boards};
    g_autoptr(amz_game) record = amz_read_game(text->str, text->len, &options, error);
    if (record && !is_whole &&
        (record->moves->len != 1 || amz_game_side(record, 0) != so_far->to_move)) {
        cli_refuse(error, "this is not one move of %s's", amz_side_name(so_far->to_move));
        return NULL;
    }
    return record ? amz_game_position(record, record->moves->len) : NULL;
}

// With no move, all six numbers are -1.
static void print_move(const amz_board *board, const amz_move *move, bool as_json)
{
    int n[] = {-1, -1, -1, -1, -1, -1};
    for (int i = 0; move && i < 3; i++) {
        amz_square square = i == 0 ? move->from : i == 1 ? move->to : move->arrow;
        n[2 * i] = (int)square.file;
        n[2 * i + 1] = board->height - 1 - square.rank;
    }
    printf(as_json
               ? "{\"response\":{\"x0\":%d,\"y0\":%d,\"x1\":%d,\"y1\":%d,\"x2\":%d,\"y2\":%d}}\n"
               : "%d %d %d %d %d %d\n",
           n[0], n[1], n[2], n[3], n[4], n[5]);
}

// Plays the answer in the position.
static bool answer(cli_context *cli, amz_position *position, bool as_json, GError **error)
{
    amazons_candidate best;
    cli_start_clock(cli);
    int count = amazons_rank_moves(cli->context, position, (amazons_side)position->to_move, &best,
                                   1, error);
    cli_stop_clock(cli);
    if (count < 0)
        return false;
    amz_sum_move move = count ? amz_move_in(*best.line) : (amz_sum_move){0};
    print_move(position->boards, count ? &move.move : NULL, as_json);
    if (count)
        amz_position_play(position, position->to_move, move, NULL);
    if (cli_flag(cli, "keep-running"))
        puts(">>>BOTZONE_REQUEST_KEEP_RUNNING<<<");
    return cli_flush(cli, error);
}

bool cli_speak_botzone(cli_context *cli, GError **error)
{
    cli->memory = cli->memory ? cli->memory : MEMORY;
    if (!cli_open_context(cli, error))
        return false;
    cli_stop_clock(cli);
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(amz_position) position = NULL;
    for (cli_lines lines = {stdin, .text = line}; cli_read_filled_line(&lines);) {
        g_autoptr(GString) request = g_string_new(line->str);
        g_autoptr(GError) fault = NULL;
        bool is_json = *request->str == '{';
        amz_position *next = read_request(&lines, request, position, &fault);
        if (!next) {
            cli_warn(cli, "%s", fault->message);
            continue;
        }
        amz_position_free(position);
        position = next;
        if (!answer(cli, position, is_json, error))
            return false;
    }
    return true;
}
