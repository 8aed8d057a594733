// A store for each test, and seeded random games.
#pragma once

#include "cgt/core/game.h"
#include "tests/support/testing.h"

typedef struct {
    cgt_budget *budget;
    cgt_store *store;
    GRand *random;
} game_fixture;

int games_set_up(void **state);
int games_tear_down(void **state);

// The test's state is a game_fixture.
#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, games_set_up, games_tear_down)

// Numbers, ups and nimbers, under at most `depth` levels of braces.
cgt_game random_game(game_fixture *fixture, int depth);
