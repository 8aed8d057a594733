#include "regions/catalogue/strips.h"

#include "regions/board/symmetry.h"

// A strip is never transposed, so that bit of an image stands for swapping the colours.
enum { SWAP = AMZ_TRANSPOSE };

// Square 2c is at the top of column c, and square 2c + 1 is below it.
typedef struct {
    amz_bits burned;
    int amazons[2];
} strip;

typedef struct {
    const amz_strips *strips;
    amz_strip_visitor visit;
    void *context;
} walk;

static int moved(int square, int length, int image)
{
    amz_offset at =
        amz_image_of((amz_offset){square / 2, square % 2}, (amz_offset){length, 2}, image & ~SWAP);
    return 2 * at.column + at.row;
}

static strip image_of(const strip *original, int length, int image)
{
    strip result = {0};
    for (amz_bits rest = original->burned; rest; rest &= rest - 1)
        result.burned |= amz_bit(moved(amz_lowest(rest), length, image));
    for (int side = 0; side < 2; side++)
        result.amazons[image & SWAP ? !side : side] = moved(original->amazons[side], length, image);
    return result;
}

static bool comes_before(const strip *a, const strip *b)
{
    if (a->burned != b->burned)
        return a->burned < b->burned;
    if (a->amazons[AMZ_BLACK] != b->amazons[AMZ_BLACK])
        return a->amazons[AMZ_BLACK] < b->amazons[AMZ_BLACK];
    return a->amazons[AMZ_WHITE] < b->amazons[AMZ_WHITE];
}

static bool is_first_image(const strip *original, int length)
{
    for (int image = 1; image < AMZ_SYMMETRIES; image++) {
        strip other = image_of(original, length, image);
        if (comes_before(&other, original))
            return false;
    }
    return true;
}

static amz_room room_of(const strip *layout, int length)
{
    amz_room room = {.stride = length + 1};
    for (int square = 0; square < 2 * length; square++) {
        amz_bits bit = amz_bit(square / 2 + (square % 2 ? 0 : room.stride));
        if (square == layout->amazons[AMZ_BLACK] || square == layout->amazons[AMZ_WHITE])
            room.amazons[square == layout->amazons[AMZ_WHITE]] = bit;
        else if (!(layout->burned >> square & 1))
            room.empty |= bit;
    }
    return room;
}

static bool place_amazons(const walk *tour, amz_bits burned)
{
    int length = tour->strips->length;
    for (int black = 0; black < 2 * length; black++) {
        for (int white = 0; white < 2 * length; white++) {
            strip layout = {burned, {black, white}};
            if (black == white || burned & (amz_bit(black) | amz_bit(white)) ||
                !(tour->strips->every || is_first_image(&layout, length)))
                continue;
            amz_room room = room_of(&layout, length);
            if (!tour->visit(tour->context, &room))
                return false;
        }
    }
    return true;
}

// Burns `missing` more squares, from `column` on.
static bool burn(const walk *tour, amz_bits burned, int column, int missing)
{
    if (missing == 0)
        return place_amazons(tour, burned);
    for (int square = 2 * column; square / 2 + missing <= tour->strips->length; square++)
        if (!burn(tour, burned | amz_bit(square), square / 2 + 1, missing - 1))
            return false;
    return true;
}

bool amz_each_strip(const amz_strips *strips, amz_strip_visitor visit, void *context)
{
    walk tour = {strips, visit, context};
    for (int count = 0; count <= MIN(strips->max_burned, strips->length); count++)
        if (!burn(&tour, 0, 0, count))
            return false;
    return true;
}
