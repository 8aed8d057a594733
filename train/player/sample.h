// A position from self-play, with what the network should say about it.
#pragma once

#include "src/estimate/network/grid.h"

#define TRAIN_MOVES 16

typedef struct {
    amz_room room;     // the whole board, as its grid numbers it
    amz_bits owned[2]; // by side: her amazons and territory when the fighting ended
    int height;
    cgt_side to_move;
    float lead;
    bool is_exact; // whether the lead is proved
    int move_count;
    amz_grid_move moves[TRAIN_MOVES];
    float shares[TRAIN_MOVES]; // which add up to 1
} train_sample;

void train_sample_board(const train_sample *sample, amz_board *board);
void train_sample_grid(const train_sample *sample, amz_grid *grid);
