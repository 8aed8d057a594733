#include "src/cli/engine/uci_syntax.h"

#include "regions/board/starts.h"
#include "src/api/convert.h"
#include "src/formats/text/move.h"
#include "src/report/text/result_words.h"

#include <math.h>

// `depth N` stands for this many nodes, doubled N times.
#define NODES_AT_NO_DEPTH 2000
#define MOST_DEPTH 30

// Kept back from a clock for the GUI's own delays, in seconds.
#define OVERHEAD 0.03
#define LEAST_SECONDS 0.001

static amz_position *read_start(char **words, size_t count, GError **error)
{
    if (count == 1 && g_str_equal(*words, "startpos")) {
        amz_board board;
        amz_named_start("standard", &board);
        amz_position *position = amz_position_new((amz_sum){&board, 1});
        amz_position_set_turn(position, AMZ_WHITE);
        return position;
    }
    if (count < 2 || !g_str_equal(*words, "fen")) {
        cli_refuse(error, "position takes startpos or fen FEN, and then moves");
        return NULL;
    }
    g_autoptr(GString) fen = g_string_new(words[1]);
    for (size_t i = 2; i < count; i++)
        g_string_append_printf(fen, " %s", words[i]);
    g_autoptr(amz_game) record =
        amz_read_game(fen->str, fen->len, &(amz_read_options){.format = AMZ_FORMAT_FEN}, error);
    if (record && !record->start->side_known) {
        cli_refuse(error, "the FEN does not name the side to move");
        return NULL;
    }
    return record ? amz_game_position(record, 0) : NULL;
}

amz_position *cli_uci_position(char **words, GError **error)
{
    size_t count = 0;
    while (words[count] && !g_str_equal(words[count], "moves"))
        count++;
    g_autoptr(amz_position) position = read_start(words, count, error);
    for (char **word = words + count + (words[count] != NULL); position && *word; word++) {
        amz_text text = {*word, strchr(*word, '\0'), 1};
        amz_sum_move move = {0};
        bool is_move = amz_take_move(&text, &move.move) == 3 && text.at == text.end;
        if (!is_move)
            cli_refuse(error, "write a move as in d1d7,d7g7");
        if (!is_move || !amz_position_play(position, position->to_move, move, error)) {
            g_prefix_error(error, "move \"%.40s\": ", *word);
            return NULL;
        }
    }
    return g_steal_pointer(&position);
}

// About a third of the empty squares are left when the fighting ends, and after that moves take no
// time.
static double share_of_clock(const amz_position *position, double left, double increment,
                             double moves_to_go)
{
    int empty = amz_verdict_unknown(amz_position_sum(position), position->to_move).lead.max + 1;
    int squares = position->boards->width * position->boards->height;
    double moves = moves_to_go > 0 ? moves_to_go : MAX((empty - squares / 3) / 2, 8);
    return MIN(left / moves + increment * 0.8, (left - OVERHEAD) * 0.8);
}

cli_uci_go cli_uci_limits(char **words, const amz_position *position, GError **error)
{
    enum { BTIME, WTIME, BINC, WINC, MOVESTOGO, MOVETIME, NODES, DEPTH, COUNT };
    static const char *const names[] = {"btime",     "wtime",    "binc",  "winc",
                                        "movestogo", "movetime", "nodes", "depth"};
    double numbers[COUNT] = {0};
    bool is_given[COUNT] = {false};
    cli_uci_go go = {0};
    for (char **word = words; *word; word++) {
        size_t name = 0;
        while (name < COUNT && !g_str_equal(*word, names[name]))
            name++;
        gint64 number;
        if (g_str_equal(*word, "infinite")) {
            go.is_infinite = true;
        } else if (name < COUNT && word[1] &&
                   g_ascii_string_to_signed(word[1], 10, G_MININT64, G_MAXINT64, &number, NULL)) {
            is_given[name] = true;
            numbers[name] = (double)CLAMP(number, 0, G_MAXINT64 / 2);
            word++;
        } else if (!*error) {
            cli_refuse(error,
                       name < COUNT ? "go: %.40s takes a whole number"
                                    : "go: \"%.40s\" is not known",
                       *word);
        }
    }
    size_t side = position->to_move;
    double seconds = is_given[MOVETIME] ? numbers[MOVETIME] / 1000 : INFINITY;
    double nodes = is_given[NODES] ? numbers[NODES] : INFINITY;
    if (is_given[BTIME + side])
        seconds = MIN(seconds, share_of_clock(position, numbers[BTIME + side] / 1000,
                                              numbers[BINC + side] / 1000, numbers[MOVESTOGO]));
    if (is_given[DEPTH])
        nodes = MIN(nodes, NODES_AT_NO_DEPTH * exp2(MIN(numbers[DEPTH], MOST_DEPTH)));
    go.allowance = (cgt_allowance){isinf(seconds) ? 0 : MAX(seconds, LEAST_SECONDS),
                                   isinf(nodes) ? 0 : (uint64_t)MAX(nodes, 1)};
    return go;
}

amz_name cli_uci_move(amazons_move move)
{
    amz_name name, to = amz_square_name(amz_square_in(move.to));
    g_snprintf(name.text, sizeof name.text, "%s%s,%s%s",
               amz_square_name(amz_square_in(move.from)).text, to.text, to.text,
               amz_square_name(amz_square_in(move.arrow)).text);
    return name;
}

char *cli_uci_info(const amazons_candidate *candidates, int count, cgt_side mover, double seconds)
{
    GString *out = g_string_new(NULL);
    if (count > 0) {
        amz_range lead = {candidates->lead_min, candidates->lead_max};
        g_autofree char *result = amz_words_result(mover, lead);
        if (lead.min >= 0 || lead.max < 0)
            g_string_printf(out, "info string proved after %s: %s\n",
                            cli_uci_move(*candidates->line).text, result);
    }
    for (int i = 0; i < count; i++) {
        // A win by 0 is half a square, so that the sign always names the winner.
        g_string_append_printf(
            out, "info depth %zu multipv %d score cp %ld time %ld pv", candidates[i].line_length,
            i + 1, lround((candidates[i].estimated_lead + 0.5) * 100), lround(seconds * 1000));
        for (size_t k = 0; k < candidates[i].line_length; k++)
            g_string_append_printf(out, " %s", cli_uci_move(candidates[i].line[k]).text);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, false);
}
