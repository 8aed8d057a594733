// Depth-first proof search, led by estimates of cost: the prover's move costs the least of her
// options, and the defender's the sum of hers. Each call goes on until it has a proof, or until
// its estimate passes `limit`. It disproves nothing: for that, the sides change places.
#pragma once

#include "src/proof/options.h"

// How far past the cost of the opposite claim a search may go before it turns to that one.
#define AMZ_PATIENCE 3.0f

#define AMZ_NO_GUESS 0

typedef struct {
    cgt_side mover;
    float guess; // the cost, if the table knows no better; or AMZ_NO_GUESS
    float limit;
    bool after_pass; // by the prover
} amz_effort;

amz_outcome amz_prove(amz_worker *worker, const amz_claim *claim, amz_effort query);

// The same, one level down, and it also stops after about so much work.
amz_outcome amz_prove_briefly(amz_worker *worker, const amz_claim *claim, amz_effort query,
                              uint64_t work);

// The same, for the claim after one of `mover`'s options.
amz_outcome amz_prove_option(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                             const amz_option *option, float limit);

// What the prover may do at her turn, besides moving in the fields.
typedef enum { AMZ_MAY_MOVE_IN_VALUE, AMZ_MAY_ALSO_PASS, AMZ_FIELDS_ONLY } amz_freedom;

static inline amz_freedom amz_freedom_if(bool may_pass)
{
    return may_pass ? AMZ_MAY_ALSO_PASS : AMZ_MAY_MOVE_IN_VALUE;
}

// The prover's turn. On a proof, `choice` is the option that wins. `is_known` says that the table
// may hold something on her options. A call with no guess is taken to be at the root.
amz_outcome amz_attack(amz_worker *worker, const amz_claim *claim, amz_effort query,
                       amz_freedom freedom, bool is_known, amz_option *choice);

// The defender's turn.
amz_outcome amz_defend(amz_worker *worker, const amz_claim *claim, amz_effort query, bool is_known);

// The same in a sum, by turns between the whole claim and what a concession leaves (local.h).
amz_outcome amz_defend_sum(amz_worker *worker, const amz_claim *claim, amz_effort query,
                           bool is_known);
