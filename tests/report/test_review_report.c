// What `amazons review` tells its user, in the text, the picture and the page.
#include "src/report/review/review_words.h"
#include "src/report/text/words.h"
#include "tests/support/limits.h"
#include "tests/support/reference.h"
#include "tests/support/run.h"

#include <string.h>

// a2-b1/c1 keeps the margin too, and is the first that a search for a similar move finds.
static void the_better_move_is_not_dominated(void **state)
{
    (void)state;
    g_autoptr(run_result) result =
        RUN(NULL, "review", "--start", "x#.#|...o", "a2-b1/a2", "--json");
    assert_contains(result->out, "\"move\":\"a2-b1/a2\",\"better\":\"a2-b1/c2\"");
}

static void the_page_values_rooms_in_the_time_given(void **state)
{
    (void)state;
    static const char *const commands[] = {"review", "analyse"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(run_result) result = RUN(NULL, commands[i], "--start", "x......|......o",
                                           "a2-b2/c2", "--time", "3600", "--html", "-");
        assert_contains(result->out, "\"size\":12,\"kind\":\"exact\"");
        assert_null(strstr(result->out, "not valued in"));
    }
}

// The room is past the size limit, so no time is enough.
static void a_review_that_judged_nothing_says_so(void **state)
{
    (void)state;
    g_autoptr(GString) start = g_string_new("x..........o");
    for (int rank = 1; rank < 12; rank++)
        g_string_append(start, "|............");
    static const char *const outputs[] = {"--time=5", "--html=-", "--svg=-"};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autoptr(run_result) result =
            RUN(NULL, "review", "--start", start->str, "a12-b12/a12", "--nodes=2000", outputs[i]);
        assert_contains(result->out, "No move could be judged by proof.");
    }
}

static void no_mistake_is_claimed_only_for_the_moves_judged(void **state)
{
    (void)state;
    static const struct {
        size_t winners_from, margins_from;
        const char *words;
    } cases[] = {
        {0, 0, "No mistake was made."},
        {4, 4, "No mistake was made after ply 4. Earlier moves are judged only by estimates."},
        {0, 6, "No mistake was made after ply 6. No move changed the winner after ply 0."},
        {4, 10,
         "No move changed the winner after ply 4. Earlier moves are judged only by estimates."},
        {4, 11,
         "No move changed the winner after ply 4. Earlier moves are judged only by estimates."},
        {10, 10, "No move could be judged by proof."},
        {11, 11, "No move could be judged by proof."},
    };
    g_autoptr(GArray) none = g_array_new(false, false, sizeof(amz_mistake));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        amz_review review = {.length = 10,
                             .winners_from = cases[i].winners_from,
                             .margins_from = cases[i].margins_from,
                             .mistakes = none};
        g_autofree char *words = amz_words_other_mistakes(&review);
        assert_string_equal(words, cases[i].words);
    }
}

static void check_note(amz_analyser *analyser, cgt_limit limit, const char *expected)
{
    amz_board board = reference_board("x...|...o");
    amz_survey survey;
    amz_survey_init(&survey, analyser, (amz_sum){&board, 1});
    amz_survey_value(&survey, analyser, limit, 6);
    g_auto(GStrv) row =
        amz_words_room(survey.rooms, &(amz_report_context){.thermometer = analyser->thermometer});
    g_auto(GStrv) notes = g_strsplit(row[AMZ_COLUMN_NOTES], ";", 2);
    assert_string_equal(notes[0], expected);
    amz_survey_clear(&survey);
}

static void a_note_names_what_ran_out(void **state)
{
    (void)state;
    amz_analyser *analyser = reference_new(AMZ_NO_EXACT_LIMIT);
    cgt_limit no_memory = cgt_no_limit(analyser->budget);
    no_memory.memory = 1;
    check_note(analyser, out_of_time(analyser->budget), "not valued in the time");
    check_note(analyser, cancelled(analyser->budget), "not valued: interrupted");
    check_note(analyser, no_memory, "not valued in the memory");
    reference_free(analyser);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_better_move_is_not_dominated),
        cmocka_unit_test(the_page_values_rooms_in_the_time_given),
        cmocka_unit_test(a_review_that_judged_nothing_says_so),
        cmocka_unit_test(no_mistake_is_claimed_only_for_the_moves_judged),
        cmocka_unit_test(a_note_names_what_ran_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
