// How a proof search is set up, and what it counts.
#pragma once

#include <stdint.h>

// The shortcuts of docs/proofs.md. Switching one off changes the time taken, never an answer.
typedef enum {
    AMZ_RULE_TABLE = 1 << 0,     // remember proofs
    AMZ_RULE_TERRITORY = 1 << 1, // fold territories into an integer
    AMZ_RULE_VALUES = 1 << 2,    // use the exact values of small rooms
    AMZ_RULE_INVERSES = 1 << 3,  // cancel a room against its negative
    AMZ_RULE_COUNTING = 1 << 4,  // cut off by counting each side's moves
    AMZ_RULE_LOCAL = 1 << 5,     // bound rooms one at a time, and add the bounds
    AMZ_RULE_ZONES = 1 << 6,     // answer at once all the moves that a proof does not depend on
    AMZ_RULE_GUIDE = 1 << 7,     // order the moves by a look at the board
    AMZ_RULE_AREAS = 1 << 8,     // cut off an area that lies behind the prover's blockers
    AMZ_RULE_SOLO = 1 << 9,      // keep a small search to one thread
    AMZ_ALL_RULES = (1 << 10) - 1,
} amz_rule;

typedef struct {
    uint64_t nodes;        // positions visited
    uint64_t helper_nodes; // those of them that were not on the caller's thread
    uint64_t table, territory, values, inverses; // how often each rule was used
    uint64_t counting, local, zones, guide, areas;
} amz_solver_counters;

#define AMZ_NO_EXACT_LIMIT (-1)

typedef struct {
    int threads;        // the caller's included; at least 1
    int exact_limit;    // contested rooms with more empty squares are never valued
    unsigned rules_off; // of amz_rule
} amz_solver_options;
