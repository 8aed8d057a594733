// The evaluator against plain play on whole boards, with no cutting, symmetry or half moves.
#include "cgt/core/list.h"
#include "cgt/core/number.h"
#include "cgt/notation/write.h"
#include "tests/support/limits.h"
#include "tests/support/moves.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#define MEBIBYTE ((size_t)1 << 20)

static cgt_game plain_value(cgt_store *store, GHashTable *known, const amz_board *board)
{
    g_autofree char *text = amz_board_to_string(board);
    cgt_game value = GPOINTER_TO_UINT(g_hash_table_lookup(known, text));
    if (value)
        return value;
    cgt_buffer options[2];
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        g_autoptr(GArray) moves = board_moves(board, side);
        cgt_buffer_init(&options[side]);
        for (guint i = 0; i < moves->len; i++) {
            amz_board after = board_after(board, side, moves, i);
            cgt_buffer_push(&options[side], plain_value(store, known, &after));
        }
    }
    value = cgt_make(store, options[0].games, options[0].count, options[1].games, options[1].count);
    cgt_buffer_clear(&options[0]);
    cgt_buffer_clear(&options[1]);
    g_hash_table_insert(known, g_steal_pointer(&text), GUINT_TO_POINTER(value));
    return value;
}

static void assert_plain_value(sampler *from, const amz_board *board)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    assert_int_equal(exact_value(from, board), plain_value(from->store, known, board));
}

// Minimax with no game theory in it. Black has `spare` free moves, or White has -spare.
static bool mover_wins(const amz_board *board, cgt_side side, int spare)
{
    int sign = cgt_side_sign(side);
    if (spare * sign > 0 && !mover_wins(board, cgt_opponent(side), spare - sign))
        return true;
    g_autoptr(GArray) moves = board_moves(board, side);
    for (guint i = 0; i < moves->len; i++) {
        amz_board after = board_after(board, side, moves, i);
        if (!mover_wins(&after, cgt_opponent(side), spare))
            return true;
    }
    return false;
}

static void values_predict_minimax(void **state)
{
    sampler *from = *state;
    for (int i = 0; i < scaled_count(150); i++) {
        amz_board board = random_room(from->random, 1 + i % 5, 1 + i % 2, 1 + i % 3 / 2);
        cgt_game value = exact_value(from, &board);
        for (int spare = -2; spare <= 2; spare++) {
            cgt_game balance = cgt_integer(from->store, -spare);
            assert_int_equal(mover_wins(&board, AMZ_BLACK, spare),
                             !cgt_leq(from->store, value, balance));
            assert_int_equal(mover_wins(&board, AMZ_WHITE, spare),
                             !cgt_leq(from->store, balance, value));
        }
    }
}

static void every_3x2_board_has_its_plain_value(void **state)
{
    sampler *from = *state;
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (unsigned number = 0; number < 4096; number++) {
        amz_board board = numbered_board(3, 2, number);
        assert_int_equal(exact_value(from, &board), plain_value(from->store, known, &board));
    }
}

static void random_rooms_have_their_plain_values(void **state)
{
    sampler *from = *state;
    for (int i = 0; i < scaled_count(60); i++) {
        amz_board board = random_room(from->random, 4 + i % 4, 1 + i % 3 / 2, 1 + i % 5 / 4);
        assert_plain_value(from, &board);
    }
}

// Shapes hold 64 squares, and keys are longer past 32. Most squares here hold amazons.
static void crowded_rooms_have_their_plain_values(void **state)
{
    static const int SIZES[][2] = {{8, 4}, {11, 3}, {8, 8}, {13, 5}, {10, 10}, {40, 2}, {1, 40}};
    sampler *from = *state;
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(SIZES); i++) {
        int width = SIZES[i / 2][0], height = SIZES[i / 2][1];
        amz_board board;
        amz_board_init(&board, width, height, AMZ_BLACK_AMAZON);
        for (int square = 0; square < width * height; square++)
            if (g_rand_boolean(from->random))
                board.cells[square / width][square % width] = AMZ_WHITE_AMAZON;
        for (int hole = 0; hole < 3; hole++) {
            int square = g_rand_int_range(from->random, 0, width * height);
            board.cells[square / width][square % width] = AMZ_EMPTY;
        }
        assert_plain_value(from, &board);
    }
}

typedef struct {
    cgt_budget *budget;
    cgt_store *store;
    amz_evaluator *evaluator;
} fresh;

static fresh fresh_new(size_t memory_limit)
{
    cgt_budget *budget = cgt_budget_new(memory_limit);
    cgt_store *store = cgt_store_new(budget);
    return (fresh){budget, store, amz_evaluator_new(store)};
}

static void fresh_free(fresh self)
{
    amz_evaluator_free(self.evaluator);
    cgt_store_free(self.store);
    assert_int_equal(cgt_budget_memory_used(self.budget), 0);
    cgt_budget_free(self.budget);
}

typedef struct {
    amz_evaluator *evaluator;
    int threads;
} team;

static cgt_game value_as_team(void *context, const amz_room *room)
{
    const team *workers = context;
    return amz_room_value(workers->evaluator, room, workers->threads);
}

