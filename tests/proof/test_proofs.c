// The solver's answers against canonical values, with every rule on and off.
#include "src/proof/minimax.h"
#include "src/proof/search.h"
#include "src/proof/solver.h"
#include "src/proof/threads.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#define MAX_BOARDS 3

static amz_solver *solver_without(sampler *from, unsigned rules)
{
    return amz_solver_new(from->evaluator, &(amz_solver_options){1, AMZ_NO_EXACT_LIMIT, rules});
}

static cgt_game sum_value(sampler *from, amz_sum sum)
{
    cgt_game value = CGT_ZERO;
    for (size_t i = 0; i < sum.count; i++)
        value = cgt_add(from->store, value, exact_value(from, &sum.boards[i]));
    return value;
}

static void check_verdict(sampler *from, amz_sum sum, amz_verdict verdict, int lead)
{
    if (lead < verdict.lead.min || lead > verdict.lead.max)
        fail_msg("%s, in a sum of %zu: %s leads by %d, not %d to %d",
                 amz_board_to_string(sum.boards), sum.count, amz_side_name(verdict.to_move), lead,
                 verdict.lead.min, verdict.lead.max);
    assert_true(verdict.has_move || verdict.lead.min < 0);
    if (!verdict.has_move)
        return;
    amz_board after[MAX_BOARDS];
    for (size_t i = 0; i < sum.count; i++)
        after[i] = sum.boards[i];
    assert_true(
        amz_board_play(&after[verdict.move.board], verdict.to_move, verdict.move.move, NULL));
    cgt_game value = sum_value(from, (amz_sum){after, sum.count});
    assert_true(exact_lead(from, value, verdict.to_move, false) >= verdict.lead.min);
}

static void check_sum(sampler *from, amz_solver *solver, amz_sum sum)
{
    cgt_game value = sum_value(from, sum);
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        int lead = exact_lead(from, value, side, true);
        amz_verdict winner = amz_solve_winner(solver, sum, side);
        check_verdict(from, sum, winner, lead);
        assert_true(winner.lead.min >= 0 || winner.lead.max < 0);
        amz_verdict margin = amz_solve_margin(solver, sum, side, side ? &winner : NULL);
        check_verdict(from, sum, margin, lead);
        if (margin.lead.min != margin.lead.max)
            fail_msg("%s is left open", amz_board_to_string(sum.boards));
    }
}

static amz_board random_contest(sampler *from, int least, int most)
{
    int empty = g_rand_int_range(from->random, least, most + 1);
    int amazons = g_rand_int_range(from->random, 0, 4);
    return random_room(from->random, empty, 1 + amazons % 2, 1 + amazons / 2);
}

static void solves_every_small_board(void **state)
{
    amz_solver *solver = solver_without(*state, AMZ_RULE_MINIMAX);
    for (unsigned number = 0; number < 1 << 12; number++) {
        amz_board board = numbered_board(3, 2, number);
        check_sum(*state, solver, (amz_sum){&board, 1});
    }
    amz_solver_free(solver);
}

static void solves_random_rooms(void **state)
{
    for (int i = 0; i < scaled_count(6); i++) {
        amz_solver *solver = solver_without(*state, i % 2 ? AMZ_RULE_MINIMAX : 0);
        for (int k = 0; k < 100; k++) {
            amz_board board = random_contest(*state, 4, 7);
            check_sum(*state, solver, (amz_sum){&board, 1});
        }
        amz_solver_free(solver);
    }
}

// Burning a few squares of a large room leaves several rooms on one board.
static amz_board random_rooms(sampler *from, int squares)
{
    amz_board board = random_room(from->random, squares, 3, 3);
    for (int i = 0; i < 24; i++) {
        int number = g_rand_int_range(from->random, 0, board.width * board.height);
        char *cell = &board.cells[number / board.width][number % board.width];
        if (*cell == AMZ_EMPTY)
            *cell = AMZ_BURNED;
    }
    return board;
}

