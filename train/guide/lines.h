// Labels claims with what their proofs cost, along lines of play such as a search would follow.
//
// A cheap claim is proved, and labelled with the work done. A dear one is labelled from the guesses
// for the positions after some of its moves, so each generation reaches further than the last.
#pragma once

#include "train/course.h"

#define TRAIN_CANDIDATES 10

// Costs are powers of 2.
typedef struct {
    amz_guide_question asked;
    float lead;   // the mover's, proved or estimated
    bool is_true; // by that lead
    float power;
    int count;
    amz_room_move moves[TRAIN_CANDIDATES];
    float powers[TRAIN_CANDIDATES]; // after each move
} train_claim;

// Appends to a GArray of train_claim.
void train_label_lines(const train_match *match, GArray *samples);