static cgt_game board_value(amz_evaluator *evaluator, const amz_board *board, int threads,
                            GError **error)
{
    return amz_sum_value(amz_evaluator_store(evaluator),
                         (amz_valuer){value_as_team, &(team){evaluator, threads}},
                         (amz_sum){board, 1}, error);
}

static char *value_text(fresh self, const char *position, int threads)
{
    amz_board board = board_from(position);
    cgt_game value = board_value(self.evaluator, &board, threads, NULL);
    assert_int_not_equal(value, CGT_NONE);
    return cgt_write_shared(self.store, value, CGT_ASCII);
}

static char *fresh_value_text(const char *position, int threads)
{
    fresh self = fresh_new(0);
    char *text = value_text(self, position, threads);
    fresh_free(self);
    return text;
}

static void threads_do_not_change_values(void **state)
{
    (void)state;
    static const char *const POSITIONS[] = {"x.....|o.....", "x...|....|...o", "x.o.|....|o#.x"};
    for (size_t i = 0; i < G_N_ELEMENTS(POSITIONS); i++) {
        g_autofree char *alone = fresh_value_text(POSITIONS[i], 1);
        for (int threads = 2; threads <= 5; threads += 3) {
            g_autofree char *together = fresh_value_text(POSITIONS[i], threads);
            assert_string_equal(together, alone);
        }
    }
}

static void a_room_is_valued_once_however_it_lies(void **state)
{
    (void)state;
    static const char *const IMAGES[] = {"..o|x.#|#..", "#..|x.#|..o", "o..|#.x|..#", ".x#|...|o#.",
                                         "####|#..x|#o.#|##.."};
    fresh self = fresh_new(0);
    uint64_t first = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(IMAGES); i++) {
        g_free(value_text(self, IMAGES[i], 1));
        first = i ? first : amz_evaluator_rooms_valued(self.evaluator);
        assert_int_equal(amz_evaluator_rooms_valued(self.evaluator), first);
    }
    assert_true(first > 0);
    fresh_free(self);
}

static void the_memory_limit_stops_a_large_room(void **state)
{
    (void)state;
    fresh self = fresh_new(4 * MEBIBYTE);
    amz_board board = board_from("x....|.....|.....|.....|....o");
    g_autoptr(GError) error = NULL;
    assert_int_equal(board_value(self.evaluator, &board, 2, &error), CGT_NONE);
    assert_true(g_error_matches(error, CGT_ERROR, CGT_ERROR_BUDGET));
    assert_non_null(strstr(error->message, "memory"));
    assert_true(cgt_budget_memory_used(self.budget) < 8 * MEBIBYTE);
    fresh_free(self);
}

typedef struct {
    atomic_bool blown;
    _Atomic int rooms_left;
} fuse;

static cgt_game burn_fuse(void *context, const amz_room *room)
{
    (void)room;
    fuse *lit = context;
    if (--lit->rooms_left == 0)
        lit->blown = true;
    return CGT_NONE;
}

static void work_that_is_stopped_goes_on_to_the_same_value(void **state)
{
    (void)state;
    const char *position = "x...|....|...o";
    amz_board board = board_from(position);
    fresh self = fresh_new(0);
    fuse lit = {false, 0};
    amz_evaluator_set_source(self.evaluator, burn_fuse, &lit);
    int stops = -1;
    cgt_limit limit = cgt_no_limit(self.budget);
    limit.cancelled = &lit.blown;
    for (cgt_game value = CGT_NONE; value == CGT_NONE; stops++) {
        lit.rooms_left = 3000;
        lit.blown = false;
        cgt_scope scope = cgt_enter(limit);
        value = board_value(self.evaluator, &board, 2, NULL);
        cgt_leave(scope);
    }
    assert_true(stops > 2);
    g_autofree char *resumed = value_text(self, position, 1);
    g_autofree char *unbroken = fresh_value_text(position, 1);
    assert_string_equal(resumed, unbroken);
    fresh_free(self);
}

static void a_room_past_the_size_limit_is_refused(void **state)
{
    amz_board board;
    amz_board_init(&board, 11, 11, AMZ_EMPTY);
    board.cells[0][0] = AMZ_BLACK_AMAZON;
    g_autoptr(GError) error = NULL;
    assert_int_equal(board_value(((sampler *)*state)->evaluator, &board, 1, &error), CGT_NONE);
    assert_true(g_error_matches(error, CGT_ERROR, CGT_ERROR_INPUT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_predict_minimax),
        cmocka_unit_test(every_3x2_board_has_its_plain_value),
        cmocka_unit_test(random_rooms_have_their_plain_values),
        cmocka_unit_test(crowded_rooms_have_their_plain_values),
        cmocka_unit_test(threads_do_not_change_values),
        cmocka_unit_test(a_room_is_valued_once_however_it_lies),
        cmocka_unit_test(the_memory_limit_stops_a_large_room),
        cmocka_unit_test(work_that_is_stopped_goes_on_to_the_same_value),
        cmocka_unit_test(a_room_past_the_size_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
