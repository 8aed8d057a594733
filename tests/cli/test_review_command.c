// The story that `amazons review` tells, in each of its forms, and over an archive.
#include "src/formats/reader.h"
#include "tests/support/run.h"

#include <string.h>

#define STRIP "SZ[4:2]AB[aa]AW[ab]PL[B]"

// Black throws a proved win. Then Black plays the best move and resigns. Then two others play.
static const char ARCHIVE[] = "(;GM[18]" STRIP "PB[Zoë]PW[\033Second];B[aadaca])\n"
                              "(;GM[18]" STRIP "PB[ZOË]PW[Second]RE[W+R];B[aabbba])\n"
                              "(;GM[18]" STRIP "PB[Third]PW[Second];B[aabbba])\n";

static char *unwrapped(const char *text)
{
    g_autoptr(GRegex) gaps = g_regex_new("\\s+", 0, 0, NULL);
    return g_regex_replace_literal(gaps, text, -1, 0, " ", 0, NULL);
}

static void every_form_names_the_same_turning_point(void **state)
{
    (void)state;
    static const char *const forms[] = {"--exact-limit=99", "--as=sgf", "--html=-"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(run_result) result = RUN(ARCHIVE, "review", "--game=1", forms[i]);
        g_autofree char *text = unwrapped(result->out);
        assert_contains(text, "Turning point, proved: ");
        assert_contains(text, " (ply 1), after which Black was behind for good.");
        assert_contains(text, "This lets White shut the door on ");
    }
    g_autoptr(run_result) result = RUN(ARCHIVE, "review", "--game=1", "--json");
    assert_contains(result->out, "\"black\":\"Zoë\"");
    assert_contains(result->out,
                    "\"turning_point\":{\"ply\":1,\"side\":\"black\",\"move\":\"a2-d2/c2\","
                    "\"better\":\"a2-b1/b2\",\"proved\":true,");
}

static void the_annotated_game_reads_back_with_its_variation(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(ARCHIVE, "review", "--game=1", "--as=sgf");
    g_autoptr(amz_game) game = amz_read_game(result->out, strlen(result->out), NULL, NULL);
    assert_non_null(game);
    assert_int_equal(game->moves->len, 1);
    const amz_node *played = game->root->child;
    assert_string_equal(amz_node_property(played, "BM"), "2");
    assert_string_equal(amz_move_name(played->move).text, "a2-d2/c2");
    assert_string_equal(amz_move_name(played->sibling->move).text, "a2-b1/b2");
}

// Both sides fill their own corridors, while the room at the top waits.
static void a_missed_fight_is_told_once(void **state)
{
    (void)state;
    static const char start[] = "x...###|o...###|#######|x......|#######|o......";
    static const char moves[] = "a3-b3/a3 a1-b1/a1 b3-c3/b3 b1-c1/b1 c3-d3/c3";
    g_autoptr(run_result) result = RUN(NULL, "review", "--start", start, moves, "--json");
    json_auto_t *review = run_json(result, 0);
    assert_int_equal(json_array_size(json_object_get(review, "mistakes")), 5);
    assert_int_equal(json_array_size(json_object_get(review, "key_moves")), 1);
    assert_contains(result->out, "\"turning_point\":{\"ply\":5,");
    assert_contains(result->out, "\"repeated_at\":[1,2,3,4]");

    g_autoptr(run_result) text = RUN(NULL, "review", "--start", start, moves);
    g_autofree char *words = unwrapped(text->out);
    assert_contains(words, "The same fight was missed at plies 1, 2, 3 and 4.");
    assert_null(strstr(words, "Other proved mistakes"));
}

static void each_kind_of_door_is_a_reason(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"x....|#####|o....", "a3-c3/d3",
         "This wastes 1 square of Black's own in room A: its mean goes from 4 to 2."},
        {"o.x.....", "c1-h1/g1",
         "This opens the door to 4 squares that Black had to herself in room A"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(run_result) result =
            RUN(NULL, "review", "--start", cases[i][0], cases[i][1], "--json");
        assert_contains(result->out, cases[i][2]);
    }
}

static void an_estimated_slip_is_labelled(void **state)
{
    (void)state;
    // Black's move shuts her own amazon into a corner.
    g_autoptr(run_result) result =
        RUN(NULL, "review", "--start=6x6", "b1-b4/d4 f5-f6/f5", "--nodes=3000", "--json");
    json_auto_t *review = run_json(result, 0);
    assert_int_equal(json_array_size(json_object_get(review, "mistakes")), 0);
    assert_int_equal(json_array_size(json_object_get(review, "verdicts")), 3);
    json_t *keys = json_object_get(review, "key_moves");
    json_t *key = json_array_get(keys, json_array_size(keys) - 1);
    assert_int_equal(json_integer_value(json_object_get(key, "ply")), 2);
    assert_true(json_is_false(json_object_get(key, "proved")));
    assert_true(json_is_null(json_object_get(key, "cost_min")));
}

static void a_player_gets_rows_and_a_summary(void **state)
{
    (void)state;
    g_autoptr(run_result) result = RUN(ARCHIVE, "review", "--player", "zoë");
    g_autofree char *text = unwrapped(result->out);
    assert_contains(text, " 1 Black lost 1 ply 1, proved 8.0 threw a proved win ");
    assert_contains(text,
                    " 2 Black lost 1 none 0.0 resigned a proved win Second zoë won 0 of 2 games.");
    assert_contains(text, "Wins thrown away: 1 proved");
    assert_contains(text, "Won games resigned: 1 proved");
    assert_null(strchr(text, '\033'));

    g_autoptr(run_result) json = RUN(ARCHIVE, "review", "--player", "Second", "--json");
    json_auto_t *last = run_json(json, 1);
    assert_int_equal(json_integer_value(json_object_get(last, "game")), 3);
    assert_contains(json->out, "{\"summary\":{\"name\":\"Second\",\"games\":2,\"wins\":1,");

    g_autoptr(run_result) nobody = RUN(ARCHIVE, "review", "--player", "Fourth");
    assert_refused(nobody, "a player named \"Fourth\"");
}

static void puzzles_keep_their_answers_apart(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "review", "--start", "...x|o..#", "d2-c2/d2", "--puzzles", "-");
    const char *puzzles = strstr(result->out, "Puzzle 1: ");
    assert_non_null(puzzles);
    assert_true(strstr(puzzles, "Answers") < strchr(puzzles, '/'));
    g_autoptr(run_result) clash =
        RUN(NULL, "review", "examples/game.txt", "--puzzles", "examples/game.txt");
    assert_refused(clash, "is an input");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_names_the_same_turning_point),
        cmocka_unit_test(the_annotated_game_reads_back_with_its_variation),
        cmocka_unit_test(a_missed_fight_is_told_once),
        cmocka_unit_test(each_kind_of_door_is_a_reason),
        cmocka_unit_test(an_estimated_slip_is_labelled),
        cmocka_unit_test(a_player_gets_rows_and_a_summary),
        cmocka_unit_test(puzzles_keep_their_answers_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
