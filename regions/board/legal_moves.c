#include "regions/board/legal_moves.h"

amz_move_walk amz_walk_moves(amz_sum sum, cgt_side side)
{
    return (amz_move_walk){sum, side, .next_square = 0};
}

// The square that the amazon has left is as good as empty.
static void find_targets(const amz_move_walk *walk, amz_square from, amz_targets *targets)
{
    const amz_board *board = &walk->sum.boards[walk->move.board];
    amz_square left = walk->move.move.from;
    targets->count = targets->next = 0;
    for (int direction = 0; direction < 9; direction++) {
        int files = direction % 3 - 1, ranks = direction / 3 - 1;
        for (amz_square at = amz_step_from(from, files, ranks);
             (files || ranks) && amz_board_has(board, at) &&
             (amz_board_at(board, at) == AMZ_EMPTY || amz_same_square(at, left));
             at = amz_step_from(at, files, ranks))
            targets->squares[targets->count++] = at;
    }
}

static bool take_target(amz_targets *targets, amz_square *square)
{
    if (targets->next == targets->count)
        return false;
    *square = targets->squares[targets->next++];
    return true;
}

static bool next_amazon(amz_move_walk *walk)
{
    for (; walk->move.board < walk->sum.count; walk->move.board++, walk->next_square = 0) {
        const amz_board *board = &walk->sum.boards[walk->move.board];
        while (walk->next_square < board->width * board->height) {
            int index = walk->next_square++;
            amz_square at = {(int8_t)(index % board->width), (int8_t)(index / board->width)};
            if (amz_board_at(board, at) == amz_amazon_of(walk->side)) {
                walk->move.move.from = at;
                return true;
            }
        }
    }
    return false;
}

bool amz_next_legal_move(amz_move_walk *walk)
{
    amz_move *move = &walk->move.move;
    while (!take_target(&walk->arrows, &move->arrow))
        if (take_target(&walk->steps, &move->to))
            find_targets(walk, move->to, &walk->arrows);
        else if (next_amazon(walk))
            find_targets(walk, move->from, &walk->steps);
        else
            return false;
    return true;
}

bool amz_can_move(amz_sum sum, cgt_side side)
{
    amz_move_walk walk = amz_walk_moves(sum, side);
    return amz_next_legal_move(&walk);
}

size_t amz_count_moves(amz_sum sum, cgt_side side)
{
    size_t count = 0;
    for (amz_move_walk walk = amz_walk_moves(sum, side); amz_next_legal_move(&walk);)
        count++;
    return count;
}
