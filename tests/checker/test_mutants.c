// Alters one lemma of a sound certificate at a time. Whatever amazons-check still accepts must be
// true by canonical values.
#include "tests/support/certificates.h"
#include "tests/support/samples.h"

#include <stdlib.h>

// Of a lemma's spare squares, for trying every set of them.
#define MOST_SPARE 5

// A lemma's first line has these words.
enum { KIND, NUMBER, POSITION, LEAD };

typedef struct {
    sampler *from;
    amz_board board;
    int accepted, refuted;
} trial;

// The prover is Black.
static bool is_true(trial *test, const char *position, int lead)
{
    amz_board board;
    amz_board_init(&board, test->board.width, test->board.height, AMZ_BURNED);
    amz_square spare[MOST_SPARE];
    int spare_count = 0;
    for (int square = 0; *position; square++) {
        char *letter;
        square += (int)strtol(position, &letter, 10);
        amz_square at = {(int8_t)(square % board.width), (int8_t)(square / board.width)};
        amz_board_set(&board, at,
                      *letter == 'p'   ? AMZ_BLACK_AMAZON
                      : *letter == 'd' ? AMZ_WHITE_AMAZON
                                       : AMZ_EMPTY);
        if (*letter == ',' && spare_count < MOST_SPARE)
            spare[spare_count++] = at;
        position = letter + 1;
    }
    for (unsigned set = 0; set < 1u << spare_count; set++) {
        for (int i = 0; i < spare_count; i++)
            amz_board_set(&board, spare[i], set >> i & 1 ? AMZ_BURNED : AMZ_EMPTY);
        if (exact_lead(test->from, exact_value(test->from, &board), AMZ_BLACK, false) <
            lead + __builtin_popcount(set))
            return false;
    }
    return true;
}

// Claims more: a greater lead, one more spare square, or another content for a square.
static void alter_statement(GRand *random, char **words)
{
    char *position = words[POSITION];
    char *letter = position + g_rand_int_range(random, 0, (int)strlen(position));
    if (g_ascii_isdigit(*letter) || g_rand_int_range(random, 0, 3) == 0) {
        char *lead = words[LEAD];
        words[LEAD] = g_strdup_printf("%ld", strtol(lead, NULL, 10) + 1);
        g_free(lead);
    } else {
        *letter = (char)(*letter == '.' ? ',' : ".pd"[g_rand_int_range(random, 0, 3)]);
    }
}

// `before` holds the earlier lemmas, and `lines` runs from this one's first to the file's end.
static void try_mutant(trial *test, const char *before, char **lines)
{
    GRand *random = test->from->random;
    g_auto(GStrv) words = g_strsplit(*lines, " ", -1);
    alter_statement(random, words);
    g_autofree char *first = g_strjoinv(" ", words), *boards = amz_board_to_string(&test->board);
    g_autoptr(GString) text = g_string_new(before);
    g_string_append_printf(text, "%s\n", first);
    // A line that would fail may be the very one that a faulty checker does not miss.
    int dropped = g_rand_int_range(random, -3, 4);
    for (int i = 1; lines[i][0] == ' '; i++)
        if (i != dropped)
            g_string_append_printf(text, "%s\n", lines[i]);
    g_string_append_printf(text, "claim %s black white -99\nend\n", boards);

    g_autoptr(run_result) result = run_checker(text->str);
    bool holds = is_true(test, words[POSITION], (int)strtol(words[LEAD], NULL, 10));
    if (result->status != 1 && (result->status != 0 || !holds))
        fail_msg("status %d for:\n%s", result->status, text->str);
    test->accepted += result->status == 0;
    test->refuted += !holds;
}

static void try_mutants(trial *test, const char *certificate, int count)
{
    g_auto(GStrv) lines = g_strsplit(certificate, "\n", -1);
    g_autoptr(GArray) starts = g_array_new(false, false, sizeof(int));
    for (int i = 0; lines[i]; i++)
        if (g_str_has_prefix(lines[i], "replies") || g_str_has_prefix(lines[i], "sum"))
            g_array_append_val(starts, i);
    for (int k = 0; k < count && starts->len; k++) {
        int start =
            g_array_index(starts, int, g_rand_int_range(test->from->random, 0, (int)starts->len));
        g_autoptr(GString) before = g_string_new(NULL);
        for (int i = 0; i < start; i++)
            g_string_append_printf(before, "%s\n", lines[i]);
        try_mutant(test, before->str, lines + start);
    }
}

static void test_no_false_lemma_passes(void **state)
{
    trial test = {.from = *state};
    amz_solver *solver =
        amz_solver_new(test.from->evaluator, &(amz_solver_options){1, AMZ_NO_EXACT_LIMIT, 0});
    for (int i = 0; i < scaled_count(40); i++) {
        test.board = random_room(test.from->random, 4 + i % 5, 1 + i % 3 / 2, 1 + i % 4 / 3);
        g_autofree char *certificate =
            certificate_of(solver, test.from->budget, (amz_sum){&test.board, 1}, (cgt_side)(i % 2));
        try_mutants(&test, certificate, 10);
    }
    amz_solver_free(solver);
    assert_true(test.accepted >= 10);
    assert_true(test.refuted >= 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_no_false_lemma_passes)};
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
