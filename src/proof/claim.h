// A claim to prove: that the prover wins a sum after handing over some free moves.
#pragma once

#include "src/proof/worker.h"

#include <math.h>

#define AMZ_HOPELESS INFINITY

// A field is a bitboard of any number of rooms. A board of up to 10x10 needs only the first.
typedef struct {
    amz_room field;
    const amz_room *others; // the other fields, which it does not own
    int other_count;
    cgt_game value; // a game that is played beside the fields, less an integer: at least 0
    int lead;
} amz_claim;

// A proof has a cost of 0. Otherwise the cost is a guess at the work that a proof would still take.
//
// The *spare* squares of a proof are empty ones of the first field that the prover never uses and
// counts as moves of the defender's: burning any k of them proves a lead that is greater by k.
typedef struct {
    float cost;
    amz_bits spare;
} amz_outcome;

static inline amz_outcome amz_proof(amz_bits spare)
{
    return (amz_outcome){0, spare};
}

// Whatever the guess, this cannot be taken for a proof.
static inline amz_outcome amz_failure(float cost)
{
    return (amz_outcome){cost > 1 ? cost : 1, 0};
}

static inline bool amz_is_proof(amz_outcome outcome)
{
    return outcome.cost == 0;
}

static inline const amz_room *amz_field(const amz_claim *claim, int index)
{
    return index ? &claim->others[index - 1] : &claim->field;
}

static inline amz_claim amz_claim_of(const amz_room *field, int lead)
{
    return (amz_claim){.field = *field, .value = CGT_ZERO, .lead = lead};
}

// Takes dead squares and territories out of one of the claim's fields, and into its lead.
// Returns the squares taken out that are spare.
amz_bits amz_settle(amz_worker *worker, amz_claim *claim, amz_room *field);

// Replaces the value. False, and no change, if the budget runs out.
bool amz_set_value(amz_worker *worker, amz_claim *claim, cgt_game value);

amz_key amz_claim_key(amz_worker *worker, const amz_claim *claim, cgt_side mover);
