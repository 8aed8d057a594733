// The measures that guide the search, on the processor's own path and on the portable one.
#include "src/estimate/guide/guide.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

static amz_bits reach_of(const amz_room *room, cgt_side side)
{
    amz_bits amazons = room->amazons[side];
    return amz_flood(amazons, room->empty | amazons, room->stride) & room->empty;
}

static void check_lane(const amz_feature_batch *batch, int lane, const amz_room *room,
                       cgt_side side)
{
    amz_bits own = reach_of(room, side), contested = own & reach_of(room, cgt_opponent(side));
    amz_bits in_one = amz_queen_reach(room->amazons[side], room->empty, room->stride);
    assert_int_equal(amz_feature_count(batch, AMZ_GUARDED, side, lane),
                     amz_count(own & ~contested));
    assert_int_equal(amz_feature_count(batch, AMZ_CONTESTED, side, lane), amz_count(contested));
    assert_int_equal(amz_feature_count(batch, AMZ_IN_ONE, side, lane),
                     amz_count(in_one & contested));
}

static void check_paths_agree(const amz_feature_batch *native, const amz_feature_batch *portable,
                              cgt_side mover)
{
    const amz_network *network = &amz_trained_guide()->weights.counts.networks[mover];
    const float base[AMZ_FEATURES] = {0};
    float costs[2][AMZ_LANES];
    amz_predict_costs(network, native, base, costs[0]);
    amz_predict_costs_portably(network, portable, base, costs[1]);
    for (int lane = 0; lane < native->lanes; lane++) {
        for (int i = 0; i < AMZ_FEATURES; i++)
            assert_int_equal(
                amz_feature_count(native, (amz_feature)(i / 2), (cgt_side)(i % 2), lane),
                amz_feature_count(portable, (amz_feature)(i / 2), (cgt_side)(i % 2), lane));
        assert_true(costs[1][lane] >= 1);
        assert_float_equal(costs[0][lane] / costs[1][lane], 1, 1e-3);
    }
}

static void both_paths_measure_the_room_after_each_move(void **state)
{
    sampler *from = *state;
    int lanes = 0;
    for (int i = 0; i < scaled_count(100); i++) {
        amz_board board = random_room(from->random, 4 + i % 22, 1 + i % 3, 1 + i % 2);
        amz_room room = room_from(&board);
        cgt_side mover = i % 4 < 2 ? AMZ_BLACK : AMZ_WHITE;
        g_autoptr(GArray) list = room_moves(&room, mover);
        const amz_room_move *moves = (const void *)list->data;
        int count = MIN((int)list->len, AMZ_LANES);
        amz_layout map;
        amz_feature_batch native, portable;
        amz_lay_out(&map, &room);
        amz_count_features_after(&map, mover, moves, count, &native);
        amz_count_features_portably(&map, mover, moves, count, &portable);
        check_paths_agree(&native, &portable, mover);
        for (int lane = 0; lane < count; lane++, lanes++) {
            amz_room after = amz_room_after(&room, mover, moves[lane]);
            check_lane(&portable, lane, &after, AMZ_BLACK);
            check_lane(&portable, lane, &after, AMZ_WHITE);
        }
    }
    assert_true(lanes > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_paths_measure_the_room_after_each_move),
    };
    return cmocka_run_group_tests(tests, sampler_setup, sampler_teardown);
}
