// Values, verdicts, analyses and reviews, through the public headers.
#include "tests/support/library.h"

static const amazons_value *parse(void **state, const char *text)
{
    const amazons_value *value = amazons_value_parse(*state, text, NULL);
    assert_non_null(value);
    return value;
}

static void values_are_parsed_compared_and_negated(void **state)
{
    const amazons_value *hot = parse(state, "{3|1}");
    assert_ptr_equal(parse(state, "Amazons(\"x..|o..\")"), evaluate(*state, "x..|o..", NULL));
    assert_ptr_equal(amazons_value_negate(hot), parse(state, "{-1|-3}"));
    assert_int_equal(amazons_value_compare(hot, parse(state, "2 +-1"), NULL), AMAZONS_EQUAL);
    assert_int_equal(amazons_value_compare(hot, parse(state, "4"), NULL), AMAZONS_LESS);
    assert_int_equal(amazons_value_compare(hot, parse(state, "^"), NULL), AMAZONS_GREATER);
    assert_int_equal(amazons_value_compare(hot, parse(state, "2"), NULL), AMAZONS_CONFUSED);

    GError *error = NULL;
    assert_null(amazons_value_parse(*state, "{1|", &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    assert_null(amazons_value_parse(*state, "{3|1}.AtomicWeight", &error));
    assert_failed(&error, AMAZONS_ERROR_UNDEFINED);
}

static void values_are_taken_apart(void **state)
{
    size_t count = 0;
    g_autofree const amazons_value **options =
        amazons_value_options(parse(state, "+-{1,{2|0}}"), AMAZONS_BLACK, &count, NULL);
    assert_int_equal(count, 2);
    assert_text(options[0], "1");
    assert_text(options[1], "{2|0}");
    assert_null(options[2]);

    g_autofree amazons_point *wall =
        amazons_value_wall(parse(state, "{3|1}"), AMAZONS_WHITE, &count, NULL);
    assert_int_equal(count, 2);
    assert_text(wall[0].temperature, "-1");
    assert_text(wall[0].value, "0");
    assert_text(wall[1].temperature, "1");
    assert_text(wall[1].value, "2");
}

// Search alone needs many times these nodes.
static void a_sum_of_small_rooms_is_settled_by_its_values(void **state)
{
    g_autoptr(amazons_position) sum =
        position_from("x..|o.. + x..|.o. + x...|o... + .x.|o.. + x..|..o + xo..|.... + x.o|...");
    amazons_context_set_node_limit(*state, 2000000);
    amazons_verdict *verdicts[2];
    assert_true(amazons_solve_both(*state, sum, AMAZONS_PROVE_WINNER, verdicts, NULL));
    amazons_context_set_node_limit(*state, 0);
    amazons_order order =
        amazons_value_compare(amazons_evaluate(*state, sum, NULL), parse(state, "0"), NULL);
    assert_int_equal(amazons_verdict_winner(verdicts[AMAZONS_BLACK]),
                     order == AMAZONS_GREATER || order == AMAZONS_CONFUSED ? AMAZONS_BLACK
                                                                           : AMAZONS_WHITE);
    assert_int_equal(amazons_verdict_winner(verdicts[AMAZONS_WHITE]),
                     order == AMAZONS_LESS || order == AMAZONS_CONFUSED ? AMAZONS_WHITE
                                                                        : AMAZONS_BLACK);
    amazons_verdict_free(verdicts[0]);
    amazons_verdict_free(verdicts[1]);
}

// Boards of one length and several shapes share their bits, and must not share their verdicts.
static void a_repeated_probe_agrees_with_the_value(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_autoptr(amazons_position) position = amazons_position_new(1, 1, NULL, NULL);
    static const int widths[] = {2, 4, 8, 1};
    for (int i = 0; i < 600; i++) {
        uint64_t black = 1U << g_rand_int_range(random, 0, 3), white = 128U >> i % 3;
        amazons_bitboards bits = {{black}, {white}, {g_rand_int(random) & 0x18}};
        int width = widths[g_rand_int_range(random, 0, 4)];
        amazons_side mover = g_rand_boolean(random) ? AMAZONS_BLACK : AMAZONS_WHITE;
        amazons_goal goal = g_rand_boolean(random) ? AMAZONS_PROVE_WINNER : AMAZONS_PROVE_MARGIN;
        assert_true(amazons_position_set_bitboards(position, width, 8 / width, &bits, NULL));
        g_autoptr(amazons_verdict) verdict = amazons_solve(*state, position, mover, goal, NULL);

        const amazons_value *value = amazons_evaluate(*state, position, NULL);
        value = mover == AMAZONS_BLACK ? value : amazons_value_negate(value);
        int least = amazons_verdict_lead_min(verdict), most = amazons_verdict_lead_max(verdict);
        g_autofree char *low = g_strdup_printf("%d", least),
                        *high = g_strdup_printf("%d", most + 1);
        amazons_order kept = amazons_value_compare(value, parse(state, low), NULL);
        amazons_order lost = amazons_value_compare(value, parse(state, high), NULL);
        assert_true(kept == AMAZONS_GREATER || kept == AMAZONS_CONFUSED);
        assert_true(lost == AMAZONS_LESS || lost == AMAZONS_EQUAL);
        assert_true(goal == AMAZONS_PROVE_WINNER || least == most);
        amazons_move move;
        if (least >= 0)
            assert_true(amazons_verdict_get_move(verdict, &move) &&
                        amazons_position_make_move(position, mover, move, NULL));
    }
}

static void an_analysis_gives_rooms_moves_and_a_line(void **state)
{
    g_autoptr(amazons_position) position = position_from("x..#x.|o..#..");
    amazons_position_set_to_move(position, AMAZONS_BLACK);
    amazons_analysis *analysis = amazons_analyse(
        *state, position, AMAZONS_WINNING_MOVES | AMAZONS_BEST_LINE | AMAZONS_FILL_ORDERS, NULL);
    assert_false(amazons_context_forget(*state));
    assert_ptr_equal(amazons_analysis_value(analysis), parse(state, "3 +-{1,{2|0}}"));
    assert_int_equal(amazons_analysis_room_count(analysis), 2);
    amazons_room_facts room = amazons_analysis_room(analysis, 0);
    assert_text(room.value, "+-{1,{2|0}}");
    assert_text(room.temperature, "1");
    assert_true(room.value_min == -2 && room.value_max == 2);
    assert_int_equal(amazons_analysis_fill(analysis, 1, NULL, 0), 3);

    assert_null(amazons_analysis_verdict(analysis, AMAZONS_WHITE));
    g_autoptr(amazons_verdict) verdict = amazons_analysis_verdict(analysis, AMAZONS_BLACK);
    assert_int_equal(amazons_verdict_margin_min(verdict), 4);
    assert_int_equal(amazons_analysis_winning_moves(analysis, AMAZONS_BLACK, NULL, 0),
                     amazons_position_moves(position, AMAZONS_BLACK, NULL, 0));
    amazons_move line[16];
    size_t length = amazons_analysis_line(analysis, AMAZONS_BLACK, line, G_N_ELEMENTS(line));
    for (size_t i = 0; i < length; i++)
        assert_true(amazons_position_make_move(position, amazons_position_to_move(position),
                                               line[i], NULL));
    assert_int_equal(amazons_position_to_move(position), AMAZONS_WHITE);
    assert_int_equal(amazons_position_moves(position, AMAZONS_WHITE, NULL, 0), 0);
    amazons_analysis_free(analysis);
    assert_true(amazons_context_forget(*state));
}

static void moves_are_ranked_with_or_without_a_proof(void **state)
{
    GError *error = NULL;
    amazons_candidate best[2];
    g_autoptr(amazons_position) small = position_from("x...|o...");
    assert_int_equal(amazons_rank_moves(*state, small, AMAZONS_BLACK, best, 2, NULL), 2);
    assert_true(best[0].lead_min == 3 && best[0].lead_max == 3 && best[1].lead_max <= 3);
    assert_int_equal(amazons_rank_moves(*state, small, AMAZONS_NOBODY, best, 2, &error), -1);
    assert_failed(&error, AMAZONS_ERROR_INPUT);

    g_autoptr(amazons_position) opening = position_from("d1-d7/g7");
    amazons_context_set_node_limit(*state, 1);
    assert_int_equal(amazons_rank_moves(*state, opening, AMAZONS_BLACK, best, 1, NULL), 1);
    amazons_context_set_node_limit(*state, 0);
    assert_true(best->lead_min < -10 && best->lead_max > 10);
    assert_true(amazons_position_make_move(opening, AMAZONS_BLACK, *best->line, NULL));
}

static void a_review_names_the_losing_move(void **state)
{
    GError *error = NULL;
    g_autoptr(amazons_position) position = position_from("x...|o...");
    assert_null(amazons_review_game(*state, position, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);

    assert_true(amazons_position_play(position, AMAZONS_BLACK, "a2-d2/c2", NULL));
    amazons_review *review = amazons_review_game(*state, position, NULL);
    amazons_mistake mistake;
    assert_int_equal(amazons_review_mistakes(review, &mistake, 1), 1);
    assert_true(mistake.ply == 1 && mistake.side == AMAZONS_BLACK && mistake.changed_winner);
    g_autoptr(amazons_verdict) before = amazons_review_verdict(review, 0);
    assert_int_equal(amazons_verdict_winner(before), AMAZONS_BLACK);
    assert_null(amazons_review_verdict(review, 2));
    amazons_key_move key;
    assert_int_equal(amazons_review_key_moves(review, &key, 1), 1);
    assert_true(key.ply == 1 && key.is_proved && key.is_turning_point && key.estimated_cost == 8);
    assert_true(amazons_review_estimated_lead(review, 0) == 3);
    amazons_review_free(review);

    assert_true(amazons_position_play(position, AMAZONS_BLACK, "d2-d1/d2", NULL));
    assert_null(amazons_review_game(*state, position, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_parsed_compared_and_negated),
        cmocka_unit_test(values_are_taken_apart),
        cmocka_unit_test(a_sum_of_small_rooms_is_settled_by_its_values),
        cmocka_unit_test(a_repeated_probe_agrees_with_the_value),
        cmocka_unit_test(an_analysis_gives_rooms_moves_and_a_line),
        cmocka_unit_test(moves_are_ranked_with_or_without_a_proof),
        cmocka_unit_test(a_review_names_the_losing_move),
    };
    return cmocka_run_group_tests(tests, context_set_up, context_tear_down);
}
