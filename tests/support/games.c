#include "tests/support/games.h"

#include "cgt/core/number.h"

#define SEED 1988
#define MAX_OPTIONS 3

int games_set_up(void **state)
{
    game_fixture *fixture = g_new(game_fixture, 1);
    fixture->budget = cgt_budget_new(0);
    fixture->store = cgt_store_new(fixture->budget);
    fixture->random = g_rand_new_with_seed(SEED);
    *state = fixture;
    return 0;
}

int games_tear_down(void **state)
{
    game_fixture *fixture = *state;
    cgt_store_free(fixture->store);
    size_t never_refunded = cgt_budget_memory_used(fixture->budget);
    cgt_budget_free(fixture->budget);
    g_rand_free(fixture->random);
    g_free(fixture);
    return never_refunded != 0;
}

static cgt_game random_leaf(game_fixture *fixture)
{
    GRand *random = fixture->random;
    cgt_nus parts = {CGT_ZERO, 0, 0};
    if (g_rand_int_range(random, 0, 3)) {
        int numerator = g_rand_int_range(random, -6, 7);
        parts.number =
            cgt_dyadic(fixture->store, numerator, (unsigned)g_rand_int_range(random, 0, 3));
    }
    if (g_rand_int_range(random, 0, 4) == 0)
        parts.ups = g_rand_int_range(random, -2, 3);
    if (g_rand_int_range(random, 0, 3) == 0)
        parts.nimber = (uint32_t)g_rand_int_range(random, 1, 4);
    return cgt_from_nus(fixture->store, parts);
}

cgt_game random_game(game_fixture *fixture, int depth)
{
    if (depth == 0 || g_rand_int_range(fixture->random, 0, 8) == 0)
        return random_leaf(fixture);
    cgt_game options[2][MAX_OPTIONS];
    size_t counts[2];
    for (int side = 0; side < 2; side++) {
        counts[side] = (size_t)g_rand_int_range(fixture->random, 1, MAX_OPTIONS + 1);
        for (size_t i = 0; i < counts[side]; i++)
            options[side][i] = random_game(fixture, depth - 1);
    }
    return cgt_make(fixture->store, options[0], counts[0], options[1], counts[1]);
}
