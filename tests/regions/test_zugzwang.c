// The test for zugzwang, against plain minimax on whole boards.
#include "cgt/core/number.h"
#include "regions/catalogue/query.h"
#include "regions/value/zugzwang.h"
#include "tests/support/limits.h"
#include "tests/support/moves.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

// Black's moves less White's, when a side that cannot move passes.
static int plain_score(GHashTable *known, const amz_board *board, cgt_side side, bool after_pass)
{
    g_autoptr(GArray) moves = board_moves(board, side);
    if (!moves->len)
        return after_pass ? 0 : plain_score(known, board, cgt_opponent(side), true);
    g_autofree char *text = amz_board_to_string(board);
    g_autofree char *key = g_strconcat(text, amz_side_key(side), NULL);
    const int *found = g_hash_table_lookup(known, key);
    if (found)
        return *found;
    int sign = cgt_side_sign(side), best = INT_MIN;
    for (guint i = 0; i < moves->len; i++) {
        amz_board after = board_after(board, side, moves, i);
        int score = 1 + sign * plain_score(known, &after, cgt_opponent(side), false);
        best = MAX(best, score);
    }
    best *= sign;
    g_hash_table_insert(known, g_steal_pointer(&key), g_memdup2(&best, sizeof best));
    return best;
}

// Returns whether it is one.
static bool assert_plain_zugzwang(sampler *from, const amz_board *board)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    int gap =
        plain_score(known, board, AMZ_WHITE, false) - plain_score(known, board, AMZ_BLACK, false);
    amz_room room = room_from(board);
    cgt_game poor_guess = cgt_integer(from->store, g_rand_int_range(from->random, -9, 10));
    assert_int_equal(amz_room_is_zugzwang(from->evaluator, &room, exact_value(from, board)),
                     gap >= 2);
    assert_int_equal(amz_room_is_zugzwang(from->evaluator, &room, poor_guess), gap >= 2);
    return gap >= 2;
}

typedef struct {
    sampler *from;
    int zugzwangs;
} zugzwang_count;

static bool count_zugzwang(void *context, const amz_room *room, cgt_game value, GError **error)
{
    (void)value, (void)error;
    zugzwang_count *count = context;
    amz_board board;
    amz_room_to_board(room, &board);
    count->zugzwangs += assert_plain_zugzwang(count->from, &board);
    return true;
}

static void the_smallest_zugzwangs_have_size_6(void **state)
{
    sampler *from = *state;
    amz_class class = amz_default_class();
    class.max_size = 6;
    g_autoptr(amz_room_finder) search = amz_room_finder_new(&class, from->evaluator, 1);
    for (int size = 2; size <= 6; size++) {
        zugzwang_count count = {from, 0};
        assert_true(amz_find_rooms(search, &(amz_query){0}, size, count_zugzwang, &count, NULL));
        assert_int_equal(count.zugzwangs, size == 6 ? 5 : 0);
    }
}

#define FIGURE_15 "..####|...###|.#####|#..###|###x##|###o##|##.#.#|#.###."

// Most of these fall into territories, or leave a side shut in for a while. Zugzwangs are too rare
// to meet by chance, so the second half are known ones with a square or two changed.
static void zugzwangs_agree_with_plain_minimax(void **state)
{
    static const char *const KNOWN[] = {FIGURE_15, "#..#|xo#x|#..#", "#..##|o#xo#|#..#x",
                                        "#.###x|o#x##.|.#.##.|#.###o"};
    sampler *from = *state;
    for (int i = 0; i < scaled_count(200); i++) {
        amz_board board = random_room(from->random, 3 + i % 5, 1 + i % 3 / 2, 1 + i % 4 / 2);
        assert_plain_zugzwang(from, &board);
    }
    // Some seeds make a board that is very slow for plain minimax.
    g_rand_set_seed(from->random, (guint32)scaled_count(2));
    int found = 0, count = scaled_count(120);
    for (int i = 0; i < count; i++) {
        amz_board board = board_from(KNOWN[(size_t)i % G_N_ELEMENTS(KNOWN)]);
        for (int changes = i % 3; changes > 0; changes--) {
            int rank = g_rand_int_range(from->random, 0, board.height);
            int file = g_rand_int_range(from->random, 0, board.width);
            board.cells[rank][file] = ".#xo"[g_rand_int_range(from->random, 0, 4)];
        }
        found += assert_plain_zugzwang(from, &board);
    }
    assert_in_range(found, count / 4, count * 3 / 4);
}

static void a_spent_budget_proves_no_zugzwang(void **state)
{
    sampler *from = *state;
    // The shared evaluator may remember the answer.
    amz_evaluator *fresh = amz_evaluator_new(from->store);
    amz_board board = board_from(FIGURE_15);
    amz_room room = room_from(&board);
    for (int guess = -20; guess <= 20; guess++) {
        cgt_game start = cgt_integer(from->store, guess);
        cgt_scope scope = cgt_enter(cancelled(from->budget));
        assert_false(amz_room_is_zugzwang(fresh, &room, start));
        cgt_leave(scope);
        assert_true(amz_room_is_zugzwang(fresh, &room, start));
    }
    amz_evaluator_free(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_zugzwangs_have_size_6),
        cmocka_unit_test(zugzwangs_agree_with_plain_minimax),
        cmocka_unit_test(a_spent_budget_proves_no_zugzwang),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
