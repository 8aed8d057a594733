#include "tests/support/reference.h"

#include "cgt/core/number.h"
#include "tests/support/moves.h"

amz_analyser *reference_new(int exact_limit)
{
    return amz_analyser_new(cgt_store_new(cgt_budget_new((size_t)256 << 20)),
                            &(amz_solver_options){.threads = 1, .exact_limit = exact_limit});
}

void reference_free(amz_analyser *analyser)
{
    amz_analyser parts = *analyser;
    amz_analyser_free(analyser);
    cgt_store_free(parts.store);
    cgt_budget_free(parts.budget);
}

amz_board reference_board(const char *position)
{
    amz_board board;
    assert_true(amz_board_parse(&board, position, NULL));
    return board;
}

static void scatter(GRand *random, amz_board *board, amz_cell cell, int count)
{
    while (count > 0) {
        int at = g_rand_int_range(random, 0, board->width * board->height);
        amz_square square = {(int8_t)(at % board->width), (int8_t)(at / board->width)};
        if (amz_board_at(board, square) == AMZ_BURNED) {
            amz_board_set(board, square, cell);
            count--;
        }
    }
}

amz_board reference_random_board(GRand *random, int width, int height, int empty)
{
    assert_true(empty + 4 <= width * height);
    amz_board board;
    amz_board_init(&board, width, height, AMZ_BURNED);
    scatter(random, &board, AMZ_BLACK_AMAZON, g_rand_int_range(random, 1, 3));
    scatter(random, &board, AMZ_WHITE_AMAZON, g_rand_int_range(random, 1, 3));
    scatter(random, &board, AMZ_EMPTY, empty);
    return board;
}

cgt_game reference_value(amz_analyser *analyser, amz_sum sum)
{
    cgt_game total = CGT_ZERO;
    for (size_t i = 0; i < sum.count; i++)
        total = cgt_add(analyser->store, total,
                        amz_sum_value(analyser->store, amz_evaluator_valuer(analyser->evaluator),
                                      (amz_sum){&sum.boards[i], 1}, NULL));
    assert_int_not_equal(total, CGT_NONE);
    return total;
}

cgt_game reference_mixed_value(amz_analyser *analyser, amz_mixed_sum sum)
{
    cgt_game value = sum.boards.count ? reference_value(analyser, sum.boards) : CGT_ZERO;
    for (size_t i = 0; i < sum.game_count; i++)
        value = cgt_add(analyser->store, value, sum.games[i]);
    return value;
}

int reference_lead(amz_analyser *analyser, amz_sum sum, cgt_side mover)
{
    cgt_game value = reference_value(analyser, sum);
    if (mover == AMZ_WHITE)
        value = cgt_negate(value);
    int lead = -100;
    while (!cgt_leq(analyser->store, value, cgt_integer(analyser->store, lead + 1)))
        lead++;
    return lead;
}

int reference_kept(amz_analyser *analyser, amz_sum sum, cgt_side mover, amz_sum_move move)
{
    g_autofree amz_board *after = g_memdup2(sum.boards, sum.count * sizeof *after);
    assert_true(amz_board_play(&after[move.board], mover, move.move, NULL));
    return -reference_lead(analyser, (amz_sum){after, sum.count}, cgt_opponent(mover)) - 1;
}

int reference_most_kept(amz_analyser *analyser, amz_sum sum, cgt_side mover, size_t *winning)
{
    int most = INT_MIN;
    size_t wins = 0;
    for (size_t board = 0; board < sum.count; board++) {
        g_autoptr(GArray) moves = board_moves(&sum.boards[board], mover);
        for (guint i = 0; i < moves->len; i++) {
            int kept = reference_kept(analyser, sum, mover,
                                      (amz_sum_move){board, g_array_index(moves, amz_move, i)});
            most = MAX(most, kept);
            wins += kept >= 0;
        }
    }
    if (winning)
        *winning = wins;
    return most;
}

static cgt_game value_after(amz_analyser *analyser, amz_sum sum, cgt_side mover, amz_sum_move move)
{
    g_autofree amz_board *after = amz_sum_after(sum, mover, move);
    cgt_game value = reference_value(analyser, (amz_sum){after, sum.count});
    return mover == AMZ_BLACK ? value : cgt_negate(value);
}

bool reference_is_dominated(amz_analyser *analyser, amz_sum sum, cgt_side mover, amz_sum_move move)
{
    cgt_game left = value_after(analyser, sum, mover, move);
    for (size_t board = 0; board < sum.count; board++) {
        g_autoptr(GArray) moves = board_moves(&sum.boards[board], mover);
        for (guint i = 0; i < moves->len; i++) {
            cgt_game other = value_after(analyser, sum, mover,
                                         (amz_sum_move){board, g_array_index(moves, amz_move, i)});
            if (other != left && cgt_leq(analyser->store, left, other))
                return true;
        }
    }
    return false;
}

void reference_check_verdict(amz_analyser *analyser, amz_sum sum, const amz_verdict *verdict)
{
    int lead = reference_lead(analyser, sum, verdict->to_move);
    assert_true(verdict->lead.min <= lead && lead <= verdict->lead.max);
    assert_true(verdict->has_move || verdict->lead.min < 0);
    if (verdict->has_move)
        assert_true(reference_kept(analyser, sum, verdict->to_move, verdict->move) >=
                    verdict->lead.min);
}
