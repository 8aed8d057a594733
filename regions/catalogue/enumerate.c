#include "regions/catalogue/enumerate.h"

#include "regions/board/symmetry.h"

#include <stdlib.h>
#include <string.h>

// ---- Classes

amz_class amz_default_class(void)
{
    return (amz_class){.width = 10, .height = 10, .max_size = AMZ_ROOM_BITS, .amazons = {1, 1}};
}

static bool frame_is_valid(int width, int height)
{
    return height >= 1 && height <= width && width <= AMZ_MAX_SIDE &&
           (width + 1) * height <= AMZ_ROOM_BITS;
}

static bool amazons_are_valid(int black, int white)
{
    return MIN(black, white) >= 0 && MAX(black, white) >= 1 &&
           MAX(black, white) <= AMZ_MAX_CLASS_AMAZONS;
}

bool amz_class_is_valid(const amz_class *class)
{
    return frame_is_valid(class->width, class->height) && class->max_size >= 1 &&
           amazons_are_valid(class->amazons[AMZ_BLACK], class->amazons[AMZ_WHITE]);
}

bool amz_read_count(const char *what, const char *text, int min, int max, int *count,
                    GError **error)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, min, max, &number, NULL)) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "%s must be a whole number from %d to %d, not '%.40s'", what, min, max, text);
        return false;
    }
    *count = (int)number;
    return true;
}

static bool read_pair(const char *text, const char *separators, int pair[2])
{
    g_auto(GStrv) parts = g_strsplit_set(text, separators, 3);
    return g_strv_length(parts) == 2 &&
           amz_read_count("", g_strstrip(parts[0]), 0, 1000, &pair[0], NULL) &&
           amz_read_count("", g_strstrip(parts[1]), 0, 1000, &pair[1], NULL);
}

static bool set_frame(amz_class *class, const char *text, GError **error)
{
    int sides[2];
    if (!read_pair(text, "xX", sides) ||
        !frame_is_valid(MAX(sides[0], sides[1]), MIN(sides[0], sides[1]))) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "frame must be like 11x2, and no larger than 11x10 or 40x3, not '%.40s'", text);
        return false;
    }
    class->width = MAX(sides[0], sides[1]);
    class->height = MIN(sides[0], sides[1]);
    return true;
}

static bool set_amazons(amz_class *class, const char *text, GError **error)
{
    int counts[2];
    if (!read_pair(text, ",", counts) || !amazons_are_valid(counts[0], counts[1])) {
        g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT,
                    "amazons must be like 2,1 (black, white), with at least 1 in all and at most "
                    "%d a side, not '%.40s'",
                    AMZ_MAX_CLASS_AMAZONS, text);
        return false;
    }
    memcpy(class->amazons, counts, sizeof counts);
    return true;
}

bool amz_class_set(amz_class *class, const char *key, const char *text, GError **error)
{
    if (g_str_equal(key, "frame"))
        return set_frame(class, text, error);
    if (g_str_equal(key, "amazons"))
        return set_amazons(class, text, error);
    if (g_str_equal(key, "max-size"))
        return amz_read_count(key, text, 1, AMZ_ROOM_BITS, &class->max_size, error);
    if (g_str_equal(key, "max-box"))
        return amz_read_count(key, text, 1, AMZ_ROOM_BITS, &class->max_box, error);
    g_set_error(error, CGT_ERROR, CGT_ERROR_INPUT, "there is no setting called '%.40s'", key);
    return false;
}

char *amz_room_to_string(const amz_room *room)
{
    amz_board board;
    amz_room_to_board(room, &board);
    return amz_board_to_string(&board);
}

// ---- Symmetries

typedef struct {
    amz_offset low, high;
} box;

typedef struct {
    amz_offset points[AMZ_ROOM_BITS];
    int count;
} point_list;

static void list_points(amz_bits bits, int stride, point_list *list)
{
    for (list->count = 0; bits; bits &= bits - 1) {
        int bit = amz_lowest(bits);
        list->points[list->count++] = (amz_offset){bit % stride, bit / stride};
    }
}

