#include "src/estimate/lead.h"

#include "regions/territory/bounds.h"
#include "regions/territory/king_walk.h"
#include "src/estimate/features.h"

#include <math.h>

int amz_advantage_by_king_steps(const amz_board *board, const amz_cut *cut, size_t index)
{
    amz_distances black, white;
    amz_measure_distances(&black, board, cut, index, AMZ_BLACK);
    amz_measure_distances(&white, board, cut, index, AMZ_WHITE);
    int advantage = 0;
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++) {
            int lag = black.steps[at.rank][at.file] - white.steps[at.rank][at.file];
            if (amz_board_at(board, at) == AMZ_EMPTY)
                advantage += (lag < 0) - (lag > 0);
        }
    return advantage;
}

// Black's advantage in squares, the guarded ones and those that she reaches first.
static int advantage_in(const amz_board *board, const amz_cut *cut, size_t index)
{
    const amz_region *region = amz_cut_region(cut, index);
    if (!region->fits)
        return amz_advantage_by_king_steps(board, cut, index);
    amz_feature_batch batch;
    amz_count_features(&region->room, &batch);
    int advantage = 0;
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++)
        advantage += cgt_side_sign(side) * (amz_feature_count(&batch, AMZ_GUARDED, side, 0) +
                                            amz_feature_count(&batch, AMZ_CLOSER, side, 0));
    return advantage;
}

int amz_count_advantage(const amz_board *board)
{
    int advantage = 0;
    amz_cut cut;
    amz_cut_init(&cut, board);
    for (size_t i = 0; i < cut.regions->len; i++)
        advantage += advantage_in(board, &cut, i);
    amz_cut_clear(&cut);
    return advantage;
}

double amz_estimate_lead(amz_sum sum, cgt_side to_move)
{
    int advantage = 0;
    for (size_t i = 0; i < sum.count; i++)
        advantage += amz_count_advantage(&sum.boards[i]);
    // Having the move loses a tie, but is worth more the more there is to fight over.
    return cgt_side_sign(to_move) * advantage - 1 + sqrt(amz_largest_fight(sum)) / 2;
}

int amz_largest_fight(amz_sum sum)
{
    int largest = 0;
    for (const amz_board *board = sum.boards; board < sum.boards + sum.count; board++) {
        amz_cut cut;
        amz_cut_init(&cut, board);
        for (size_t i = 0; i < cut.regions->len; i++) {
            const amz_region *region = amz_cut_region(&cut, i);
            if (!region->amazon_count[AMZ_BLACK] || !region->amazon_count[AMZ_WHITE])
                continue;
            int squares = region->fits ? amz_count(amz_contested_squares(&region->room))
                                       : region->empty_count;
            largest = MAX(largest, squares);
        }
        amz_cut_clear(&cut);
    }
    return largest;
}

double amz_estimate_error(int contested_squares)
{
    return MAX(contested_squares / 15.0, 1);
}
