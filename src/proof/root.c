#include "src/proof/root.h"

#include "src/proof/inverse.h"

// Each room is compared with all before it, so the search for inverses ends at this many.
#define MOST_TO_CANCEL 2000

#define FIELD(array, i) (&g_array_index(array, amz_anchored_field, i))

static const amz_region *region_at(amz_place place)
{
    return amz_cut_region(place.cut, place.index);
}

static bool is_contested(const amz_region *region)
{
    return region->amazon_count[AMZ_BLACK] && region->amazon_count[AMZ_WHITE];
}

// Adds a room to a list of amz_place, or takes its inverse out.
static void add_or_cancel(amz_root *root, GArray *places, amz_place place, unsigned rules)
{
    if (rules & AMZ_RULE_INVERSES && is_contested(region_at(place)) && places->len < MOST_TO_CANCEL)
        for (guint i = 0; i < places->len; i++)
            if (amz_are_inverses(place, g_array_index(places, amz_place, i))) {
                g_array_remove_index(places, i);
                root->cancelled++;
                return;
            }
    g_array_append_val(places, place);
}

// The rooms of a board that fits a bitboard share one field, in which positions keep their keys
// from one move of a game to the next.
static void add_field(amz_root *root, amz_place place, amz_anchored_field item)
{
    amz_room whole;
    if (!amz_board_to_room(place.board, &whole, &item.anchor)) {
        item.anchor = region_at(place)->anchor;
        g_array_append_val(root->fields, item);
        return;
    }
    guint count = root->fields->len;
    if (!count || FIELD(root->fields, count - 1)->board != item.board) {
        item.room = amz_room_within(&whole, 0);
        g_array_append_val(root->fields, item);
    }
    amz_room *field = &FIELD(root->fields, root->fields->len - 1)->room;
    amz_bits squares = amz_room_squares(field);
    for (amz_bits rest = amz_room_squares(&whole); rest; rest &= rest - 1) {
        amz_square at = amz_anchor_square(item.anchor, whole.stride, amz_lowest(rest));
        if (place.cut->region_at[at.rank][at.file] == (int)place.index)
            squares |= rest & -rest;
    }
    *field = amz_room_within(&whole, squares);
}

static void sort_in(amz_root *root, amz_place place, size_t board, unsigned rules)
{
    const amz_region *region = region_at(place);
    amz_anchored_field item = {region->room, region->anchor, board, {0, region->empty_count}};
    if (!region->fits) {
        amz_oversize_room room = {
            board,
            {amz_walk_region(place.board, place.cut, place.index, AMZ_BLACK),
             amz_walk_region(place.board, place.cut, place.index, AMZ_WHITE)}};
        g_array_append_val(root->oversize, room);
    } else if (!is_contested(region) && rules & AMZ_RULE_TERRITORY) {
        g_array_append_val(root->territories, item);
    } else {
        add_field(root, place, item);
    }
}

static int compare_sizes(const void *a, const void *b)
{
    return amz_count(((const amz_anchored_field *)b)->room.empty) -
           amz_count(((const amz_anchored_field *)a)->room.empty);
}

void amz_root_init(amz_root *root, amz_sum sum, unsigned rules)
{
    *root = (amz_root){.fields = g_array_new(false, false, sizeof(amz_anchored_field)),
                       .territories = g_array_new(false, false, sizeof(amz_anchored_field)),
                       .oversize = g_array_new(false, false, sizeof(amz_oversize_room))};
    g_autofree amz_cut *cuts = g_new(amz_cut, sum.count);
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(amz_place));
    for (size_t board = 0; board < sum.count; board++) {
        amz_cut_init(&cuts[board], &sum.boards[board]);
        for (size_t i = 0; i < cuts[board].regions->len; i++) {
            const amz_region *region = amz_cut_region(&cuts[board], i);
            if (region->empty_count && amz_region_has_amazon(region))
                add_or_cancel(root, places, (amz_place){&sum.boards[board], &cuts[board], i},
                              rules);
        }
    }
    for (guint i = 0; i < places->len; i++) {
        amz_place place = g_array_index(places, amz_place, i);
        sort_in(root, place, (size_t)(place.board - sum.boards), rules);
    }
    for (size_t board = 0; board < sum.count; board++)
        amz_cut_clear(&cuts[board]);

    g_array_sort(root->fields, compare_sizes);
    if (!root->fields->len) {
        amz_anchored_field nothing = {.room.stride = 2};
        g_array_append_val(root->fields, nothing);
    }
    for (cgt_side side = AMZ_BLACK; side <= AMZ_WHITE; side++) {
        root->views[side] = g_new(amz_room, root->fields->len);
        for (guint i = 0; i < root->fields->len; i++)
            root->views[side][i] = amz_view_of(&FIELD(root->fields, i)->room, side);
    }
}

