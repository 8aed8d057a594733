// Inputs of every kind, through the command that only draws them.
#include "tests/support/run.h"

#include <string.h>

#define THREE_GAMES "(;EV[a]PW[\033[2JAnn];W[d1-d7/g7])\n(;EV[b];W[d1-d10/g7])\n(;EV[c])\n"

static void expect_output(const char *input, const char *script, const char *expected)
{
    g_autoptr(run_result) result = run_shell(input, script);
    assert_string_equal(result->err, "");
    assert_string_equal(result->out, expected);
    assert_int_equal(result->status, 0);
}

static void expect_refusal(const char *input, const char *script, const char *part)
{
    g_autoptr(run_result) result = run_shell(input, script);
    assert_refused(result, part);
}

static void draws_and_converts(void **state)
{
    (void)state;
    expect_output(NULL, "amazons show 'x.#|..o' --to-move=White",
                  "2 x . #\n1 . . o\n  a b c\nWhite to move\n");
    expect_output("x.#|..o black", "amazons show - --as fen", "q1*/2Q b - - 0 1\n");
    expect_output("x.#|..o", "amazons show --as sgf",
                  "(;FF[4]GM[18]CA[UTF-8]SZ[3:2]AB[aa]AW[cb]AA[ca])\n");
    expect_output(NULL, "amazons show a2b2c2c1b1a1 --start 'x..|..o' --ply 1 --as position",
                  ".x#|..o white\n");
    expect_refusal(NULL, "amazons show 'x.#|..o' --as fen", "--to-move");
}

static void the_examples_agree(void **state)
{
    (void)state;
    g_autoptr(run_result) diagram =
        RUN(NULL, "show", "examples/endgame.txt", "--to-move", "white", "--as", "position");
    assert_contains(diagram->out, "|");
    expect_output(NULL,
                  "amazons show examples/game.txt --ply 52 --as sgf | amazons show - --as position",
                  diagram->out);
}

static void one_bad_game_spares_the_rest(void **state)
{
    (void)state;
    g_autoptr(run_result) json = RUN(THREE_GAMES, "show", "--json", "-");
    assert_int_equal(json->status, 2);
    assert_contains(json->err, "1 of 3 games");
    for (size_t i = 0; i < 3; i++) {
        json_t *line = run_json(json, i);
        assert_int_equal(json_integer_value(json_object_get(line, "game")), i + 1);
        assert_non_null(json_object_get(line, i == 1 ? "error" : "position"));
        json_decref(line);
    }
    g_autoptr(run_result) text = RUN(THREE_GAMES, "show", "-");
    assert_contains(text->out, "Game 1: \uFFFD[2JAnn (White)");
    assert_contains(text->err, "game 2: line 2: move 1");
    assert_contains(text->out, "Game 3\n");
    assert_null(strchr(text->out, '\033'));
}

static void picks_a_game_and_a_ply(void **state)
{
    (void)state;
    expect_output(THREE_GAMES, "amazons show - --game 1 --as moves", "1. d1-d7/g7\n");
    expect_refusal(THREE_GAMES, "amazons show - --game 2", "ends on Black's amazon");
    expect_refusal(THREE_GAMES, "amazons show - --game 4", "the input has 3");
    expect_refusal(THREE_GAMES, "amazons show - --game 1 --ply 2", "has 1 move");
    expect_refusal(THREE_GAMES, "amazons show - --format botzone", "no line of six numbers");
}

static void a_batch_keeps_its_order(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN("\uFEFF# rooms\r\nx.|.o\tBlack\r\n\r\nx?|.o\r\n\"x.o\",\"white\"\rq1/1Q w", "show",
            "--batch", "-");
    assert_int_equal(result->status, 2);
    const char *sides[] = {"black", NULL, "white", "white"};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        json_t *line = run_json(result, i);
        if (sides[i])
            assert_string_equal(json_string_value(json_object_get(line, "to_move")), sides[i]);
        else
            assert_contains(json_string_value(json_object_get(line, "error")), "line 4: square 2");
        json_decref(line);
    }
}

static void a_sum_reads_back_everywhere(void **state)
{
    (void)state;
    static const char *const scripts[] = {
        "amazons value --json 'x..|o.. + x.'",
        "amazons value --json x. 'x..|o.. + .'",
        "echo 'x..|o.. + x. white' | amazons value --batch -",
        "amazons show 'x..|o.. + x.' | amazons value --json -",
        "amazons show 'x..|o.. + x.' --as position | amazons analyse --json -",
        "amazons thermo --json --overlay 'x..|o.. + x.'",
        "amazons eval --json 'Amazons(\"x..|o.. + x.\")'",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autoptr(run_result) result = run_shell(NULL, scripts[i]);
        assert_contains(result->out, "\"value\":\"{2,{3|1}|0,+-1}\"");
    }
    expect_refusal(NULL, "amazons show 'x. + .o' --as sgf", "not a sum");
    expect_refusal(NULL, "amazons show a1-b1/a1 --start 'x. + .o'", "more than one board");
}

static void every_report_shows_what_was_passed_over(void **state)
{
    (void)state;
    static const char *const commands[] = {"show -",   "value -",   "solve -",    "thermo -",
                                           "review -", "analyse -", "solve - x.", "analyse x. -"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(commands); i++) {
        g_autofree char *script =
            g_strconcat("amazons ", commands[i / 2], i % 2 ? " --json" : "", NULL);
        g_autoptr(run_result) result = run_shell("Above\nx..|..o\na2-b2/c2\nBelow\n", script);
        assert_int_equal(result->status, 0);
        assert_contains(result->out, "Above / Below");
        assert_null(strstr(strstr(result->out, "Above") + 1, "Above"));
    }
}

static void a_game_changed_by_hand_is_not_taken_for_plain_play(void **state)
{
    (void)state;
    const char *game = "(;GM[18]SZ[3:2]AB[aa]AW[cb];B[aabaca];PL[B];B[baaaba])";
    expect_output(game, "amazons show - --as position", "x##|..o white\n");
    expect_refusal(game, "amazons show - --as moves", "only SGF can hold");
    expect_refusal(game, "amazons review -", "by hand");
    g_autoptr(run_result) half = RUN("(;GM[18];W[djddgd];B[jdhf])", "show", "-");
    assert_contains(half->err, "move 2 has no arrow yet");
}

static void names_what_it_cannot_read(void **state)
{
    (void)state;
    g_autoptr(run_result) columns = RUN("x.|.o\tblack\twhite\n", "show", "--batch", "-");
    assert_contains(columns->out, "line 1 names two sides");
    expect_refusal(NULL, "amazons show games/a1-b2-c3.txt", "no such file");
    expect_refusal(NULL, "amazons show nothing", "is not a file");
    expect_refusal(NULL, "amazons show examples", "Is a directory");
    expect_refusal(NULL, "amazons show -", "is empty");
    expect_refusal(NULL, "amazons show x.o black", "one input");
    expect_refusal(NULL, "head -c 104857601 /dev/zero | amazons show -", "limit of 100 MB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_and_converts),
        cmocka_unit_test(the_examples_agree),
        cmocka_unit_test(one_bad_game_spares_the_rest),
        cmocka_unit_test(picks_a_game_and_a_ply),
        cmocka_unit_test(a_batch_keeps_its_order),
        cmocka_unit_test(names_what_it_cannot_read),
        cmocka_unit_test(a_sum_reads_back_everywhere),
        cmocka_unit_test(every_report_shows_what_was_passed_over),
        cmocka_unit_test(a_game_changed_by_hand_is_not_taken_for_plain_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
