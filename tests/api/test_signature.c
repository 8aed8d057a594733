// How much work some questions take on one thread. A change that should leave the searches alone
// must leave these counts alone. After one that means to alter them, put in the new counts.
#include "src/api/objects.h"
#include "tests/support/library.h"

static const struct {
    const char *position;
    bool wants_value; // or else the margin
    uint64_t positions_visited, rooms_valued;
} SIGNATURE[] = {
    {"x....|o....", true, 0, 1604},
    {"x..o|....|o#.x", true, 0, 34018},
    {".xx.|x..x|o..o|.oo. white", false, 224, 0},
    {"x...#.o|..#....|.o..#x. black", false, 47719, 0},
    {"x..|o.. + x..|.o. + x...|o... + .x.|o.. + x..|..o white", false, 1045, 331},
    {"..##.x|o#..#.|.#x#..|..#.o#|#..#.. white", false, 2372, 0},
};

static void the_work_done_is_unchanged(void **state)
{
    (void)state;
    int changed = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNATURE); i++) {
        g_autoptr(amazons_context) context = amazons_context_new((size_t)256 << 20, 1);
        g_autoptr(amazons_position) position = position_from(SIGNATURE[i].position);
        if (SIGNATURE[i].wants_value) {
            // Without a limit on nodes, the methods' turns would be measured by the clock.
            amazons_context_set_node_limit(context, 1000000000);
            amazons_evaluate(context, position, NULL);
        } else {
            amazons_verdict_free(amazons_solve(
                context, position, amazons_position_to_move(position), AMAZONS_PROVE_MARGIN, NULL));
        }
        uint64_t visited = amz_solver_count(context->analyser->solver).nodes;
        uint64_t valued = amz_evaluator_rooms_valued(context->analyser->evaluator);
        if (visited == SIGNATURE[i].positions_visited && valued == SIGNATURE[i].rooms_valued)
            continue;
        print_error("%s now takes %" G_GUINT64_FORMAT ", %" G_GUINT64_FORMAT "\n",
                    SIGNATURE[i].position, visited, valued);
        changed++;
    }
    assert_int_equal(changed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_work_done_is_unchanged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
