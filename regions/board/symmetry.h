// The eight symmetries of the square, which turn a room into others that play alike.
#pragma once

#include <stdbool.h>

// A symmetry is a sum of these. The reflections come before the transposition. Database keys are
// the least of a room's images, so they do not depend on this numbering.
enum { AMZ_MIRROR = 1, AMZ_FLIP = 2, AMZ_TRANSPOSE = 4, AMZ_SYMMETRIES = 8 };

// A square of a box, from 0; or the size of a box.
typedef struct {
    int column, row;
} amz_offset;

static inline amz_offset amz_image_size(amz_offset size, int symmetry)
{
    return symmetry & AMZ_TRANSPOSE ? (amz_offset){size.row, size.column} : size;
}

static inline amz_offset amz_image_of(amz_offset at, amz_offset size, int symmetry)
{
    amz_offset reflected = {symmetry & AMZ_MIRROR ? size.column - 1 - at.column : at.column,
                            symmetry & AMZ_FLIP ? size.row - 1 - at.row : at.row};
    return amz_image_size(reflected, symmetry);
}

// The same map, worked out once for a loop that sends many squares to the bits of a bitboard.
typedef struct {
    int start, per_column, per_row;
} amz_bit_map;

static inline amz_bit_map amz_bit_map_of(amz_offset size, int symmetry, int stride)
{
    const amz_offset corners[] = {{0, 0}, {1, 0}, {0, 1}};
    int bits[3];
    for (int i = 0; i < 3; i++) {
        amz_offset image = amz_image_of(corners[i], size, symmetry);
        bits[i] = image.row * stride + image.column;
    }
    return (amz_bit_map){bits[0], bits[1] - bits[0], bits[2] - bits[0]};
}

static inline int amz_mapped_bit(amz_bit_map map, int column, int row)
{
    return map.start + column * map.per_column + row * map.per_row;
}
