// Decides where a wall is at one temperature, by an auction.
//
// Each side bids the highest tax at which a move of hers still gets her target, and the side who
// can bid more gets it. So the sides outbid each other in turn, each with one good move, and only
// the one who is finally outbid has all her moves searched.
#pragma once

#include "src/proof/walls/corners.h"
#include "src/proof/worker.h"

// That `side`, moving second at this temperature, gets at least `target`. Here either colour may
// be the side.
typedef struct {
    cgt_side side;
    amz_fixed temperature, target;
} amz_wall_claim;

typedef enum { AMZ_HOLDS, AMZ_FAILS, AMZ_UNDECIDED } amz_decision;

// If the claim holds, `proof` is a rising corner under her wall. If it fails, `proof` is a falling
// one under the opponent's. It is undecided only if the worker is stopped. The room need not be
// connected.
amz_decision amz_decide_wall(amz_worker *worker, const amz_room *room, amz_wall_claim claim,
                             amz_corner *proof);
