// Records, their trees, and the reports and views that the public interface makes of them.
#include "src/api/objects.h"
#include "tests/support/library.h"
#include "tests/support/run.h"
#include "tests/support/samples.h"

#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(amazons_record, amazons_record_free)

static amazons_record *record_from(const char *text)
{
    amazons_record *record = amazons_record_read(text, strlen(text), NULL);
    assert_non_null(record);
    return record;
}

// Takes over the text.
static json_t *parsed(char *text)
{
    json_t *json = json_loads(text, 0, NULL);
    assert_non_null(json);
    g_free(text);
    return json;
}

static void assert_position_at(const amazons_record *record, size_t number, const char *expected)
{
    g_autoptr(amazons_position) position = amazons_record_position(record, number, NULL);
    assert_position(position, expected);
}

static void an_archive_goes_on_past_a_bad_game(void **state)
{
    (void)state;
    const char *text =
        "(;GM[18]EV[Cup]PB[B];W[djddgd]C[fine])(;GM[18];W[aaaaaa])(;GM[18]SZ[2:1]AB[aa])";
    amazons_archive *archive = amazons_archive_read(text, strlen(text), NULL, NULL);
    GError *error = NULL;
    g_autoptr(amazons_record) first = amazons_archive_next(archive, NULL);
    assert_null(amazons_archive_next(archive, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    g_autoptr(amazons_record) third = amazons_archive_next(archive, NULL);
    assert_false(amazons_archive_has_next(archive));
    assert_null(amazons_archive_next(archive, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    amazons_archive_free(archive);

    assert_string_equal(amazons_record_title(first), "Cup");
    assert_string_equal(amazons_record_player(first, AMAZONS_BLACK), "B");
    assert_null(amazons_record_player(first, AMAZONS_NOBODY));
    assert_string_equal(amazons_record_comment(first, 1), "fine");
    assert_null(amazons_record_comment(first, 2));
    assert_int_equal(amazons_record_moves(first, NULL, 0), 1);
    assert_position_at(third, 0, "x.");
}

static void a_set_up_belongs_to_the_move_before_it_unless_it_opens_a_variation(void **state)
{
    (void)state;
    g_autoptr(amazons_record) record =
        record_from("(;GM[18]SZ[5:1]AB[aa]AW[ea];B[aabaaa];C[note](;AE[aa];W[eadaea])(;AA[ca]))");
    assert_position_at(record, 1, ".x..o");
    assert_position_at(record, 2, ".x.o#");
    assert_position_at(record, 3, "#x#.o");
    assert_null(amazons_record_position(record, 4, NULL));
    size_t number = 3;
    assert_true(amazons_record_promote(record, &number, NULL));
    assert_int_equal(number, 1);
    assert_position_at(record, 1, "#x#.o");
}

static void the_first_move_of_a_bare_position_names_the_side(void **state)
{
    (void)state;
    g_autoptr(amazons_record) record = record_from("x..|o..");
    size_t number = 0;
    assert_false(amazons_record_play(record, &number, "b1-c1/b1", NULL));
    assert_true(amazons_record_play(record, &number, "a1-b1/c1", NULL));
    assert_false(amazons_record_play(record, &number, "b1-a1/b1", NULL));
    g_autoptr(amazons_position) start = amazons_record_position(record, 0, NULL);
    assert_int_equal(amazons_position_to_move(start), AMAZONS_WHITE);
}

static void a_sum_is_one_board_in_sgf(void **state)
{
    static const char *const sums[] = {"x.o + x..|o.. white", "x. + .o|.. + x|.|o + x.o. + o.|.x"};
    for (size_t i = 0; i < G_N_ELEMENTS(sums); i++) {
        g_autoptr(amazons_record) record = record_from(sums[i]);
        g_autofree char *sgf = amazons_record_to_sgf(record, NULL);
        assert_ptr_equal(evaluate(*state, sgf, NULL), evaluate(*state, sums[i], NULL));
    }
    g_autoptr(amazons_position) large = amazons_position_new(30, 30, NULL, NULL);
    amazons_position_add(large, large, NULL);
    g_autoptr(amazons_record) record = amazons_record_new(large);
    GError *error = NULL;
    assert_null(amazons_record_to_sgf(record, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
}

static void change_at_random(amazons_record *record, size_t *number, GRand *random)
{
    g_autoptr(amazons_position) position = amazons_record_position(record, *number, NULL);
    amazons_side side = amazons_position_to_move(position);
    amazons_move moves[200];
    size_t count = amazons_position_moves(position, side, moves, G_N_ELEMENTS(moves));
    int kind = g_rand_int_range(random, 0, 12);
    if (kind == 0) {
        assert_true(amazons_record_promote(record, number, NULL));
        assert_true(*number <= amazons_record_moves(record, NULL, 0));
    } else if (kind == 1 || !count) {
        assert_int_equal(amazons_record_remove(record, number, NULL),
                         amazons_position_undo(position));
    } else {
        amazons_move move = moves[g_rand_int_range(random, 0, (int)MIN(count, 200))];
        g_autofree char *name = amazons_move_to_string(position, move);
        assert_true(amazons_record_play(record, number, name, NULL));
        amazons_position_make_move(position, side, move, NULL);
    }
    g_autofree char *expected = amazons_position_to_string(position);
    assert_position_at(record, *number, expected);
}

static void assert_same_letters(amazons_context *context, const amazons_record *record,
                                size_t number, json_t *outlines)
{
    g_autoptr(amazons_position) position = amazons_record_position(record, number, NULL);
    amazons_analysis *analysis = amazons_analyse(context, position, AMAZONS_LASTING_LETTERS, NULL);
    json_auto_t *view = parsed(amazons_analysis_view(analysis));
    json_t *rooms = json_object_get(view, "rooms");
    amazons_analysis_free(analysis);
    assert_int_equal(json_array_size(rooms), json_array_size(outlines));
    for (size_t i = 0; i < json_array_size(rooms); i++)
        assert_true(json_equal(json_object_get(json_array_get(rooms, i), "letter"),
                               json_object_get(json_array_get(outlines, i), "letter")));
}

// The page keeps only the SGF and the number, so both must survive the trip.
static void a_changed_tree_keeps_its_numbers_and_letters_through_sgf(void **state)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_autoptr(amazons_record) record = record_from("x.#..o|..x#..|o#...# black");
    amazons_context_set_node_limit(*state, 1000);
    size_t number = 0;
    for (int step = 0; step < scaled_count(150); step++) {
        change_at_random(record, &number, random);
        g_autofree char *sgf = amazons_record_to_sgf(record, NULL);
        g_autoptr(amazons_record) copy = record_from(sgf);
        json_auto_t *view = parsed(amazons_record_view(record, NULL));
        json_auto_t *again = parsed(amazons_record_view(copy, NULL));
        assert_true(json_equal(view, again));
        json_t *positions = json_object_get(view, "positions");
        assert_same_letters(*state, copy, number,
                            json_object_get(json_array_get(positions, number), "rooms"));
        if (step % 7 == 0)
            number = (size_t)g_rand_int_range(random, 0, (int)json_array_size(positions));
    }
}

static void the_largest_part_of_a_room_keeps_its_letter(void **state)
{
    g_autoptr(amazons_position) position = position_from("\"x.....o\" black\na1-b1/c1");
    amazons_analysis *analysis = amazons_analyse(*state, position, AMAZONS_LASTING_LETTERS, NULL);
    g_autofree char *text = amazons_analysis_to_text(analysis);
    amazons_analysis_free(analysis);
    assert_contains(text, "B B   A A A A");
}

// Takes over the report.
static void assert_as_command(char *report, const char *ending, const char *const *words)
{
    g_autoptr(run_result) result = run_amazons(NULL, words);
    g_autofree char *whole = g_strconcat(report, ending, NULL);
    assert_string_equal(whole, result->out);
    g_free(report);
}

#define AS_COMMAND(report, ending, ...)                                                            \
    assert_as_command(report, ending, (const char *const[]){__VA_ARGS__, NULL})

static void reports_are_those_of_the_command(void **state)
{
    const char *room = "x#.|o..", *game = "A title\n\nx...|o... black\na2-d2/c2";
    g_autoptr(amazons_position) position = position_from(room);
    g_autoptr(amazons_record) record = record_from(game);
    AS_COMMAND(amazons_position_to_diagram(position), "", "show", room);
    AS_COMMAND(amazons_position_draw(position, AMAZONS_TIKZ), "", "show", room, "--tikz=-");

    amazons_analysis *analysis = amazons_analyse(*state, position, 0, NULL);
    AS_COMMAND(amazons_analysis_to_text(analysis), "", "analyse", room, "--candidates=0");
    AS_COMMAND(amazons_analysis_to_json(analysis), "\n", "analyse", room, "--candidates=0",
               "--json");
    AS_COMMAND(amazons_analysis_draw(analysis, AMAZONS_SVG), "", "analyse", room, "--candidates=0",
               "--svg=-");
    amazons_analysis_free(analysis);

    const amazons_value *value = amazons_value_parse(*state, "{5|3||1/2}", NULL);
    AS_COMMAND(amazons_value_to_latex(value, NULL), "\n", "eval", "--latex", "{5|3||1/2}");
    size_t lengths[2];
    amazons_point *walls[] = {amazons_value_wall(value, AMAZONS_BLACK, &lengths[0], NULL),
                              amazons_value_wall(value, AMAZONS_WHITE, &lengths[1], NULL)};
    AS_COMMAND(amazons_walls_draw(walls, lengths, AMAZONS_SVG), "", "thermo", "{5|3||1/2}",
               "--svg=-");
    g_free(walls[0]);
    g_free(walls[1]);

    amazons_review *review = amazons_review_record(*state, record, NULL);
    g_autofree char *text = amazons_review_to_text(review, record),
                    *json = amazons_review_to_json(review, record);
    assert_contains(text, "A title\nTurning point, proved: 1.a2-d2/c2");
    assert_contains(json, "\"turning_point\":{\"ply\":1,");
    amazons_review_free(review);
}

static bool is_final(const amazons_analysis *analysis)
{
    json_auto_t *view = parsed(amazons_analysis_view(analysis));
    return json_is_true(json_object_get(view, "is_final"));
}

// The time can run out just after a room is valued, and the page stops asking once a view is final.
static void a_view_that_lacks_a_thermograph_or_a_fill_is_not_final(void **state)
{
    g_autoptr(amazons_position) position = position_from("x..#x.#x|o..#..## black");
    for (size_t room = 0; room < 2; room++) {
        amazons_analysis *analysis = amazons_analyse(*state, position, AMAZONS_FILL_ORDERS, NULL);
        amz_survey_room *rooms = analysis->facts->survey.rooms;
        assert_true(is_final(analysis));
        if (rooms[room].contested)
            amz_room_facts_clear(&rooms[room].facts);
        else
            g_clear_pointer(&rooms[room].fill, g_array_unref);
        assert_false(is_final(analysis));
        amazons_analysis_free(analysis);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archive_goes_on_past_a_bad_game),
        cmocka_unit_test(a_set_up_belongs_to_the_move_before_it_unless_it_opens_a_variation),
        cmocka_unit_test(the_first_move_of_a_bare_position_names_the_side),
        IN_CONTEXT(a_sum_is_one_board_in_sgf),
        IN_CONTEXT(a_changed_tree_keeps_its_numbers_and_letters_through_sgf),
        IN_CONTEXT(the_largest_part_of_a_room_keeps_its_letter),
        IN_CONTEXT(reports_are_those_of_the_command),
        IN_CONTEXT(a_view_that_lacks_a_thermograph_or_a_fill_is_not_final),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
