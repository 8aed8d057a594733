// `amazons engine`, as a GUI and Botzone drive it. UCI's commands are read on a second thread.
#include "src/formats/reader.h"
#include "tests/support/run.h"

#include <string.h>

#define ENGINE(input, ...) RUN(input, "engine", "--nodes", "1000", "--threads", "1", ##__VA_ARGS__)

static size_t count_of(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return MAX(g_strv_length(pieces), 1) - 1;
}

// `game` is the moves before the last `bestmove`, in any form that is read.
static void assert_legal_after(const run_result *result, const char *game)
{
    assert_int_equal(result->status, 0);
    const char *line = g_strrstr(result->out, "bestmove ");
    assert_non_null(line);
    g_autofree char *record = g_strconcat(game, line + strlen("bestmove"), NULL);
    g_autoptr(amz_game) read = amz_read_game(record, strlen(record), NULL, NULL);
    assert_non_null(read);
    assert_int_equal(read->moves->len, count_of(record, ","));
}

static void it_introduces_itself_and_moves(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        ENGINE("uci\r\nsetoption name UCI_Variant value amazons\r\nisready\r\n"
               "setoption name MultiPV value 3\nsetoption name Hash value 64\n"
               "ucinewgame\nposition startpos moves\ngo depth 1\n"
               "position  startpos moves d1d7,d7g7\ngo nodes 500\n");
    assert_contains(result->out,
                    "option name UCI_Variant type combo default amazons var amazons\n");
    assert_contains(result->out, "uciok\nreadyok\n");
    assert_int_equal(count_of(result->out, " multipv 3 "), 2);
    assert_null(strstr(result->out, "error"));
    assert_legal_after(result, "d1d7,d7g7");
}

static void every_kind_of_limit_ends_in_one_move(void **state)
{
    (void)state;
    static const char *const inputs[] = {
        "go\n",
        "go movetime 0\n",
        "go wtime 300 btime 300 winc 0 binc 0\n",
        "go wtime -5 btime 1 movestogo 3\n",
        "go infinite\nstop\n",
        "go infinite\n",
        "go movetime 99999999\nquit\ngo\n",
        "go depth 999 nodes 1\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        g_autoptr(run_result) result = ENGINE(inputs[i]);
        assert_int_equal(count_of(result->out, "bestmove"), 1);
        assert_legal_after(result, "");
    }
}

// The second half of the input is sent only once the first has been answered.
static void it_answers_during_a_search(void **state)
{
    (void)state;
    g_autoptr(run_result) result = run_shell(
        NULL, "out=$(mktemp); { printf 'go infinite\\nisready\\n'; until grep -q readyok \"$out\" "
              "&& grep -q "
              "' pv ' \"$out\"; do sleep 0.05; done; grep -c bestmove \"$out\" >&2; echo stop; } | "
              "amazons engine --threads 2 >\"$out\"; cat \"$out\"; rm \"$out\"");
    assert_string_equal(result->err, "0\n");
    assert_legal_after(result, "");
}

static void it_plays_by_proof_and_knows_when_it_cannot_move(void **state)
{
    (void)state;
    g_autoptr(run_result) result = ENGINE("position fen q3/Q3 b - - 0 1\ngo nodes 1000000\n"
                                          "position fen q*Q1 b - - 0 1\ngo\n");
    assert_contains(result->out, "info string proved after a2b1,b1b2: Black wins by 3\n");
    assert_contains(result->out, " score cp 350 ");
    assert_contains(result->out, "bestmove a2b1,b1b2\nbestmove (none)\n");
}

static void a_bad_command_gets_a_message_and_ends_nothing(void **state)
{
    (void)state;
    static const char *const commands[] = {
        "hello",
        "\033[2J\xff",
        "position",
        "position fen",
        "position fen 9/9/x y",
        "position startpos moves d1d10,d10d9",
        "position startpos moves d1d7",
        "position startpos moves d1d7,d7g7x",
        "setoption",
        "setoption name Threads value 0",
        "setoption name UCI_Variant value chess",
        "setoption name Colour value red",
        "go movetime",
        "go nodes many",
        "go sideways",
    };
    g_autoptr(GString) input = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(input, "%s\nposition startpos\n", commands[i]);
    g_autoptr(run_result) result = ENGINE(g_string_append(input, "go\n")->str);
    assert_int_equal(count_of(result->out, "info string error: "), G_N_ELEMENTS(commands));
    assert_null(strchr(result->out, '\033'));
    assert_legal_after(result, "");

    g_autoptr(run_result) refused = ENGINE("position startpos moves a1a2,a2a3\ngo\n");
    assert_contains(refused->out, "bestmove (none)\n");
}

static void assert_botzone_game(const char *request, const char *answer, guint moves)
{
    g_autofree char *text = g_strconcat(request, answer, NULL);
    g_autoptr(amz_game) game = amz_read_game(text, strlen(text), NULL, NULL);
    assert_non_null(game);
    assert_int_equal(game->moves->len, moves);
}

static void it_answers_botzone_in_the_form_that_it_was_asked(void **state)
{
    (void)state;
    static const char *const requests[] = {"1\n-1 -1 -1 -1 -1 -1\n", "1\r\n2 0 2 5 4 3\r\n",
                                           ("{\"requests\":[{\"x0\":2,\"y0\":0,\"x1\":2,\"y1\":5,"
                                            "\"x2\":4,\"y2\":3}],\"responses\":[]}\n")};
    for (guint i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(run_result) result = ENGINE(requests[i], "--protocol", "botzone");
        assert_int_equal(count_of(result->out, "\n"), 1);
        assert_int_equal(*result->out == '{', i == 2);
        assert_botzone_game(requests[i], result->out, i ? 2 : 1);
    }
}

static void a_bot_that_keeps_running_gets_only_the_next_move(void **state)
{
    (void)state;
    // No good opening blocks this move of White's into her corner.
    g_autoptr(run_result) result =
        ENGINE("7 7 7 7 7 7\n1\n-1 -1 -1 -1 -1 -1\nnonsense\n0 5 0 7 0 6\n", "--protocol",
               "botzone", "--keep-running");
    g_auto(GStrv) answers = g_strsplit(result->out, ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<\n", -1);
    assert_int_equal(g_strv_length(answers), 3);
    assert_int_equal(count_of(result->err, "amazons: "), 2);
    g_autofree char *game =
        g_strconcat("2\n-1 -1 -1 -1 -1 -1\n", answers[0], "0 5 0 7 0 6\n", NULL);
    assert_botzone_game(game, answers[1], 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_introduces_itself_and_moves),
        cmocka_unit_test(every_kind_of_limit_ends_in_one_move),
        cmocka_unit_test(it_answers_during_a_search),
        cmocka_unit_test(it_plays_by_proof_and_knows_when_it_cannot_move),
        cmocka_unit_test(a_bad_command_gets_a_message_and_ends_nothing),
        cmocka_unit_test(it_answers_botzone_in_the_form_that_it_was_asked),
        cmocka_unit_test(a_bot_that_keeps_running_gets_only_the_next_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
