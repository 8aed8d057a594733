// Shapes: connected sets of unburned squares, up to translation and the eight symmetries.
//
// A shape numbers its squares from 0, and remembers what an arrow on each leaves of it. So the
// geometry is worked out once for a shape, however many ways amazons stand on it. Everything here
// is thread-safe, as long as each lease has one user at a time.
#pragma once

#include "cgt/support/pool.h"
#include "regions/board/room.h"

#define AMZ_SHAPE_SQUARES 64
#define AMZ_AXES 4

// The squares round an arrow fall into at most four groups.
#define AMZ_MAX_PARTS 4

// A set of a shape's squares.
typedef uint64_t amz_squares;

typedef struct amz_shape amz_shape;

// What is left of a shape when one square is burned.
typedef struct {
    cgt_ref parts[AMZ_MAX_PARTS]; // of shapes; 0 after the last
    uint8_t places[];             // for each square: its part * AMZ_SHAPE_SQUARES + its new number
} amz_remains;

typedef struct {
    amz_squares lines[AMZ_AXES]; // the other squares of each unbroken line through this one
    _Atomic cgt_ref remains;
    uint8_t bit; // in a bitboard of the shape
} amz_shape_square;

struct amz_shape {
    cgt_ref ref;
    _Atomic cgt_ref entries; // see placement_cache.h
    int size, stride;
    amz_shape_square squares[];
};

// Amazons on a shape, as one side sees them.
typedef struct {
    amz_shape *shape;
    amz_squares own, other;
} amz_placement;

// Every shape met so far. It must be aligned as cgt_budget_alloc() aligns.
typedef struct {
    cgt_pool index;
    cgt_arena arena;
} amz_atlas;

void amz_atlas_init(amz_atlas *atlas, cgt_budget *budget);
void amz_atlas_clear(amz_atlas *atlas);

// Whether a connected room is small enough to have a shape.
bool amz_room_has_shape(const amz_room *room);

// A connected room that has a shape, as Black sees it.
amz_placement amz_atlas_place(amz_atlas *atlas, cgt_lease *lease, const amz_room *room);

// The room in which Black is the side that sees the placement.
amz_room amz_placement_room(amz_placement placement);

cgt_ref amz_atlas_burn(amz_atlas *atlas, cgt_lease *lease, amz_shape *shape, int square);

static inline amz_shape *amz_atlas_shape(const amz_atlas *atlas, cgt_ref ref)
{
    return cgt_arena_at(&atlas->arena, ref);
}

static inline const amz_remains *amz_atlas_remains(amz_atlas *atlas, cgt_lease *lease,
                                                   amz_shape *shape, int square)
{
    cgt_ref ref = atomic_load_explicit(&shape->squares[square].remains, memory_order_acquire);
    if (G_UNLIKELY(!ref))
        ref = amz_atlas_burn(atlas, lease, shape, square);
    return cgt_arena_at(&atlas->arena, ref);
}

static inline amz_squares amz_only(int square)
{
    return (amz_squares)1 << square;
}

// The set must not be empty.
static inline int amz_first_square(amz_squares squares)
{
    return __builtin_ctzll(squares);
}

static inline int amz_last_square(amz_squares squares)
{
    return AMZ_SHAPE_SQUARES - 1 - __builtin_clzll(squares);
}

// The empty squares a queen's move from `from`. Numbers rise steadily along every line, so the
// nearest amazons on it are the next higher and the next lower.
static inline amz_squares amz_shape_reach(const amz_shape *shape, int from, amz_squares amazons)
{
    amz_squares reach = 0, lower = amz_only(from) - 1;
    for (int axis = 0; axis < AMZ_AXES; axis++) {
        amz_squares line = shape->squares[from].lines[axis];
        amz_squares above = line & amazons & ~lower, below = line & amazons & lower;
        reach |= line & (above ^ (above - 1)) & -amz_only(amz_last_square(below | 1));
    }
    return reach & ~amazons;
}
