#include "regions/value/shape.h"

#include "regions/board/symmetry.h"

#include <string.h>

typedef struct {
    uint8_t row, column;
} point;

// Squares in rising order of their bits, moved into their bounding box.
typedef struct {
    point points[AMZ_SHAPE_SQUARES];
    int size, height, width;
} outline;

void amz_atlas_init(amz_atlas *atlas, cgt_budget *budget)
{
    cgt_pool_init(&atlas->index, budget, sizeof(cgt_ref), 0);
    cgt_arena_init(&atlas->arena, budget, 0);
}

void amz_atlas_clear(amz_atlas *atlas)
{
    cgt_pool_clear(&atlas->index);
    cgt_arena_clear(&atlas->arena);
}

// There must be from 1 to AMZ_SHAPE_SQUARES squares.
static void trace(outline *traced, amz_bits squares, int stride)
{
    int row = 0, row_start = amz_lowest(squares) / stride * stride, left = stride, right = 0;
    for (traced->size = 0; squares; squares &= squares - 1) {
        int bit = amz_lowest(squares);
        for (; bit >= row_start + stride; row_start += stride)
            row++;
        traced->points[traced->size++] = (point){(uint8_t)row, (uint8_t)(bit - row_start)};
        left = MIN(left, bit - row_start);
        right = MAX(right, bit - row_start);
    }
    for (int i = 0; i < traced->size; i++)
        traced->points[i].column = (uint8_t)(traced->points[i].column - left);
    traced->height = row + 1;
    traced->width = right - left + 1;
}

// Shapes lie with their longer side along the rows, which wastes the fewest bits.
static int stride_of(const outline *traced)
{
    return MAX(traced->height, traced->width) + 1;
}

bool amz_room_has_shape(const amz_room *room)
{
    amz_bits squares = amz_room_squares(room);
    if (amz_count(squares) > AMZ_SHAPE_SQUARES)
        return false;
    outline traced;
    trace(&traced, squares, room->stride);
    return MIN(traced.height, traced.width) * stride_of(&traced) - 1 <= AMZ_ROOM_BITS;
}

static int bit_of(point at, amz_bit_map way)
{
    return amz_mapped_bit(way, at.column, at.row);
}

// The way of laying the outline on a bitboard that gives the least one.
static amz_bit_map normal_layout(const outline *traced, amz_bits *least)
{
    amz_bit_map best = {0};
    amz_offset size = {traced->width, traced->height};
    *least = 0;
    for (int symmetry = 0; symmetry < AMZ_SYMMETRIES; symmetry++) {
        amz_offset turned = amz_image_size(size, symmetry);
        if (turned.row > turned.column)
            continue;
        amz_bit_map way = amz_bit_map_of(size, symmetry, stride_of(traced));
        amz_bits bits = 0;
        for (int i = 0; i < traced->size; i++)
            bits |= amz_bit(bit_of(traced->points[i], way));
        if (!*least || bits < *least) {
            *least = bits;
            best = way;
        }
    }
    return best;
}

static void draw_lines(amz_shape *shape, amz_bits bits)
{
    const int steps[AMZ_AXES] = {1, shape->stride - 1, shape->stride, shape->stride + 1};
    uint8_t number_at[AMZ_ROOM_BITS] = {0};
    amz_bits rest = bits;
    for (int square = 0; rest; square++, rest &= rest - 1) {
        int bit = amz_lowest(rest);
        shape->squares[square].bit = (uint8_t)bit;
        number_at[bit] = (uint8_t)square;
        for (int axis = 0; axis < AMZ_AXES; axis++)
            for (int back = bit - steps[axis]; back >= 0 && bits & amz_bit(back);
                 back -= steps[axis]) {
                shape->squares[square].lines[axis] |= amz_only(number_at[back]);
                shape->squares[number_at[back]].lines[axis] |= amz_only(square);
            }
    }
}

