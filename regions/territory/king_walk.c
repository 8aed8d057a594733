#include "regions/territory/king_walk.h"

// Direction 4 stays on the square.
static amz_square beside(amz_square square, int direction)
{
    return (amz_square){(int8_t)(square.file + direction % 3 - 1),
                        (int8_t)(square.rank + direction / 3 - 1)};
}

static bool is_empty(const amz_board *board, amz_square square)
{
    return amz_board_has(board, square) && amz_board_at(board, square) == AMZ_EMPTY;
}

void amz_measure_distances(amz_distances *from, const amz_board *board, const amz_cut *cut,
                           size_t index, cgt_side side)
{
    from->count = 0;
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++) {
            bool is_start = cut->region_at[at.rank][at.file] == (int)index &&
                            amz_board_at(board, at) == amz_amazon_of(side);
            from->steps[at.rank][at.file] = is_start ? 0 : AMZ_UNREACHED;
            if (is_start)
                from->reached[from->count++] = at;
        }
    from->amazons = from->count;
    for (int i = 0; i < from->count; i++)
        for (int direction = 0; direction < 9; direction++) {
            amz_square at = from->reached[i], next = beside(at, direction);
            if (is_empty(board, next) && from->steps[next.rank][next.file] == AMZ_UNREACHED) {
                from->steps[next.rank][next.file] = (int16_t)(from->steps[at.rank][at.file] + 1);
                from->reached[from->count++] = next;
            }
        }
}

// Warnsdorff's rule: step to the square with the fewest ways on, but to a dead end last.
static bool choose_step(const amz_board *board, amz_square from, amz_square *to)
{
    int fewest = INT_MAX;
    for (int direction = 0; direction < 9; direction++) {
        amz_square next = beside(from, direction);
        if (!is_empty(board, next))
            continue;
        int ways = 0;
        for (int onward = 0; onward < 9; onward++)
            ways += onward != 4 && is_empty(board, beside(next, onward));
        if ((ways ? ways : 9) < fewest) {
            fewest = ways ? ways : 9;
            *to = next;
        }
    }
    return fewest != INT_MAX;
}

amz_walk amz_walk_region(const amz_board *board, const amz_cut *cut, size_t index, cgt_side side)
{
    amz_distances own, theirs;
    amz_measure_distances(&own, board, cut, index, side);
    amz_measure_distances(&theirs, board, cut, index, cgt_opponent(side));
    amz_walk walk = {.lead = theirs.amazons - theirs.count};
    amz_board guarded = *board;
    for (int i = 0; i < theirs.count; i++)
        amz_board_set(&guarded, theirs.reached[i], AMZ_BURNED);
    // Each step shoots back, so it opens no door.
    for (int i = 0; i < own.amazons; i++)
        for (amz_square at = own.reached[i], to; choose_step(&guarded, at, &to); at = to) {
            amz_board_set(&guarded, to, AMZ_BURNED);
            walk.lead++;
            if (!walk.has_move)
                walk.move = (amz_move){at, to, at};
            walk.has_move = true;
        }
    return walk;
}
