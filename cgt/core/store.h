// How games are stored. For cgt/ itself, and for the evaluator's inner loops.
//
// A handle is  reference << 2 | own negative << 1 | negated,  so one node serves G and -G.
// Each side's options are kept as that side sees them: Right's are the Left options of -G.
//
//   floors | stops | remote nimber | count[2] | words
//   a form:            left, right | Left's options, then Right's, each sorted by handle
//   a one-word number: 0, CGT_WORD | the low and high halves of x * 2^24, with x >= 0
//   any other number:  0, CGT_BIG  | k, the length of m, and m, for m / 2^k > 0
//   x + ups + nimber:  0, CGT_NUS  | x, ups, nimber
#pragma once

#include "cgt/core/floors.h"
#include "cgt/support/pool.h"

typedef enum { CGT_WORD, CGT_BIG, CGT_NUS, CGT_FORM } cgt_kind;

typedef struct {
    cgt_floors floors;
    cgt_game stops[2];      // each side's, as it sees them; unset in a number
    uint32_t remote_nimber; // this nimber and all larger ones compare with the game alike
    uint32_t count[2];
    uint32_t words[];
} cgt_node;

#define CGT_NODE_PAYLOAD offsetof(cgt_node, count)

struct cgt_store {
    cgt_budget *budget;
    cgt_slots *_Atomic comparisons; // a cache, which may forget
    pthread_mutex_t growing;
    cgt_pool nodes;
    cgt_pool sums;
    cgt_pool costly_comparisons;
};

typedef struct {
    const cgt_game *games;
    size_t count;
} cgt_list;

static inline const cgt_node *cgt_node_of(const cgt_store *store, cgt_game game)
{
    return cgt_pool_at(&store->nodes, game >> 2);
}

static inline cgt_kind cgt_node_kind(const cgt_node *node)
{
    return node->count[0] ? CGT_FORM : (cgt_kind)node->count[1];
}

// cgt_negate() for a game that is not CGT_NONE.
static inline cgt_game cgt_flip(cgt_game game)
{
    return game ^ (~game >> 1 & 1);
}

static inline cgt_game cgt_seen_by(cgt_game game, cgt_side side)
{
    return game ^ (~game >> 1 & (uint32_t)side);
}

static inline cgt_floors cgt_floors_of(const cgt_store *store, cgt_game game)
{
    const cgt_lanes *lanes = cgt_node_of(store, game)->floors.of;
    return (cgt_floors){{lanes[game & 1], lanes[~game & 1]}};
}

// The Left options of a game whose node is a form.
static inline cgt_list cgt_form_options(const cgt_node *node, cgt_game game)
{
    return (cgt_list){node->words + (game & 1 ? node->count[0] : 0), node->count[game & 1]};
}

// The handle of a node, which is made from `payload` if it is new.
cgt_game cgt_store_add(cgt_store *store, cgt_key key, const cgt_node *payload, bool own_negative);

// The handle of a node, or CGT_NONE if it is not found.
static inline cgt_game cgt_store_find(const cgt_store *store, cgt_key key, bool own_negative)
{
    cgt_ref ref = cgt_pool_find(&store->nodes, key);
    return ref ? ref << 2 | (uint32_t)own_negative << 1 : CGT_NONE;
}

// The floors of a number with an infinitesimal added.
cgt_floors cgt_floors_near(const cgt_store *store, cgt_nus parts);
