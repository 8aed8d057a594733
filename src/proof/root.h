// A sum of boards, sorted into what is searched and what is only counted.
#pragma once

#include "regions/board/position.h"
#include "regions/territory/king_walk.h"
#include "src/proof/options.h"

// A bitboard, and where it lies.
typedef struct {
    amz_room room;
    amz_anchor anchor;
    size_t board;
    amz_range moves; // of a territory
} amz_anchored_field;

typedef struct {
    size_t board;
    amz_walk walks[2];
} amz_oversize_room;

typedef struct {
    GArray *fields;      // of amz_anchored_field, the largest first
    GArray *territories; // of amz_anchored_field
    GArray *oversize;    // of amz_oversize_room
    amz_room *views[2];  // the fields, at least one, with each side as the prover
    int cancelled;       // pairs of rooms
} amz_root;

// `rules` is a set of amz_rule. The territories' counts start from 0 to their size.
void amz_root_init(amz_root *root, amz_sum sum, unsigned rules);
void amz_root_clear(amz_root *root);

// Narrows the territories' counts. True if they are then exact.
bool amz_root_count(amz_root *root, amz_territory_solver *territory_solver, uint64_t effort);

// The claim that `prover` wins after handing over `lead` moves. It points into the root.
amz_claim amz_root_claim(const amz_root *root, cgt_side prover, int lead);

// Whether a side has a counted move outside the fields, which then serves as a pass.
bool amz_root_can_wait(const amz_root *root, cgt_side side);

// The move on the board that an option stands for. False if there is none, or the budget runs out.
bool amz_root_move(const amz_root *root, amz_territory_solver *territory_solver, cgt_side side,
                   const amz_option *option, amz_sum_move *move);
