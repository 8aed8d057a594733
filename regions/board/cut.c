#include "regions/board/cut.h"

#define MAX_SQUARES (AMZ_MAX_SIDE * AMZ_MAX_SIDE)

typedef struct {
    amz_square squares[MAX_SQUARES];
    size_t count;
} square_list;

static bool fits_rows(int rows, int columns)
{
    return rows * (columns + 1) - 1 <= AMZ_ROOM_BITS;
}

static void fill_bitboard(amz_region *region, const amz_board *board, const square_list *list)
{
    amz_anchor anchor = region->anchor;
    amz_room *room = &region->room;
    room->stride = (anchor.transposed ? region->height : region->width) + 1;
    for (size_t i = 0; i < list->count; i++) {
        amz_square square = list->squares[i];
        int file = square.file - anchor.origin.file, rank = square.rank - anchor.origin.rank;
        amz_bits bit =
            amz_bit(anchor.transposed ? file * room->stride + rank : rank * room->stride + file);
        amz_cell cell = amz_board_at(board, square);
        if (cell == AMZ_EMPTY)
            room->empty |= bit;
        else
            room->amazons[cell == AMZ_WHITE_AMAZON] |= bit;
    }
}

// The list must not be empty.
static amz_region region_of(const amz_board *board, const square_list *list)
{
    amz_region region = {0};
    amz_square low = list->squares[0], high = low;
    for (size_t i = 0; i < list->count; i++) {
        amz_square square = list->squares[i];
        low = (amz_square){MIN(low.file, square.file), MIN(low.rank, square.rank)};
        high = (amz_square){MAX(high.file, square.file), MAX(high.rank, square.rank)};
        amz_cell cell = amz_board_at(board, square);
        if (cell == AMZ_EMPTY)
            region.empty_count++;
        else
            region.amazon_count[cell == AMZ_WHITE_AMAZON]++;
    }
    region.width = high.file - low.file + 1;
    region.height = high.rank - low.rank + 1;
    region.anchor = (amz_anchor){low, !fits_rows(region.height, region.width)};
    region.fits = !region.anchor.transposed || fits_rows(region.width, region.height);
    if (region.fits)
        fill_bitboard(&region, board, list);
    return region;
}

static void claim(amz_cut *cut, const amz_board *board, amz_square square, square_list *list)
{
    if (!amz_board_has(board, square) || amz_board_at(board, square) == AMZ_BURNED ||
        cut->region_at[square.rank][square.file] != AMZ_NO_REGION)
        return;
    cut->region_at[square.rank][square.file] = (int16_t)cut->regions->len;
    list->squares[list->count++] = square;
}

static void add_region_at(amz_cut *cut, const amz_board *board, amz_square seed)
{
    square_list list;
    list.count = 0;
    claim(cut, board, seed, &list);
    for (size_t i = 0; i < list.count; i++) {
        for (int direction = 0; direction < 9; direction++) {
            amz_square next = {(int8_t)(list.squares[i].file + direction % 3 - 1),
                               (int8_t)(list.squares[i].rank + direction / 3 - 1)};
            claim(cut, board, next, &list);
        }
    }
    if (list.count) {
        amz_region region = region_of(board, &list);
        g_array_append_val(cut->regions, region);
    }
}

void amz_cut_init(amz_cut *cut, const amz_board *board)
{
    cut->regions = g_array_new(FALSE, FALSE, sizeof(amz_region));
    for (int rank = 0; rank < AMZ_MAX_SIDE; rank++)
        for (int file = 0; file < AMZ_MAX_SIDE; file++)
            cut->region_at[rank][file] = AMZ_NO_REGION;
    for (int rank = board->height - 1; rank >= 0; rank--)
        for (int file = 0; file < board->width; file++)
            add_region_at(cut, board, (amz_square){(int8_t)file, (int8_t)rank});
}

void amz_cut_clear(amz_cut *cut)
{
    g_clear_pointer(&cut->regions, g_array_unref);
}

amz_board amz_region_alone(const amz_board *board, const amz_cut *cut, size_t index)
{
    amz_board alone = *board;
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++)
            if (cut->region_at[at.rank][at.file] != (int)index)
                amz_board_set(&alone, at, AMZ_BURNED);
    return alone;
}

bool amz_board_to_room(const amz_board *board, amz_room *room, amz_anchor *anchor)
{
    square_list list;
    list.count = 0;
    for (amz_square at = {0, 0}; at.rank < board->height; at.rank++)
        for (at.file = 0; at.file < board->width; at.file++)
            if (amz_board_at(board, at) != AMZ_BURNED)
                list.squares[list.count++] = at;
    amz_region region =
        list.count ? region_of(board, &list) : (amz_region){.room.stride = 2, .fits = true};
    *room = region.room;
    if (anchor)
        *anchor = region.anchor;
    return region.fits;
}

amz_square amz_anchor_square(amz_anchor anchor, int stride, int bit)
{
    int row = bit / stride, column = bit % stride;
    return (amz_square){(int8_t)(anchor.origin.file + (anchor.transposed ? row : column)),
                        (int8_t)(anchor.origin.rank + (anchor.transposed ? column : row))};
}

amz_move amz_anchor_move(amz_anchor anchor, int stride, amz_room_move move)
{
    return (amz_move){amz_anchor_square(anchor, stride, move.from),
                      amz_anchor_square(anchor, stride, move.to),
                      amz_anchor_square(anchor, stride, move.arrow)};
}

static bool list_rooms(const amz_cut *cut, GArray *rooms, GError **error)
{
    for (guint i = 0; i < cut->regions->len; i++) {
        const amz_region *region = amz_cut_region(cut, i);
        if (!amz_region_has_amazon(region))
            continue;
        if (!region->fits) {
            g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                        "a room spans %dx%d squares, which is past the limit for a value: "
                        "it must fit 10x11, 7x16, 4x31, 3x40 or the like",
                        region->width, region->height);
            return false;
        }
        g_array_append_val(rooms, region->room);
    }
    return true;
}

GArray *amz_sum_rooms(amz_sum sum, GError **error)
{
    g_autoptr(GArray) rooms = g_array_new(false, false, sizeof(amz_room));
    bool fits = true;
    for (size_t i = 0; fits && i < sum.count; i++) {
        amz_cut cut;
        amz_cut_init(&cut, &sum.boards[i]);
        fits = list_rooms(&cut, rooms, error);
        amz_cut_clear(&cut);
    }
    return fits ? g_steal_pointer(&rooms) : NULL;
}
