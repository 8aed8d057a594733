// How a proof search is set up, and what it counts.
#pragma once

#include <stdint.h>

// The shortcuts of docs/proofs.md. Switching one off changes the time taken, never an answer.
typedef enum {
    AMZ_RULE_TABLE = 1 << 0,      // remember proofs
    AMZ_RULE_TERRITORY = 1 << 1,  // fold territories into an integer
    AMZ_RULE_INVERSES = 1 << 2,   // cancel a room against its negative
    AMZ_RULE_COUNTING = 1 << 3,   // cut off by counting each side's moves
    AMZ_RULE_LOCAL = 1 << 4,      // bound rooms one at a time, and add the bounds
    AMZ_RULE_ZONES = 1 << 5,      // answer at once all the moves that a proof does not depend on
    AMZ_RULE_MIRROR = 1 << 6,     // search half of the moves of a symmetrical position
    AMZ_RULE_OPPOSITE = 1 << 7,   // give up a claim once its opposite is proved
    AMZ_RULE_PRECEDENTS = 1 << 8, // first try a move that has won in a like position
    AMZ_RULE_GUIDE = 1 << 9,      // order the moves by a look at the board
    AMZ_RULE_MINIMAX = 1 << 10,   // decide a field of a few empty squares by plain minimax
    AMZ_RULE_SOLO = 1 << 11,      // keep a small search to one thread
    AMZ_ALL_RULES = (1 << 12) - 1,
} amz_rule;

// All but the last have a counter.
#define AMZ_COUNTED_RULES 11

typedef struct {
    uint64_t nodes;                   // positions visited
    uint64_t helper_nodes;            // those of them that were not on the caller's thread
    uint64_t uses[AMZ_COUNTED_RULES]; // by the number of the rule's bit
} amz_solver_counters;

#define AMZ_NO_EXACT_LIMIT (-1)

typedef struct {
    int threads;        // the caller's included; at least 1
    int exact_limit;    // contested rooms with more empty squares are never valued
    unsigned rules_off; // of amz_rule
} amz_solver_options;
