// Small boards, and their exact leads from canonical values, to test proofs against.
#pragma once

#include "regions/value/evaluator.h"

typedef struct {
    cgt_budget *budget;
    cgt_store *store;
    amz_evaluator *evaluator;
    GRand *random;
} sampler;

// For cmocka: the state is a sampler.
int sampler_setup(void **state);
int sampler_teardown(void **state);

// `count` times TEST_SCALE from the environment, for longer runs by hand.
int scaled_count(int count);

amz_board board_from(const char *text);
amz_room room_from(const amz_board *board);

// A connected room, thin enough to have doors and dead ends, of at most 7x7.
amz_board random_room(GRand *random, int empty, int black, int white);

// Board `number`, of 4^(width * height).
amz_board numbered_board(int width, int height, unsigned number);

cgt_game exact_value(sampler *from, const amz_board *board);

// The most free moves that a side can hand over and still win.
int exact_lead(sampler *from, cgt_game value, cgt_side side, bool moves_first);

// Every legal move, as amz_room_move.
GArray *room_moves(const amz_room *room, cgt_side side);
