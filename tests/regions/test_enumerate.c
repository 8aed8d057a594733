#include "tests/support/testing.h"

#include "regions/board/cut.h"
#include "regions/catalogue/census.h"
#include "regions/catalogue/line_graph.h"
#include "regions/catalogue/strips.h"

static cgt_budget *budget;

static amz_class class_of(const char *frame, const char *amazons)
{
    amz_class class = amz_default_class();
    assert_true(amz_class_set(&class, "frame", frame, NULL));
    assert_true(amz_class_set(&class, "amazons", amazons, NULL));
    return class;
}

static amz_room room_of(const char *position)
{
    amz_board board;
    amz_room room;
    amz_anchor frame;
    assert_true(amz_board_parse(&board, position, NULL));
    assert_true(amz_board_to_room(&board, &room, &frame));
    return room;
}

static amz_shape_list shapes_of(amz_catalogue *catalogue, int size)
{
    amz_shape_list list;
    assert_true(amz_catalogue_shapes(catalogue, size, &list, NULL));
    return list;
}

static void test_counts_of_shapes_and_graphs(void **state)
{
    (void)state;
    static const size_t shapes[] = {1, 2, 5, 22, 94, 524, 3031};
    static const size_t graphs[] = {1, 1, 3, 11, 42, 199, 960};
    amz_class class = amz_default_class();
    g_autoptr(amz_catalogue) catalogue = amz_catalogue_new(&class, budget);
    for (int size = 1; size <= 7; size++) {
        amz_shape_list list = shapes_of(catalogue, size);
        g_autoptr(amz_graph_set) set = amz_graph_set_new(budget);
        for (size_t i = 0; i < list.count; i++)
            amz_graph_set_add(set, &(amz_room){list.shapes[i], .stride = amz_class_stride(&class)});
        assert_int_equal(list.count, shapes[size - 1]);
        assert_int_equal(amz_graph_set_size(set), graphs[size - 1]);
    }
}

static void test_graphs_see_lines_and_amazons_but_not_angles(void **state)
{
    (void)state;
    static const struct {
        const char *position;
        size_t graphs_so_far;
    } steps[] = {{"x..", 1}, {"x##|#.#|##.", 1}, {"x.#|##.", 2}, {"x#.|#.#", 2}, {".x.", 3},
                 {"o..", 4}, {"..x", 4},         {"x.|.#", 5},   {".x|.#", 5}};
    g_autoptr(amz_graph_set) set = amz_graph_set_new(budget);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        amz_room room = room_of(steps[i].position);
        amz_graph_set_add(set, &room);
        assert_int_equal(amz_graph_set_size(set), steps[i].graphs_so_far);
    }
}

// Adds the normal form of every connected room in the frame, by trying each square every way.
static void add_every_room(const amz_class *class, GHashTable *seen)
{
    int squares = class->width * class->height;
    for (unsigned code = 0; code < 1U << 2 * squares; code++) {
        amz_room room = {.stride = amz_class_stride(class)}, normal;
        for (int i = 0; i < squares; i++) {
            amz_bits bit = amz_bit(i / class->width * room.stride + i % class->width);
            unsigned cell = code >> 2 * i & 3;
            if (cell)
                *(cell == 3 ? &room.empty : &room.amazons[cell - 1]) |= bit;
        }
        amz_bits all = amz_room_squares(&room);
        bool swapped = false;
        if (amz_flood(all & -all, all, room.stride) == all &&
            amz_class_normalise(class, &room, &normal, &swapped))
            g_hash_table_add(seen, amz_room_to_string(&normal));
    }
}

