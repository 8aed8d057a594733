// The calls that work on many things at once: expressions of values, lists of rooms, and batches,
// which run on threads of their own.
#include "tests/support/library.h"
#include "tests/support/run.h"

static void an_expression_takes_values_of_its_context(void **state)
{
    const amazons_value *arguments[] = {amazons_value_parse(*state, "{3|1}", NULL),
                                        amazons_value_parse(*state, "1/2", NULL)};
    g_autofree const amazons_value **cooled =
        amazons_calculate(*state, "a1.Cool(a2)", arguments, 2, NULL);
    assert_text(cooled[0], "{5/2|3/2}");
    assert_null(cooled[1]);
    g_autofree const amazons_value **none =
        amazons_calculate(*state, "0.LeftOptions", NULL, 0, NULL);
    assert_null(none[0]);
    g_autofree char *truth = amazons_calculate_text(*state, "a1 > a2", arguments, 2, NULL);
    assert_string_equal(truth, "true");

    GError *error = NULL;
    g_autoptr(amazons_context) other = amazons_context_new(0, 1);
    assert_null(amazons_calculate(other, "a1", arguments, 1, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    assert_null(amazons_calculate(*state, "a1 > a2", arguments, 2, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    assert_null(amazons_calculate_text(*state, "a1.AtomicWeight", arguments, 1, &error));
    assert_failed(&error, AMAZONS_ERROR_UNDEFINED);
}

// Every other call is cancelled, and now and then the context forgets. Takes over the list.
static GHashTable *read_with_stops(amazons_context *context, amazons_room_list *list,
                                   bool has_values)
{
    GHashTable *rooms = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    size_t stops = 0;
    for (size_t call = 0;; call++) {
        g_autoptr(GError) error = NULL;
        const amazons_value *value;
        amazons_context_cancel(context, call % 2);
        char *room = amazons_room_list_next(list, &value, &error);
        amazons_context_cancel(context, false);
        if (!room && !error)
            break;
        stops += error && error->code == AMAZONS_ERROR_BUDGET;
        if (!room)
            continue;
        assert_true(call % 40 || amazons_context_resize(context, (size_t)64 << 20, 1));
        assert_ptr_equal(value, has_values ? evaluate(context, room, NULL) : NULL);
        assert_true(g_hash_table_add(rooms, room));
    }
    assert_true(stops > 0);
    amazons_room_list_free(list);
    return rooms;
}

static void a_class_and_its_database_list_the_same_rooms_across_stops(void **state)
{
    char *folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "rooms.db", NULL);
    GError *error = NULL;
    assert_null(amazons_list_database(*state, path, &error));
    assert_failed(&error, AMAZONS_ERROR_FILE);
    g_autoptr(run_result) built = RUN(NULL, "db", "build", path, "--frame=3x2", "--amazons=2,1");
    assert_int_equal(built->status, 0);

    amazons_room_class class = {2, 3, 2, 1, 0, 1000};
    g_autoptr(GHashTable) listed =
        read_with_stops(*state, amazons_list_class(*state, &class, NULL), false);
    g_autoptr(GHashTable) stored =
        read_with_stops(*state, amazons_list_database(*state, path, NULL), true);
    assert_int_equal(g_hash_table_size(listed), g_hash_table_size(stored));
    g_autofree char **rooms = (char **)g_hash_table_get_keys_as_array(listed, NULL);
    for (char **room = rooms; *room; room++)
        assert_true(g_hash_table_contains(stored, *room));
    scratch_remove(folder);
}

static void cancel(const amazons_progress *progress, void *context)
{
    (void)progress;
    amazons_context_cancel(context, true);
}

static void a_batch_gives_each_verdict_in_order_and_can_be_cancelled(void **state)
{
    (void)state;
    g_autoptr(amazons_context) context = amazons_context_new((size_t)256 << 20, 3);
    static const char *const texts[] = {"x...|o... black", "x..|o.. white", "x#o black",
                                        "x..#o white", (OPEN_BOARD " black")};
    const int leads[] = {3, 1, -1, -3};
    amazons_position *positions[G_N_ELEMENTS(texts)];
    amazons_verdict *verdicts[G_N_ELEMENTS(texts)];
    const amazons_position *const *given = (void *)positions;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        positions[i] = position_from(texts[i]);
    assert_true(amazons_solve_many(context, given, 4, AMAZONS_PROVE_MARGIN, verdicts, NULL));
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(amazons_verdict_lead_min(verdicts[i]), leads[i]);
        assert_int_equal(amazons_verdict_lead_max(verdicts[i]), leads[i]);
        amazons_verdict_free(verdicts[i]);
    }

    amazons_context_set_progress(context, cancel, context);
    assert_true(amazons_solve_many(context, given + 4, 1, AMAZONS_PROVE_WINNER, verdicts, NULL));
    assert_int_equal(amazons_verdict_stopped_by(verdicts[0]), AMAZONS_CANCELLED);
    amazons_verdict_free(verdicts[0]);

    GError *error = NULL;
    amazons_position_set_to_move(positions[1], AMAZONS_NOBODY);
    assert_false(amazons_solve_many(context, given, 2, AMAZONS_PROVE_WINNER, verdicts, &error));
    assert_failed(&error, AMAZONS_ERROR_INPUT);
    assert_null(verdicts[0]);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        amazons_position_free(positions[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_CONTEXT(an_expression_takes_values_of_its_context),
        IN_CONTEXT(a_class_and_its_database_list_the_same_rooms_across_stops),
        cmocka_unit_test(a_batch_gives_each_verdict_in_order_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
