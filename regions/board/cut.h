// The region extractor: cuts a board into its rooms, and maps their bits back to its squares.
#pragma once

#include "regions/board/position.h"
#include "regions/board/room.h"

// Where a bitboard lies on the board.
typedef struct {
    amz_square origin; // the square of bit 0
    bool transposed;   // whether the bitboard's rows are the board's files
} amz_anchor;

typedef struct {
    amz_room room; // set only if `fits`
    amz_anchor anchor;
    bool fits;         // its bounding box has bits enough: any room within 10x10 or 2x40 does
    int width, height; // of the bounding box
    int empty_count;
    int amazon_count[2];
} amz_region;

static inline bool amz_region_has_amazon(const amz_region *region)
{
    return region->amazon_count[AMZ_BLACK] || region->amazon_count[AMZ_WHITE];
}

#define AMZ_NO_REGION (-1)

typedef struct {
    GArray *regions; // of amz_region, in reading order from the top left; some have no amazon
    int16_t region_at[AMZ_MAX_SIDE][AMZ_MAX_SIDE]; // [rank][file]; AMZ_NO_REGION where burned
} amz_cut;

void amz_cut_init(amz_cut *cut, const amz_board *board);
void amz_cut_clear(amz_cut *cut);

static inline const amz_region *amz_cut_region(const amz_cut *cut, size_t index)
{
    return &g_array_index(cut->regions, amz_region, index);
}

// The board with all but one region burned, so that its squares keep their names.
amz_board amz_region_alone(const amz_board *board, const amz_cut *cut, size_t index);

// All the unburned squares of a board as one bitboard, uncut. False if they do not fit.
bool amz_board_to_room(const amz_board *board, amz_room *room, amz_anchor *anchor);

amz_square amz_anchor_square(amz_anchor anchor, int stride, int bit);
amz_move amz_anchor_move(amz_anchor anchor, int stride, amz_room_move move);

// A move in a region of the sum's board number `board`.
static inline amz_sum_move amz_region_move(const amz_region *region, size_t board,
                                           amz_room_move move)
{
    return (amz_sum_move){board, amz_anchor_move(region->anchor, region->room.stride, move)};
}

// A new GArray of amz_room: the rooms of a sum that hold an amazon. NULL with CGT_ERROR_INPUT if
// one fits no bitboard.
GArray *amz_sum_rooms(amz_sum sum, GError **error);
