// In a sum, a lesser room may be given up for the integer that it is proved to
// be worth at least, which spares the search every combination of its positions with the others'.
#pragma once

#include "src/proof/search.h"

// The greatest lead, moving second in a settled field, that searches within `limit` prove.
int amz_local_lead(amz_worker *worker, const amz_room *field, float limit, amz_bits *spare);

typedef struct {
    amz_claim rest; // which implies the whole claim
    amz_bits spare; // in the rooms that were taken out
    bool is_exact;  // whether the whole claim implies the rest too
} amz_concession;

// Takes out the lesser rooms that are integers, or else the one that loses least. `cost` is the
// whole claim's. False if it has only one room.
bool amz_concede(amz_worker *worker, const amz_claim *claim, float cost, amz_concession *made);