static void test_each_room_is_listed_exactly_once(void **state)
{
    (void)state;
    static const char *const classes[][2] = {
        {"3x3", "1,1"}, {"2x4", "2,1"}, {"4x2", "2,2"}, {"5x1", "0,1"}};
    for (size_t c = 0; c < G_N_ELEMENTS(classes); c++) {
        amz_class class = class_of(classes[c][0], classes[c][1]);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        add_every_room(&class, seen);
        g_autoptr(amz_catalogue) catalogue = amz_catalogue_new(&class, budget);
        g_autoptr(GArray) rooms = g_array_new(false, false, sizeof(amz_room));
        for (int size = 1; size <= amz_class_max_size(&class); size++) {
            amz_shape_list list = shapes_of(catalogue, size);
            for (size_t i = 0; i < list.count; i++)
                assert_true(amz_class_placements(&class, list.shapes[i], budget, rooms));
        }
        assert_true(rooms->len > 0);
        assert_int_equal(rooms->len, g_hash_table_size(seen));
        for (size_t i = 0; i < rooms->len; i++) {
            g_autofree char *position = amz_room_to_string(&g_array_index(rooms, amz_room, i));
            assert_true(g_hash_table_remove(seen, position));
        }
    }
}

static void test_images_share_a_normal_form(void **state)
{
    (void)state;
    static const char *const images[] = {"x.o|.##", "o.x|##.", ".##|x.o", "x.|.#|o#", "#o|#.|.x"};
    amz_class class = class_of("3x2", "1,1");
    amz_room first = room_of(images[0]), expected, normal;
    bool first_swapped = false, swapped = false;
    assert_true(amz_class_normalise(&class, &first, &expected, &first_swapped));
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(images); i++) {
        amz_room room = room_of(images[i / 2]);
        room = i % 2 ? amz_room_swapped(&room) : room;
        assert_true(amz_class_normalise(&class, &room, &normal, &swapped));
        assert_true(normal.empty == expected.empty && normal.amazons[0] == expected.amazons[0]);
        assert_int_equal(swapped, first_swapped ^ i % 2);
    }
    static const char *const outside[] = {"x..o", "x.|..|.#|o#", "xx|o.", "x.."};
    for (size_t i = 0; i < G_N_ELEMENTS(outside); i++) {
        amz_room room = room_of(outside[i]);
        assert_false(amz_class_normalise(&class, &room, &normal, &swapped));
    }
}

static bool count_strip(void *context, const amz_room *room)
{
    amz_bits all = amz_room_squares(room);
    assert_true(amz_flood(all & -all, all, room->stride) == all);
    ++*(size_t *)context;
    return true;
}

static size_t count_strips(amz_strips strips)
{
    size_t count = 0;
    assert_true(amz_each_strip(&strips, count_strip, &count));
    return count;
}

static void test_counts_of_strips(void **state)
{
    (void)state;
    assert_int_equal(count_strips((amz_strips){1, 0, false}), 1);
    assert_int_equal(count_strips((amz_strips){8, 0, false}), 36);
    assert_int_equal(count_strips((amz_strips){40, 0, true}), 80 * 79);
    // Of three columns, 0, 1, 2 or 3 have a burned square, in 1, 6, 12 and 8 ways.
    assert_int_equal(count_strips((amz_strips){3, 3, true}), 30 + 6 * 20 + 12 * 12 + 8 * 6);
}

static void test_a_spent_budget_stops_the_catalogue(void **state)
{
    (void)state;
    cgt_budget *small = cgt_budget_new(1 << 18);
    amz_class class = amz_default_class();
    amz_catalogue *catalogue = amz_catalogue_new(&class, small);
    amz_shape_list list;
    g_autoptr(GError) error = NULL;
    assert_false(amz_catalogue_shapes(catalogue, 12, &list, &error));
    assert_true(g_error_matches(error, CGT_ERROR, CGT_ERROR_BUDGET));
    assert_int_equal(shapes_of(catalogue, 5).count, 94);
    amz_catalogue_free(catalogue);
    assert_int_equal(cgt_budget_memory_used(small), 0);
    cgt_budget_free(small);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_counts_of_shapes_and_graphs),
        cmocka_unit_test(test_graphs_see_lines_and_amazons_but_not_angles),
        cmocka_unit_test(test_each_room_is_listed_exactly_once),
        cmocka_unit_test(test_images_share_a_normal_form),
        cmocka_unit_test(test_counts_of_strips),
        cmocka_unit_test(test_a_spent_budget_stops_the_catalogue),
    };
    budget = cgt_budget_new(0);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cgt_budget_free(budget);
    return failures;
}
