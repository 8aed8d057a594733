#include "regions/board/shard.h"

#include "regions/board/legal_moves.h"

// As many as a certificate's lemma may answer.
#define MOST_MOVES (1 << 20)

static amz_square image_of(const amz_board *board, amz_square square)
{
    return (amz_square){(int8_t)(board->width - 1 - square.file), square.rank};
}

bool amz_is_mirrored(amz_sum sum)
{
    const amz_board *board = sum.boards;
    for (amz_square at = {0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++)
            if (amz_board_at(board, at) != amz_board_at(board, image_of(board, at)))
                return false;
    return sum.count == 1;
}

static bool follows_its_image(const amz_board *board, amz_sum_move move)
{
    amz_sum_move image = {0,
                          {image_of(board, move.move.from), image_of(board, move.move.to),
                           image_of(board, move.move.arrow)}};
    return amz_sum_move_compare(image, move) < 0;
}

bool amz_check_shardable(amz_sum sum, cgt_side side, GError **error)
{
    amz_move_walk walk = amz_walk_moves(sum, side);
    for (int count = 0; count <= MOST_MOVES; count++)
        if (!amz_next_legal_move(&walk))
            return true;
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "shards can divide at most %d moves",
                MOST_MOVES);
    return false;
}

GArray *amz_shard_moves(amz_sum sum, cgt_side side, amz_shard shard, size_t *total)
{
    GArray *moves = g_array_new(false, false, sizeof(amz_sum_move));
    bool is_mirrored = amz_is_mirrored(sum);
    size_t count = 0;
    for (amz_move_walk walk = amz_walk_moves(sum, side); amz_next_legal_move(&walk);) {
        if (is_mirrored && follows_its_image(sum.boards, walk.move))
            continue;
        if (count++ % (size_t)shard.count == (size_t)shard.index)
            g_array_append_val(moves, walk.move);
    }
    if (total)
        *total = count;
    return moves;
}
