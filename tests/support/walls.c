#include "tests/support/walls.h"

#include "cgt/core/number.h"
#include "tests/support/testing.h"

#include <string.h>

amz_walls walls_of(amz_solver *solver, const amz_room *room)
{
    int size = amz_count(room->empty);
    return amz_solve_walls(solver, room, (amz_range){-size, size});
}

// After its first point, the wall has the same bends as the exact one.
static void assert_same_wall(cgt_thermometer *thermometer, cgt_game value, cgt_side side,
                             const GArray *exact, const GArray *found)
{
    const cgt_point *points = (const void *)found->data;
    assert_int_equal(cgt_wall_at(thermometer, value, side, points->temperature), points->value);
    guint above = 0;
    for (guint i = 0; i < exact->len; i++)
        above += cgt_number_compare(cgt_thermometer_store(thermometer),
                                    g_array_index(exact, cgt_point, i).temperature,
                                    points->temperature) > 0;
    assert_int_equal(found->len, above + 1);
    assert_memory_equal(points + 1, &g_array_index(exact, cgt_point, exact->len - above),
                        above * sizeof *points);
}

void check_walls(sampler *from, amz_solver *solver, const amz_board *board)
{
    amz_room room = room_from(board);
    cgt_game value = exact_value(from, board);
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(from->store);
    g_autoptr(cgt_thermograph) exact = cgt_thermograph_new(thermometer, value);
    amz_walls walls = walls_of(solver, &room);
    g_autoptr(cgt_thermograph) found = walls.graph;
    assert_non_null(found);
    cgt_spans spans = cgt_spans_of(from->store, exact);
    if (memcmp(&spans, &walls.spans, sizeof spans) != 0)
        fail_msg("wrong mean, temperature or stops for %s", amz_board_to_string(board));
    assert_int_equal(found->mean, exact->mean);
    assert_int_equal(found->temperature, exact->temperature);
    for (cgt_side side = CGT_LEFT; side <= CGT_RIGHT; side++)
        assert_same_wall(thermometer, value, side, exact->walls[side], found->walls[side]);
}

amz_board any_room(sampler *from, int least, int most)
{
    return random_room(from->random, g_rand_int_range(from->random, least, most + 1),
                       g_rand_int_range(from->random, 1, 3), g_rand_int_range(from->random, 1, 3));
}