static void solves_sums(void **state)
{
    sampler *from = *state;
    for (int i = 0; i < scaled_count(4); i++) {
        amz_solver *solver = solver_without(from, i % 2 ? AMZ_RULE_MINIMAX : 0);
        for (int k = 0; k < 30; k++) {
            amz_board boards[] = {random_contest(from, 3, 6), random_contest(from, 2, 6),
                                  random_room(from->random, 1 + k % 5, k % 2, 1)};
            check_sum(from, solver, (amz_sum){boards, G_N_ELEMENTS(boards)});
            amz_board board = random_rooms(from, 8);
            check_sum(from, solver, (amz_sum){&board, 1});
        }
        amz_solver_free(solver);
    }
}

// Zugzwangs, and rooms that are nearly so, from Müller and Tegos and from Lieberum.
static void solves_zugzwangs(void **state)
{
    static const char *const rooms[] = {
        "..####|...###|.#####|#..###|###x##|###o##|##.#.#|#.###.",
        "..####|...###|.#####|#..###|###xo#|###o##|##.#.#|#.###.",
        "#.#|o#x|.#.|#.#",
        "....##...|####ox###|....##.##",
        "#..|.##|#o#|x#.|.##",
        "##.#|..##|##o#|#x#.|#.##",
        ".#.#.|#x#o#|.#.#.",
    };
    amz_solver *solver = solver_without(*state, AMZ_RULE_MINIMAX);
    for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++) {
        amz_board boards[] = {board_from(rooms[i]), board_from(rooms[2 + i % 5])};
        check_sum(*state, solver, (amz_sum){boards, 1});
        check_sum(*state, solver, (amz_sum){boards, 2});
    }
    amz_solver_free(solver);
}

static uint64_t uses_of(const amz_solver *solver, unsigned rule)
{
    return amz_solver_count(solver).uses[__builtin_ctz(rule)];
}

// Each rule is switched off alone, and then random sets of them.
static void needs_no_rule(void **state)
{
    sampler *from = *state;
    for (int round = 0; round < scaled_count(128); round++) {
        unsigned off =
            round < AMZ_COUNTED_RULES ? 1u << round : g_rand_int(from->random) & AMZ_ALL_RULES;
        amz_solver *solver = solver_without(from, off);
        bool is_slow = off & AMZ_RULE_TABLE;
        for (int i = 0; i < 2; i++) {
            amz_board boards[] = {random_contest(from, 2, is_slow ? 4 : 7),
                                  random_contest(from, 1, 2)};
            check_sum(from, solver, (amz_sum){boards, 1 + (size_t)i % 2});
        }
        for (unsigned rule = 1; rule < AMZ_RULE_SOLO; rule <<= 1)
            assert_true(!(off & rule) || uses_of(solver, rule) == 0);
        amz_solver_free(solver);
    }
}

// One half of a board, and its mirror image beside it or overlapping it by a file.
static amz_board random_mirrored(sampler *from)
{
    int width = g_rand_int_range(from->random, 3, 5);
    amz_board board;
    amz_board_init(&board, width, 3, AMZ_EMPTY);
    for (const char *cell = "xo##"; *cell; cell++) {
        int rank = g_rand_int_range(from->random, 0, 3);
        int file = g_rand_int_range(from->random, 0, (width + 1) / 2);
        board.cells[rank][file] = board.cells[rank][width - 1 - file] = *cell;
    }
    return board;
}

static void searches_half_of_a_symmetrical_board(void **state)
{
    amz_solver *solver = solver_without(*state, AMZ_RULE_MINIMAX);
    for (int i = 0; i < scaled_count(60); i++) {
        amz_board board = random_mirrored(*state);
        check_sum(*state, solver, (amz_sum){&board, 1});
    }
    assert_true(uses_of(solver, AMZ_RULE_MIRROR) > 50);
    amz_solver_free(solver);
}

typedef struct {
    amz_board board;
    amz_room room;
    cgt_side mover;
    int best; // the prover's true lead
} solved;

