#include "src/proof/inverse.h"

#include "regions/board/symmetry.h"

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
    amz_offset size = {one->width, one->height}, turned = amz_image_size(size, symmetry);
    if (turned.column != other->width || turned.row != other->height)
        return false;
    for (int rank = 0; rank < one->height; rank++)
        for (int file = 0; file < one->width; file++) {
            amz_offset image = amz_image_of((amz_offset){file, rank}, size, symmetry);
            if (negated(cell_at(a, file, rank)) != cell_at(b, image.column, image.row))
                return false;
        }
    return true;
}

bool amz_are_inverses(amz_place a, amz_place b)
{
    if (amz_cut_region(a.cut, a.index)->empty_count != amz_cut_region(b.cut, b.index)->empty_count)
        return false;
    for (int symmetry = 0; symmetry < AMZ_SYMMETRIES; symmetry++)
        if (cancels_under(a, b, symmetry))
            return true;
    return false;
}
