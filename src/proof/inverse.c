#include "src/proof/inverse.h"

enum { FLIP_FILES = 1, FLIP_RANKS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

// By its place in the room's bounding box. Other rooms' squares read as burned.
static amz_cell cell_at(amz_place place, int file, int rank)
{
    amz_square origin = amz_cut_region(place.cut, place.index)->anchor.origin;
    amz_square at = {(int8_t)(origin.file + file), (int8_t)(origin.rank + rank)};
    return place.cut->region_at[at.rank][at.file] == (int)place.index
               ? amz_board_at(place.board, at)
               : AMZ_BURNED;
}

static amz_cell negated(amz_cell cell)
{
    if (cell == AMZ_BLACK_AMAZON)
        return AMZ_WHITE_AMAZON;
    return cell == AMZ_WHITE_AMAZON ? AMZ_BLACK_AMAZON : cell;
}

static bool cancels_under(amz_place a, amz_place b, int symmetry)
{
    const amz_region *one = amz_cut_region(a.cut, a.index), *other = amz_cut_region(b.cut, b.index);
    bool transposed = symmetry & TRANSPOSE;
    if (one->width != (transposed ? other->height : other->width) ||
        one->height != (transposed ? other->width : other->height))
        return false;
    for (int rank = 0; rank < one->height; rank++)
        for (int file = 0; file < one->width; file++) {
            int x = symmetry & FLIP_FILES ? one->width - 1 - file : file;
            int y = symmetry & FLIP_RANKS ? one->height - 1 - rank : rank;
            if (negated(cell_at(a, file, rank)) !=
                cell_at(b, transposed ? y : x, transposed ? x : y))
                return false;
        }
    return true;
}

bool amz_are_inverses(amz_place a, amz_place b)
{
    if (amz_cut_region(a.cut, a.index)->empty_count != amz_cut_region(b.cut, b.index)->empty_count)
        return false;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (cancels_under(a, b, symmetry))
            return true;
    return false;
}