static solved solved_for(sampler *from, amz_board board, cgt_side mover)
{
    return (solved){board, room_from(&board), mover,
                    exact_lead(from, exact_value(from, &board), AMZ_PROVER, mover == AMZ_PROVER)};
}

// The minimax alone, with every lead near the true one.
static void minimax_decides_small_fields(void **state)
{
    sampler *from = *state;
    amz_threads threads;
    amz_threads_init(&threads, from->evaluator, &(amz_solver_options){1, 0, 0});
    amz_worker *worker = amz_threads_solo(&threads, UINT64_MAX);
    int played = 0;
    for (int i = 0; i < scaled_count(600); i++) {
        solved known = solved_for(from, i % 3 ? random_contest(from, 1, 6) : random_rooms(from, 6),
                                  (cgt_side)(i % 2));
        for (int lead = known.best - 2; lead <= known.best + 2; lead++) {
            amz_claim claim = amz_claim_of(&known.room, lead);
            if (!amz_suits_minimax(worker, &claim))
                break;
            if (amz_minimax(worker, &claim, known.mover) != (lead <= known.best))
                fail_msg("%s with a lead of %d", amz_board_to_string(&known.board), lead);
            played++;
        }
    }
    assert_true(played > 2000);
    amz_threads_clear(&threads);
}

static void gives_up_only_false_claims(void **state)
{
    sampler *from = *state;
    amz_threads threads;
    amz_threads_init(&threads, from->evaluator, &(amz_solver_options){1, 0, 0});
    amz_threads_set_effort(&threads, 1000);
    for (int i = 0; i < scaled_count(6); i++) {
        amz_board board = random_room(from->random, 13, 1, 1);
        amz_room room = room_from(&board);
        int best = exact_lead(from, exact_value(from, &board), AMZ_PROVER, true);
        for (int lead = best + 1; lead >= best; lead--) {
            amz_claim claim = amz_claim_of(&room, lead);
            amz_outcome outcome = amz_prove(amz_threads_solo(&threads, UINT64_MAX), &claim,
                                            (amz_effort){AMZ_PROVER, 1000, AMZ_HOPELESS, false});
            assert_int_equal(amz_is_proof(outcome), lead == best);
        }
    }
    assert_true(amz_threads_count(&threads).uses[__builtin_ctz(AMZ_RULE_OPPOSITE)] > 0);
    amz_threads_clear(&threads);
}

// Rooms that are too large to value quickly.
static void agrees_with_itself(void **state)
{
    sampler *from = *state;
    amz_solver *full = solver_without(from, 0);
    amz_solver *plain = solver_without(from, AMZ_RULE_ZONES | AMZ_RULE_LOCAL | AMZ_RULE_OPPOSITE |
                                                 AMZ_RULE_MINIMAX);
    for (int i = 0; i < scaled_count(20); i++) {
        amz_board board = i % 2 ? random_contest(from, 11, 14) : random_rooms(from, 20);
        amz_verdict one = amz_solve_margin(full, (amz_sum){&board, 1}, AMZ_BLACK, NULL);
        amz_verdict other = amz_solve_margin(plain, (amz_sum){&board, 1}, AMZ_BLACK, NULL);
        if (one.lead.min != other.lead.max || one.lead.max != other.lead.min)
            fail_msg("two leads for %s", amz_board_to_string(&board));
    }
    unsigned tested_apart = AMZ_RULE_INVERSES | AMZ_RULE_MIRROR | AMZ_RULE_OPPOSITE;
    for (unsigned rule = 1; rule < AMZ_RULE_SOLO; rule <<= 1)
        if (!(rule & tested_apart) && !uses_of(full, rule))
            fail_msg("rule %d was never used", __builtin_ctz(rule));
    amz_solver_free(plain);
    amz_solver_free(full);
}