static box bounding_box(const point_list *list)
{
    box bounds = {{AMZ_ROOM_BITS, AMZ_ROOM_BITS}, {-1, -1}};
    for (int i = 0; i < list->count; i++) {
        amz_offset p = list->points[i];
        bounds.low = (amz_offset){MIN(bounds.low.column, p.column), MIN(bounds.low.row, p.row)};
        bounds.high = (amz_offset){MAX(bounds.high.column, p.column), MAX(bounds.high.row, p.row)};
    }
    return bounds;
}

static amz_offset size_of(box bounds)
{
    return (amz_offset){bounds.high.column - bounds.low.column + 1,
                        bounds.high.row - bounds.low.row + 1};
}

// Whether the symmetry lays the box in the frame, no taller than it is wide.
static bool lays_in_frame(const amz_class *class, box bounds, int symmetry)
{
    amz_offset size = amz_image_size(size_of(bounds), symmetry);
    return size.column >= size.row && size.column <= class->width && size.row <= class->height &&
           (!class->max_box || size.column * size.row <= class->max_box);
}

static amz_bits image(const point_list *list, box bounds, int symmetry, int stride)
{
    amz_bit_map map = amz_bit_map_of(size_of(bounds), symmetry, stride);
    amz_bits bits = 0;
    for (const amz_offset *at = list->points; at < list->points + list->count; at++)
        bits |=
            amz_bit(amz_mapped_bit(map, at->column - bounds.low.column, at->row - bounds.low.row));
    return bits;
}

typedef struct {
    amz_bits shape;      // 0 if it does not fit the frame
    unsigned symmetries; // a bit for each that gives this shape
    box bounds;
} orientation;

static orientation orient(const amz_class *class, const point_list *squares)
{
    orientation best = {.bounds = bounding_box(squares)};
    for (int symmetry = 0; symmetry < AMZ_SYMMETRIES; symmetry++) {
        if (!lays_in_frame(class, best.bounds, symmetry))
            continue;
        amz_bits shape = image(squares, best.bounds, symmetry, amz_class_stride(class));
        if (!best.shape || shape < best.shape) {
            best.shape = shape;
            best.symmetries = 0;
        }
        if (shape == best.shape)
            best.symmetries |= 1U << symmetry;
    }
    return best;
}

static bool comes_before(const amz_room *a, const amz_room *b)
{
    if (a->amazons[AMZ_BLACK] != b->amazons[AMZ_BLACK])
        return a->amazons[AMZ_BLACK] < b->amazons[AMZ_BLACK];
    return a->amazons[AMZ_WHITE] < b->amazons[AMZ_WHITE];
}

// The least placement among those on the oriented shape. False if the amazons are not the class's.
static bool least_placement(const amz_class *class, const orientation *lie, const amz_room *room,
                            amz_room *least, bool *swapped)
{
    point_list amazons[2];
    for (int side = 0; side < 2; side++)
        list_points(room->amazons[side], room->stride, &amazons[side]);
    bool found = false;
    for (int swap = 0; swap < 2; swap++) {
        if (amazons[swap].count != class->amazons[0] || amazons[!swap].count != class->amazons[1])
            continue;
        for (unsigned rest = lie->symmetries; rest; rest &= rest - 1) {
            amz_room next = {.stride = amz_class_stride(class)};
            for (int side = 0; side < 2; side++)
                next.amazons[side] =
                    image(&amazons[side ^ swap], lie->bounds, __builtin_ctz(rest), next.stride);
            next.empty = lie->shape ^ next.amazons[0] ^ next.amazons[1];
            if (!found || comes_before(&next, least)) {
                *least = next;
                *swapped = swap;
                found = true;
            }
        }
    }
    return found;
}

bool amz_class_normalise(const amz_class *class, const amz_room *room, amz_room *normal,
                         bool *swapped)
{
    point_list squares;
    list_points(amz_room_squares(room), room->stride, &squares);
    if (squares.count == 0 || squares.count > class->max_size)
        return false;
    orientation lie = orient(class, &squares);
    return least_placement(class, &lie, room, normal, swapped);
}

