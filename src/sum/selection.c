#include "src/sum/selection.h"

#include "cgt/core/number.h"
#include "cgt/thermo/thermograph.h"
#include "src/estimate/lead.h"

double amz_game_worth(cgt_store *store, cgt_game game, cgt_side side)
{
    double worth = 0;
    for (cgt_side first = CGT_LEFT; first <= CGT_RIGHT; first++)
        worth += cgt_number_to_double(store, cgt_stop_of(store, game, first)) / 2;
    return cgt_side_sign(side) * worth;
}

static bool both_can_move(const amz_board *board)
{
    return amz_can_move((amz_sum){board, 1}, AMZ_BLACK) &&
           amz_can_move((amz_sum){board, 1}, AMZ_WHITE);
}

// Boards on which both sides can move come first.
void amz_selection_init(amz_selection *selection, amz_mixed_sum sum, cgt_side to_move)
{
    GArray *boards = g_array_new(false, false, sizeof(amz_board));
    selection->indices = g_new(size_t, sum.boards.count);
    selection->rest = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < sum.boards.count; i++) {
            const amz_board *board = &sum.boards.boards[i];
            if (both_can_move(board) != (pass == 0))
                continue;
            selection->indices[boards->len] = i;
            g_array_append_vals(boards, board, 1);
            if (amz_grid_size((amz_sum){(amz_board *)boards->data, boards->len}) > AMZ_GRID_CELLS) {
                g_array_set_size(boards, boards->len - 1);
                selection->rest += cgt_side_sign(to_move) * amz_count_advantage(board);
            }
        }
    for (size_t i = 0; i < sum.game_count; i++)
        selection->rest += amz_game_worth(sum.store, sum.games[i], to_move);
    selection->boards.count = boards->len;
    selection->boards.boards = (amz_board *)g_array_free(boards, false);
    amz_grid_init(&selection->grid, selection->boards, to_move);
}

void amz_selection_clear(amz_selection *selection)
{
    g_free((void *)selection->boards.boards);
    g_free(selection->indices);
}

bool amz_move_to_grid(const amz_selection *selection, amz_sum_move move, amz_grid_move *found)
{
    for (size_t i = 0; i < selection->boards.count; i++)
        if (selection->indices[i] == move.board) {
            *found =
                amz_grid_move_of(&selection->grid, selection->boards, (amz_sum_move){i, move.move});
            return true;
        }
    return false;
}

amz_sum_move amz_move_from_grid(const amz_selection *selection, amz_grid_move move)
{
    amz_sum_move found = amz_sum_move_of(&selection->grid, selection->boards, move);
    return (amz_sum_move){selection->indices[found.board], found.move};
}
