// What an SGF record holds besides its moves: variations, properties and character sets.
#include "src/formats/reader.h"
#include "src/formats/writer.h"
#include "tests/support/run.h"

#include <string.h>

static void sgf_keeps_its_variations_and_properties(void **state)
{
    (void)state;
    const char *text =
        "(;RE[B+1]DT[2024-01-02]GM[18]SZ[3:2]AB[aa]AW[cb]GN[\u202E\033a]"
        ";C[first]B[aabaca](;W[cbbbab]TR[aa][ba];B[baaaba])(;AA[ab];W[cbbbcb]C[or]))";
    const char *head = "(;FF[4]GM[18]CA[UTF-8]SZ[3:2]AB[aa]AW[cb]PL[B]RE[B+1]DT[2024-01-02]GN[a]\n"
                       ";B[aabaca]C[first]";
    const char *tails[] = {")\n", "\n(;W[cbbbab]TR[aa][ba])\n(;AA[ab];W[cbbbcb]C[or]))\n",
                           "\n(;W[cbbbab]TR[aa][ba];B[baaaba])\n(;AA[ab];W[cbbbcb]C[or]))\n"};
    g_autoptr(amz_game) record = amz_read_game(text, strlen(text), NULL, NULL);
    assert_non_null(record);
    for (size_t i = 0; i < G_N_ELEMENTS(tails); i++) {
        g_autofree char *written = amz_write_sgf(record, i + 1);
        g_autofree char *expected = g_strconcat(head, tails[i], NULL);
        assert_string_equal(written, expected);
    }
}

static void each_game_has_its_own_character_set(void **state)
{
    (void)state;
    const char *text = "(;PB[\xE9]CA[ISO-8859-1]GM[18])(;PB[\x94\x5C]CA[Shift_JIS]GM[18])"
                       "(;GM[18]CA[UTF-8]PB[\uFF21])";
    const char *names[] = {"\u00E9", "\u80FD", "\uFF21"};
    g_autoptr(amz_reader) reader = amz_reader_new(text, strlen(text), NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(amz_game) record = amz_reader_next(reader, NULL);
        assert_string_equal(record ? record->players[AMZ_BLACK] : "refused", names[i]);
    }
}

static void a_comment_declares_no_character_set(void **state)
{
    (void)state;
    const char *texts[] = {"(;GM[18]PB[\u00E9]C[see CA[d])", "(;GM[18]PB[\u00E9]C[\\] CA\\[d])"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(amz_game) record = amz_read_game(texts[i], strlen(texts[i]), NULL, NULL);
        assert_non_null(record);
        g_autofree char *written = amz_write_sgf(record, 0);
        g_autoptr(amz_game) again = amz_read_game(written, strlen(written), NULL, NULL);
        assert_string_equal(again ? again->players[AMZ_BLACK] : "refused", "\u00E9");
    }
}

static void names_and_comments_are_kept(void **state)
{
    (void)state;
    const char *text =
        "(;GM[18]EV[Final]PB[a\\]b]PW[\xFF]C[start];W[djddgd]C[so\\\nlid];B[jdhfei])";
    g_autoptr(amz_game) record = amz_read_game(text, strlen(text), NULL, NULL);
    assert_non_null(record);
    assert_string_equal(record->title, "Final");
    assert_string_equal(record->players[AMZ_BLACK], "a]b");
    assert_string_equal(record->players[AMZ_WHITE], "\uFFFD");
    assert_string_equal(amz_game_comment(record, 0), "start");
    assert_string_equal(amz_game_comment(record, 1), "solid");
    assert_null(amz_game_comment(record, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sgf_keeps_its_variations_and_properties),
        cmocka_unit_test(each_game_has_its_own_character_set),
        cmocka_unit_test(a_comment_declares_no_character_set),
        cmocka_unit_test(names_and_comments_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