// ---- Placements

typedef struct {
    const amz_class *class;
    orientation lie;
    cgt_budget *budget;
    GArray *rooms;
    size_t tried;
} placing;

static bool keep_if_normal(placing *job, const amz_room *room)
{
    amz_room least;
    bool swapped = false;
    if (least_placement(job->class, &job->lie, room, &least, &swapped) &&
        !comes_before(&least, room))
        g_array_append_vals(job->rooms, room, 1);
    if (++job->tried % 4096)
        return true;
    // The caller copies the array, which may itself have doubled.
    size_t bytes = 4 * sizeof *room * job->rooms->len;
    cgt_budget_charge(job->budget, bytes);
    bool ok = cgt_budget_ok(job->budget);
    cgt_budget_refund(job->budget, bytes);
    return ok;
}

// Puts down `missing` more amazons of `side` on `choices`, and then White's if `side` is Black.
static bool place(placing *job, amz_room room, cgt_side side, int missing, amz_bits choices)
{
    if (missing == 0 && side == AMZ_BLACK)
        return place(job, room, AMZ_WHITE, job->class->amazons[AMZ_WHITE], room.empty);
    if (missing == 0)
        return keep_if_normal(job, &room);
    while (choices) {
        amz_bits square = choices & -choices;
        choices ^= square;
        amz_room next = room;
        next.empty ^= square;
        next.amazons[side] |= square;
        if (!place(job, next, side, missing - 1, choices))
            return false;
    }
    return true;
}

bool amz_class_placements(const amz_class *class, amz_bits shape, cgt_budget *budget, GArray *rooms)
{
    amz_room bare = {.empty = shape, .stride = amz_class_stride(class)};
    point_list squares;
    list_points(shape, bare.stride, &squares);
    placing job = {class, orient(class, &squares), budget, rooms, 0};
    return place(&job, bare, AMZ_BLACK, class->amazons[AMZ_BLACK], shape);
}

static double choose(int n, int k)
{
    double ways = 1;
    for (int i = 0; i < k; i++)
        ways = ways * MAX(n - i, 0) / (i + 1);
    return ways;
}

double amz_class_placement_count(const amz_class *class, int size)
{
    int black = class->amazons[AMZ_BLACK], white = class->amazons[AMZ_WHITE];
    return choose(size, black) * choose(size - black, white) / (black == white ? 2 : 1);
}

// ---- Shapes

// Open addressing while a size is being grown; then sorted, with no gaps.
typedef struct {
    amz_bits *slots;
    size_t capacity, count;
} shape_set;

struct amz_catalogue {
    amz_class class;
    cgt_budget *budget;
    int grown;
    shape_set sizes[AMZ_ROOM_BITS + 1];
};

static void put_shape(shape_set *set, amz_bits shape)
{
    uint64_t hash = ((uint64_t)shape ^ (uint64_t)(shape >> 64) * 0xc2b2ae3d27d4eb4f);
    hash = (hash ^ hash >> 31) * 0x9e3779b97f4a7c15;
    size_t slot = (size_t)(hash >> (64 - __builtin_ctzll(set->capacity)));
    while (set->slots[slot] && set->slots[slot] != shape)
        slot = (slot + 1) & (set->capacity - 1);
    set->count += !set->slots[slot];
    set->slots[slot] = shape;
}

static void clear_set(shape_set *set, cgt_budget *budget)
{
    if (set->slots)
        cgt_budget_release(budget, set->slots, set->capacity * sizeof *set->slots);
    *set = (shape_set){0};
}

