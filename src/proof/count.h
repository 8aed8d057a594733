// Proofs that need no search: by counting moves, at once or after one move of the prover's.
#pragma once

#include "src/proof/claim.h"

// Each of these sets `spare` when it returns true.
bool amz_wins_by_count(amz_worker *worker, const amz_claim *claim, cgt_side mover, amz_bits *spare);

// Whether `move`, in the first field, is legal for the prover and leaves a win by count.
bool amz_wins_by_reply(amz_worker *worker, const amz_claim *claim, amz_room_move move,
                       amz_bits *spare);

// A slower count, which also looks for squares that the defender cannot use. No square is spare.
bool amz_wins_by_defect(amz_worker *worker, const amz_claim *claim, cgt_side mover);

// The greatest lead that the slower count proves for `side`, leaving out the claim's value.
int amz_counted_lead(amz_worker *worker, const amz_claim *claim, cgt_side side, cgt_side mover);

// Whether the defender wins by count.
bool amz_is_refuted(amz_worker *worker, const amz_claim *claim, cgt_side mover);

// The squares that the amazon and her arrow cross or land on. The move must be a legal one in
// some room of this stride.
amz_bits amz_move_path(amz_room_move move, int stride);

// The path of any move, or no squares if it is not legal for `side` here.
amz_bits amz_legal_path(const amz_room *field, cgt_side side, amz_room_move move);