static amz_shape *intern(amz_atlas *atlas, cgt_lease *lease, amz_bits bits, int size, int stride)
{
    uint32_t words[1 + sizeof bits / sizeof(uint32_t)] = {(uint32_t)stride};
    memcpy(words + 1, &bits, sizeof bits);
    cgt_key key = cgt_key_of(words, G_N_ELEMENTS(words));
    cgt_ref entry = cgt_pool_find(&atlas->index, key);
    if (!entry) {
        size_t bytes = sizeof(amz_shape) + (size_t)size * sizeof(amz_shape_square);
        cgt_ref ref = cgt_arena_take(&atlas->arena, lease, bytes);
        amz_shape *shape = amz_atlas_shape(atlas, ref);
        shape->ref = ref;
        shape->size = size;
        shape->stride = stride;
        draw_lines(shape, bits);
        entry = cgt_pool_add(&atlas->index, key, &ref);
    }
    return amz_atlas_shape(atlas, *(const cgt_ref *)cgt_pool_at(&atlas->index, entry));
}

// The shape of some connected squares. `number_at` gets the number that each of their bits has.
static amz_shape *shape_of(amz_atlas *atlas, cgt_lease *lease, amz_bits squares, int stride,
                           uint8_t *number_at)
{
    outline traced;
    trace(&traced, squares, stride);
    amz_bits bits;
    amz_bit_map way = normal_layout(&traced, &bits);
    amz_shape *shape = intern(atlas, lease, bits, traced.size, stride_of(&traced));

    uint8_t normal_number_at[AMZ_ROOM_BITS] = {0};
    for (int square = 0; square < shape->size; square++)
        normal_number_at[shape->squares[square].bit] = (uint8_t)square;
    for (int i = 0; i < traced.size; i++, squares &= squares - 1)
        number_at[amz_lowest(squares)] = normal_number_at[bit_of(traced.points[i], way)];
    return shape;
}

amz_placement amz_atlas_place(amz_atlas *atlas, cgt_lease *lease, const amz_room *room)
{
    uint8_t number_at[AMZ_ROOM_BITS] = {0};
    amz_shape *shape = shape_of(atlas, lease, amz_room_squares(room), room->stride, number_at);
    amz_squares amazons[2] = {0, 0};
    for (int side = 0; side < 2; side++)
        for (amz_bits rest = room->amazons[side]; rest; rest &= rest - 1)
            amazons[side] |= amz_only(number_at[amz_lowest(rest)]);
    return (amz_placement){shape, amazons[AMZ_BLACK], amazons[AMZ_WHITE]};
}

static amz_bits bits_of(const amz_shape *shape, amz_squares squares)
{
    amz_bits bits = 0;
    for (; squares; squares &= squares - 1)
        bits |= amz_bit(shape->squares[amz_first_square(squares)].bit);
    return bits;
}

static amz_squares all_squares(const amz_shape *shape)
{
    return UINT64_MAX >> (AMZ_SHAPE_SQUARES - shape->size);
}

amz_room amz_placement_room(amz_placement placement)
{
    const amz_shape *shape = placement.shape;
    return (amz_room){bits_of(shape, all_squares(shape) & ~(placement.own | placement.other)),
                      {bits_of(shape, placement.own), bits_of(shape, placement.other)},
                      shape->stride};
}

cgt_ref amz_atlas_burn(amz_atlas *atlas, cgt_lease *lease, amz_shape *shape, int square)
{
    cgt_ref ref = cgt_arena_take(&atlas->arena, lease, sizeof(amz_remains) + (size_t)shape->size);
    amz_remains *remains = cgt_arena_at(&atlas->arena, ref);
    amz_bits rest = bits_of(shape, all_squares(shape) ^ amz_only(square));
    uint8_t place_at[AMZ_ROOM_BITS] = {0};
    for (int part = 0; rest; part++) {
        amz_bits squares = amz_flood(rest & -rest, rest, shape->stride);
        rest ^= squares;
        remains->parts[part] = shape_of(atlas, lease, squares, shape->stride, place_at)->ref;
        for (; part && squares; squares &= squares - 1)
            place_at[amz_lowest(squares)] |= (uint8_t)(part * AMZ_SHAPE_SQUARES);
    }
    for (int each = 0; each < shape->size; each++)
        remains->places[each] = place_at[shape->squares[each].bit];
    // If two threads get here, their results are the same and either may stand.
    atomic_store_explicit(&shape->squares[square].remains, ref, memory_order_release);
    return ref;
}