static bool add_shape(shape_set *set, amz_bits shape, cgt_budget *budget)
{
    if (4 * set->count >= 3 * set->capacity) {
        shape_set larger = {.capacity = MAX(64, 2 * set->capacity)};
        larger.slots = cgt_budget_try_alloc(budget, larger.capacity * sizeof *larger.slots);
        if (!larger.slots)
            return false;
        for (size_t i = 0; i < set->capacity; i++)
            if (set->slots[i])
                put_shape(&larger, set->slots[i]);
        clear_set(set, budget);
        *set = larger;
    }
    put_shape(set, shape);
    return true;
}

static int compare_shapes(const void *a, const void *b)
{
    amz_bits first = *(const amz_bits *)a, second = *(const amz_bits *)b;
    return (first > second) - (first < second);
}

static void sort_set(shape_set *set)
{
    size_t kept = 0;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i])
            set->slots[kept++] = set->slots[i];
    if (kept)
        qsort(set->slots, kept, sizeof *set->slots, compare_shapes);
}

// Adds each shape that is `shape` and one more square.
static bool add_children(const amz_catalogue *catalogue, amz_bits shape, shape_set *set)
{
    point_list squares;
    list_points(shape, amz_class_stride(&catalogue->class), &squares);
    // Rows and columns are shifted by one, to leave a border.
    uint64_t taken[AMZ_MAX_SIDE + 2] = {0}, near[AMZ_MAX_SIDE + 2] = {0};
    for (int i = 0; i < squares.count; i++) {
        amz_offset p = squares.points[i];
        taken[p.row + 1] |= UINT64_C(2) << p.column;
        for (int row = p.row; row < p.row + 3; row++)
            near[row] |= UINT64_C(7) << p.column;
    }
    amz_offset *added = &squares.points[squares.count++];
    for (int row = 0; row < catalogue->class.height + 2; row++) {
        for (uint64_t rest = near[row] & ~taken[row]; rest; rest &= rest - 1) {
            *added = (amz_offset){__builtin_ctzll(rest) - 1, row - 1};
            amz_bits child = orient(&catalogue->class, &squares).shape;
            if (child && !add_shape(set, child, catalogue->budget))
                return false;
        }
    }
    return true;
}

// Every shape loses some square and stays connected, so it is a child of a smaller one.
static bool grow(amz_catalogue *catalogue, GError **error)
{
    const shape_set *parents = &catalogue->sizes[catalogue->grown];
    shape_set *set = &catalogue->sizes[catalogue->grown + 1];
    bool has_memory = catalogue->grown > 0 || add_shape(set, 1, catalogue->budget);
    for (size_t i = 0; has_memory && i < parents->count; i++) {
        if (i % 256 == 0 && !cgt_budget_ok(catalogue->budget)) {
            clear_set(set, catalogue->budget);
            cgt_budget_set_error(catalogue->budget, error);
            return false;
        }
        has_memory = add_children(catalogue, parents->slots[i], set);
    }
    if (!has_memory) {
        clear_set(set, catalogue->budget);
        g_set_error(error, CGT_ERROR, CGT_ERROR_BUDGET, "out of memory for the shapes of size %d",
                    catalogue->grown + 1);
        return false;
    }
    sort_set(set);
    catalogue->grown++;
    return true;
}

amz_catalogue *amz_catalogue_new(const amz_class *class, cgt_budget *budget)
{
    amz_catalogue *catalogue = g_new0(amz_catalogue, 1);
    catalogue->class = *class;
    catalogue->budget = budget;
    return catalogue;
}

void amz_catalogue_free(amz_catalogue *catalogue)
{
    if (!catalogue)
        return;
    for (int size = 1; size <= catalogue->grown; size++)
        clear_set(&catalogue->sizes[size], catalogue->budget);
    g_free(catalogue);
}

bool amz_catalogue_shapes(amz_catalogue *catalogue, int size, amz_shape_list *list, GError **error)
{
    *list = (amz_shape_list){0};
    if (size < 1 || size > catalogue->class.width * catalogue->class.height)
        return true;
    while (catalogue->grown < size)
        if (!grow(catalogue, error))
            return false;
    *list = (amz_shape_list){catalogue->sizes[size].slots, catalogue->sizes[size].count};
    return true;
}
