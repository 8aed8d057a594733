#include "regions/board/position.h"

amz_position *amz_position_new(amz_sum sum)
{
    amz_position *position = g_new(amz_position, 1);
    *position = (amz_position){.boards = g_memdup2(sum.boards, sum.count * sizeof *sum.boards),
                               .count = sum.count,
                               .history = g_array_new(false, false, sizeof(amz_turn))};
    return position;
}

amz_position *amz_position_copy(const amz_position *position)
{
    amz_position *copy = amz_position_new(amz_position_sum(position));
    copy->side_known = position->side_known;
    copy->to_move = position->to_move;
    g_array_append_vals(copy->history, position->history->data, position->history->len);
    return copy;
}

void amz_position_free(amz_position *position)
{
    if (!position)
        return;
    g_array_unref(position->history);
    g_free(position->boards);
    g_free(position);
}

bool amz_position_add(amz_position *position, amz_sum more, GError **error)
{
    if (position->count + more.count > AMZ_MAX_BOARDS) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "a sum has at most %d boards",
                    AMZ_MAX_BOARDS);
        return false;
    }
    // A position may be added to itself.
    g_autofree amz_board *added = g_memdup2(more.boards, more.count * sizeof *added);
    position->boards = g_renew(amz_board, position->boards, position->count + more.count);
    memcpy(position->boards + position->count, added, more.count * sizeof *added);
    position->count += more.count;
    return true;
}

bool amz_position_play(amz_position *position, cgt_side side, amz_sum_move move, GError **error)
{
    if (move.board >= position->count) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "there is no board %zu", move.board + 1);
        return false;
    }
    if (!amz_board_play(&position->boards[move.board], side, move.move, error))
        return false;
    amz_turn turn = {move, side, position->side_known, position->to_move};
    g_array_append_val(position->history, turn);
    amz_position_set_turn(position, cgt_opponent(side));
    return true;
}

bool amz_position_undo(amz_position *position)
{
    GArray *history = position->history;
    if (!history->len)
        return false;
    amz_turn turn = g_array_index(history, amz_turn, history->len - 1);
    g_array_set_size(history, history->len - 1);
    amz_board *board = &position->boards[turn.move.board];
    amz_board_set(board, turn.move.move.arrow, AMZ_EMPTY);
    amz_board_set(board, turn.move.move.to, AMZ_EMPTY);
    amz_board_set(board, turn.move.move.from, amz_amazon_of(turn.mover));
    position->side_known = turn.side_known;
    position->to_move = turn.to_move;
    return true;
}

void amz_position_set_square(amz_position *position, size_t board, amz_square square, amz_cell cell)
{
    amz_board_set(&position->boards[board], square, cell);
    g_array_set_size(position->history, 0);
}

amz_board *amz_sum_after(amz_sum sum, cgt_side side, amz_sum_move move)
{
    amz_board *boards = g_memdup2(sum.boards, sum.count * sizeof *boards);
    bool legal = amz_board_play(&boards[move.board], side, move.move, NULL);
    g_warn_if_fail(legal);
    return boards;
}

// They are set in lines, as words are, and the lines are kept short to make a squarish board.
bool amz_sum_join(amz_sum sum, amz_board *joined, GError **error)
{
    const amz_board *end = sum.boards + sum.count;
    int area = 0, line_width = 1;
    for (const amz_board *board = sum.boards; board < end; board++)
        area += (board->width + 1) * (board->height + 1);
    while (line_width < AMZ_MAX_SIDE && line_width * line_width < 2 * area)
        line_width++;
    amz_board top_down;
    amz_board_init(&top_down, AMZ_MAX_SIDE, AMZ_MAX_SIDE, AMZ_BURNED);
    int left = 0, top = 0, width = 0, height = 0;
    for (const amz_board *board = sum.boards; board < end; left += board++->width + 1) {
        if (left && left + board->width > line_width) {
            left = 0;
            top = height + 1;
        }
        width = MAX(width, left + board->width);
        height = MAX(height, top + board->height);
        if (height > AMZ_MAX_SIDE) {
            g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                        "the boards of this sum do not fit on one of %dx%d", AMZ_MAX_SIDE,
                        AMZ_MAX_SIDE);
            return false;
        }
        for (int row = 0; row < board->height; row++)
            memcpy(&top_down.cells[top + row][left], board->cells[board->height - 1 - row],
                   (size_t)board->width);
    }
    amz_board_init(joined, width, height, AMZ_BURNED);
    for (int row = 0; row < height; row++)
        memcpy(joined->cells[height - 1 - row], top_down.cells[row], (size_t)width);
    return true;
}

char *amz_sum_to_string(amz_sum sum)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < sum.count; i++) {
        g_autofree char *board = amz_board_to_string(&sum.boards[i]);
        g_string_append_printf(text, "%s%s", i ? " + " : "", board);
    }
    return g_string_free(text, false);
}

amz_name amz_sum_move_name(amz_sum sum, amz_sum_move move)
{
    amz_name plain = amz_move_name(move.move), numbered;
    if (sum.count == 1)
        return plain;
    g_snprintf(numbered.text, sizeof numbered.text, "%zu:%s", move.board + 1, plain.text);
    return numbered;
}
