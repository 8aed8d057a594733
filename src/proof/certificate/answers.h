// Chooses the prover's moves for a certificate, from those that are known to win.
#pragma once

#include "src/proof/certificate/mapped_claim.h"

// A move in the first field that wins by count.
typedef struct {
    amz_room_move move;
    amz_bits spare;
} amz_threat;

// A new GArray of amz_threat, with the prover to move.
GArray *amz_list_threats(amz_certifier *writer, const amz_claim *claim);

// Whether a claim with the defender to move has a lemma, once its territories are taken out.
bool amz_is_known(amz_certifier *writer, const amz_mapped_claim *mapped);

// Looks for the option with the shortest proof to write, without a search. A count is best, and the
// more of `wanted` it leaves spare the better. Then comes a lemma that is written already.
bool amz_find_answer(amz_certifier *writer, const amz_mapped_claim *mapped, amz_bits wanted,
                     bool may_pass, amz_option *answer);
