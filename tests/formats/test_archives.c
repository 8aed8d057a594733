// Files of many games.
#include "src/formats/reader.h"
#include "tests/support/run.h"

#include <string.h>

// The number of moves in each game, with ! for a bad one and ~ after one that is cut off.
static void expect_games(const char *text, const char *expected)
{
    g_autoptr(amz_reader) reader = amz_reader_new(text, strlen(text), NULL, NULL);
    assert_non_null(reader);
    g_autoptr(GString) got = g_string_new(NULL);
    while (amz_reader_has_next(reader)) {
        g_autoptr(amz_game) record = amz_reader_next(reader, NULL);
        if (record)
            g_string_append_printf(got, "%u%s ", record->moves->len, record->warning ? "~" : "");
        else
            g_string_append(got, "! ");
    }
    assert_string_equal(g_strchomp(got->str), expected);
}

static void a_bad_game_spares_the_rest(void **state)
{
    (void)state;
    expect_games("(;EV[a];W[d1-d7/g7])\n(;EV[b])\n(;EV[c];W[d1-d10/g7];B[j7-h5/e2])\n"
                 "(;EV[d];W[d1-d7/g7];B[j7-\n(;EV[e];W[d1-d7/g7];B\n(;EV[f]PB[An\n"
                 "(;EV[g];W[d1-d7/g7];B[j7-h5/e2])(;EV[h];W[d1-d7/g7])",
                 "1 0 ! 1~ 1~ ! 2 1");
    expect_games("One\n1. d1-d7/g7 j7-h5/e2\nTwo\n1. d1-d10/g7 j7-h5/e2\nThree\n1. d1-d7/g7",
                 "2 ! 1");
    expect_games("1. d1-d7/g7\nTwo\n1. d1-d7/g7 j7-h5/e2", "1 2");
    expect_games("d1-d7/g7 j7-h5/e2 a4-a6/c8\nd1-d7/g7 j7-h5/e2\n\nd1-d7/g7", "3 2 1");
    expect_games(
        "#[AM][a];\n1 d1d7(g7)\n#[AM][b];\n#[AM][c];\n1 d1d9(d10)\n#[AM][d];1 d1d7(g7) j7h5(e2)",
        "1 0 ! 2");
    expect_games("1\n2 0 2 3 5 3\n1\n2 0 2 7 5 3\n1\n-1 -1 -1 -1 -1 -1\n", "1 ! 0");
    expect_games("x.|.o\nx.|o\nx..|..o white\n", "0 ! 0");
    expect_games("2 x .\n1 . o\n  a b\n\n1 x . o\n  a b c\n", "0 0");
    expect_games("Black to move\nx.\n.o\n\nWhite to move\nx..\n..o\n", "0 0");
    expect_games("x..\n...\n..o\n\nx..\n.#.\n..o\n\n\nx.\no.\n", "0 0 0");
    expect_games("x..|..o\na2-b2/c2\nx...|...o\na2-b2/c2 d1-c1/d1\nx.|.o", "1 2 0");
    expect_games("x..\n..o\n1. a2-b2/c2\n\nx...\n...o\n1. a2-b2/c2 d1-c1/d1", "1 2");
    expect_games("1. d1-d7/g7\n\u04304-\u04306/\u04418\n1. d1-d7/g7\n\n1. d1-d7/g7", "! ! 1");
    expect_games("{version 1.3}\n[amazons] X.O {B}\nX?O {W}\n[nogo] X.O {B}\nX.O {B}\n"
                 "[amazons] X.O {B}",
                 "0 ! ! ! 0");
    expect_games("q1/1Q w\nq1/Q w\nq1/1Q b\n", "0 ! 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_game_spares_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
