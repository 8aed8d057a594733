// Asks the guide about a claim. That takes as long as visiting some fifty positions, so the
// cheapest claims are left to the counts.
#pragma once

#include "src/proof/options.h"

// Whether the guide can see all of the claim's rooms.
bool amz_is_guidable(const amz_worker *worker, const amz_claim *claim);

amz_guide_question amz_question_of(amz_worker *worker, const amz_claim *claim, cgt_side mover);

typedef struct {
    float cost;
    float slack; // how far the prover's lead exceeds the claim's
} amz_forecast;

// By the guide, or else by the counts.
float amz_forecast_cost(amz_worker *worker, const amz_claim *claim, cgt_side mover);

// Forecasts the claim, and puts the costs of its options in better proportion to each other.
// The caller scales them.
amz_forecast amz_guide_options(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                               amz_options options);

// Asks about the positions after so many of the prover's cheapest options, which come to the front.
// The rest are doubted as much as those disappoint.
void amz_look_ahead(amz_worker *worker, const amz_claim *claim, amz_options options, int most);

void amz_scale_options(amz_options options, float factor);