static void bounds_regions(void **state)
{
    sampler *from = *state;
    amz_solver *solver = solver_without(from, 0);
    for (int i = 0; i < scaled_count(200); i++) {
        amz_board board = random_room(from->random, 2 + i % 5, 1, i % 3);
        amz_cut cut;
        amz_cut_init(&cut, &board);
        cgt_game value = exact_value(from, &board);
        int min = exact_lead(from, value, AMZ_BLACK, false);
        int max = -exact_lead(from, value, AMZ_WHITE, false);
        amz_range hurried = amz_solve_region(solver, &board, &cut, 0, (uint64_t)i % 200);
        assert_true(hurried.min <= min && hurried.max >= max);
        amz_range patient = amz_solve_region(solver, &board, &cut, 0, (uint64_t)1 << 50);
        assert_true(patient.min <= min && patient.max >= max);
        assert_true(patient.min >= min - 1 && patient.max <= max + 1);
        amz_cut_clear(&cut);
    }
    amz_solver_free(solver);
}

// Burns the spare squares one after another.
static int check_spare(sampler *from, amz_room room, cgt_side mover, int lead, amz_bits spare)
{
    assert_true((spare & ~room.empty) == 0);
    int burned = 0;
    for (; spare; spare &= spare - 1) {
        if (g_rand_boolean(from->random))
            continue;
        room.empty ^= spare & -spare;
        cgt_game value = amz_room_value(from->evaluator, &room, 1);
        assert_true(exact_lead(from, value, AMZ_PROVER, mover == AMZ_PROVER) >= lead + ++burned);
    }
    return burned;
}

static void spare_squares_raise_the_lead(void **state)
{
    sampler *from = *state;
    amz_threads threads;
    amz_threads_init(&threads, from->evaluator, &(amz_solver_options){1, 0, AMZ_RULE_MINIMAX});
    int burned = 0;
    for (int i = 0; i < scaled_count(500); i++) {
        solved known = solved_for(from, i % 3 ? random_contest(from, 5, 7) : random_rooms(from, 8),
                                  (cgt_side)(i % 2));
        for (int lead = known.best - 4; lead <= known.best + 1; lead++) {
            amz_claim position = amz_claim_of(&known.room, lead);
            amz_outcome outcome = amz_prove(amz_threads_solo(&threads, 20000), &position,
                                            (amz_effort){known.mover, 1, AMZ_HOPELESS, false});
            assert_true(lead <= known.best || !amz_is_proof(outcome));
            if (amz_is_proof(outcome))
                burned += check_spare(from, known.room, known.mover, lead, outcome.spare);
        }
    }
    assert_true(burned > 1000);
    amz_threads_clear(&threads);
}

// A failure reports a cost that is worked out from its limit, and a cost of 0 would be a proof.
static void a_stopped_search_proves_nothing_false(void **state)
{
    sampler *from = *state;
    amz_threads threads;
    amz_threads_init(&threads, from->evaluator, &(amz_solver_options){1, 0, AMZ_RULE_MINIMAX});
    for (int i = 0; i < scaled_count(150); i++) {
        solved known = solved_for(from, i % 3 ? random_contest(from, 5, 7) : random_rooms(from, 8),
                                  (cgt_side)(i % 2));
        amz_claim too_much = amz_claim_of(&known.room, known.best + 1);
        for (uint64_t work = 0; work < 40; work++) {
            amz_effort query = {known.mover, (float)(work % 2), (float)(work % 3), false};
            assert_false(
                amz_is_proof(amz_prove(amz_threads_solo(&threads, work), &too_much, query)));
        }
    }
    amz_threads_clear(&threads);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solves_every_small_board),
        cmocka_unit_test(solves_random_rooms),
        cmocka_unit_test(solves_sums),
        cmocka_unit_test(solves_zugzwangs),
        cmocka_unit_test(needs_no_rule),
        cmocka_unit_test(searches_half_of_a_symmetrical_board),
        cmocka_unit_test(minimax_decides_small_fields),
        cmocka_unit_test(gives_up_only_false_claims),
        cmocka_unit_test(agrees_with_itself),
        cmocka_unit_test(bounds_regions),
        cmocka_unit_test(spare_squares_raise_the_lead),
        cmocka_unit_test(a_stopped_search_proves_nothing_false),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
