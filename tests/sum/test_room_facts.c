// A room's bounds, thermograph and value, each known without the next.
#include "cgt/core/number.h"
#include "src/sum/room_facts.h"
#include "tests/support/games.h"

#define FAR 1000

static amz_room_facts nothing_known(cgt_store *store)
{
    return amz_first_facts(store, (amz_range){-FAR, FAR}, FAR);
}

static bool is_within(cgt_store *store, cgt_game game, int least, int most)
{
    return cgt_leq(store, cgt_integer(store, least), game) &&
           cgt_leq(store, game, cgt_integer(store, most));
}

static void a_thermograph_gives_sound_bounds_and_only_a_numbers_value(void **state)
{
    game_fixture *fixture = *state;
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(fixture->store);
    for (int i = 0; i < 300; i++) {
        cgt_game game = random_game(fixture, 3);
        amz_room_facts facts = nothing_known(fixture->store);
        amz_learn_thermograph(&facts, thermometer, cgt_thermograph_new(thermometer, game));
        assert_int_equal(facts.value, cgt_is_number(fixture->store, game) ? game : CGT_NONE);
        assert_int_equal(amz_known_mean(&facts), cgt_mean(thermometer, game));
        assert_true(facts.bounds.min > -FAR && facts.bounds.max < FAR);
        assert_true(is_within(fixture->store, game, facts.bounds.min, facts.bounds.max));
        amz_room_facts_clear(&facts);
    }
}

static void a_value_gives_the_closest_bounds_and_a_thermograph(void **state)
{
    game_fixture *fixture = *state;
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(fixture->store);
    for (int i = 0; i < 300; i++) {
        cgt_game game = random_game(fixture, 3);
        amz_room_facts facts = nothing_known(fixture->store);
        amz_learn_value(&facts, thermometer, game);
        amz_range bounds = facts.bounds;
        assert_int_equal(amz_known_mean(&facts), cgt_mean(thermometer, game));
        assert_true(is_within(fixture->store, game, bounds.min, bounds.max));
        assert_false(is_within(fixture->store, game, bounds.min + 1, bounds.max));
        assert_false(is_within(fixture->store, game, bounds.min, bounds.max - 1));
        amz_room_facts_clear(&facts);
    }
}

static void bounds_give_a_value_only_when_they_meet(void **state)
{
    game_fixture *fixture = *state;
    g_autoptr(cgt_thermometer) thermometer = cgt_thermometer_new(fixture->store);
    amz_room_facts facts = nothing_known(fixture->store);
    amz_learn_bounds(&facts, thermometer, (amz_range){2, 3});
    assert_int_equal(amz_known_mean(&facts), CGT_NONE);
    amz_learn_bounds(&facts, thermometer, (amz_range){-5, 2});
    assert_int_equal(facts.value, cgt_integer(fixture->store, 2));
    amz_room_facts_clear(&facts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_thermograph_gives_sound_bounds_and_only_a_numbers_value),
        GAME_TEST(a_value_gives_the_closest_bounds_and_a_thermograph),
        GAME_TEST(bounds_give_a_value_only_when_they_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