void amz_root_clear(amz_root *root)
{
    g_array_unref(root->fields);
    g_array_unref(root->territories);
    g_array_unref(root->oversize);
    g_free(root->views[AMZ_BLACK]);
    g_free(root->views[AMZ_WHITE]);
}

bool amz_root_count(amz_root *root, amz_territory_solver *territory_solver, uint64_t effort)
{
    bool is_exact = true;
    for (guint i = 0; i < root->territories->len; i++) {
        amz_anchored_field *item = FIELD(root->territories, i);
        if (item->moves.min < item->moves.max) {
            amz_range moves = amz_territory_range(territory_solver, &item->room, effort);
            item->moves =
                (amz_range){MAX(moves.min, item->moves.min), MIN(moves.max, item->moves.max)};
        }
        is_exact &= item->moves.min == item->moves.max;
    }
    return is_exact;
}

amz_claim amz_root_claim(const amz_root *root, cgt_side prover, int lead)
{
    for (guint i = 0; i < root->territories->len; i++) {
        const amz_anchored_field *item = FIELD(root->territories, i);
        lead += item->room.amazons[prover] ? -item->moves.min : item->moves.max;
    }
    for (guint i = 0; i < root->oversize->len; i++)
        lead -= g_array_index(root->oversize, amz_oversize_room, i).walks[prover].lead;
    amz_claim position = amz_claim_of(root->views[prover], lead);
    position.others = root->views[prover] + 1;
    position.other_count = (int)root->fields->len - 1;
    return position;
}

// A territory whose count is exact is preferred: a move there is sure to cost no more than one.
static const amz_anchored_field *own_territory(const amz_root *root, cgt_side side)
{
    const amz_anchored_field *found = NULL;
    for (guint i = 0; i < root->territories->len; i++) {
        const amz_anchored_field *item = FIELD(root->territories, i);
        if (item->room.amazons[side] && item->moves.min > 0 &&
            (!found || item->moves.min == item->moves.max))
            found = item;
    }
    return found;
}

static const amz_oversize_room *own_walk(const amz_root *root, cgt_side side)
{
    for (guint i = 0; i < root->oversize->len; i++)
        if (g_array_index(root->oversize, amz_oversize_room, i).walks[side].has_move)
            return &g_array_index(root->oversize, amz_oversize_room, i);
    return NULL;
}

bool amz_root_can_wait(const amz_root *root, cgt_side side)
{
    return own_territory(root, side) || own_walk(root, side);
}

static amz_sum_move move_in(const amz_anchored_field *item, amz_room_move move)
{
    return (amz_sum_move){item->board, amz_anchor_move(item->anchor, item->room.stride, move)};
}

bool amz_root_move(const amz_root *root, amz_territory_solver *territory_solver, cgt_side side,
                   const amz_option *option, amz_sum_move *move)
{
    if (option->kind == AMZ_PLAY) {
        *move = move_in(FIELD(root->fields, option->index), option->move);
        return true;
    }
    const amz_anchored_field *item = own_territory(root, side);
    amz_room_move first;
    if (item && amz_territory_first_move(territory_solver, &item->room, item->moves.min, &first)) {
        *move = move_in(item, first);
        return true;
    }
    const amz_oversize_room *room = own_walk(root, side);
    if (room)
        *move = (amz_sum_move){room->board, room->walks[side].move};
    return room != NULL;
}
