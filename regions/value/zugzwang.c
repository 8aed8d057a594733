// The score does not follow from a room's value, which lets a player wait by moving elsewhere. So
// it has a search of its own: minimax with a null window, and a table of the bounds it has proved.
#include "regions/value/zugzwang.h"

#include "cgt/core/number.h"
#include "regions/board/moves.h"
#include "regions/territory/territory.h"

enum { LEAST_GAP = 2 };

// A spare move never hurts, since it can stand in for a pass. So a territory matters only by its
// longest sequence of moves, and is kept as that count.
typedef struct {
    amz_room contested;
    int spare[2]; // by side
    cgt_side mover;
} position;

typedef struct {
    position key;
    amz_range score; // the mover's
} table_entry;

// With its share of the hash table's own arrays.
#define ENTRY_BYTES (sizeof(table_entry) + 48)

typedef struct {
    cgt_budget *budget;
    amz_territory_solver *territory_solver;
    GHashTable *table; // of table_entry
    bool stopped;      // once it is set, no answer means anything
} score_search;

typedef struct {
    amz_room_move move;
    int promise;
} ranked_move;

// ---- The table

static guint hash_position(const void *key)
{
    const position *at = key;
    const amz_bits sets[] = {at->contested.empty, at->contested.amazons[AMZ_BLACK],
                             at->contested.amazons[AMZ_WHITE]};
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = (uint64_t)at->spare[0] << 16 | (uint64_t)at->spare[1] << 1 | at->mover;
    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++)
        hash = ((hash ^ hash >> 32 ^ (uint64_t)sets[i]) * odd + (uint64_t)(sets[i] >> 64)) * odd;
    return (guint)(hash >> 32);
}

static gboolean same_position(const void *first, const void *second)
{
    const position *a = first, *b = second;
    return a->contested.empty == b->contested.empty &&
           a->contested.amazons[AMZ_BLACK] == b->contested.amazons[AMZ_BLACK] &&
           a->contested.amazons[AMZ_WHITE] == b->contested.amazons[AMZ_WHITE] &&
           a->spare[AMZ_BLACK] == b->spare[AMZ_BLACK] &&
           a->spare[AMZ_WHITE] == b->spare[AMZ_WHITE] && a->mover == b->mover;
}

static table_entry *entry_for(score_search *search, const position *at, amz_range score)
{
    table_entry *entry = g_hash_table_lookup(search->table, at);
    if (!entry) {
        entry = g_new(table_entry, 1);
        *entry = (table_entry){*at, score};
        g_hash_table_add(search->table, entry);
        cgt_budget_charge(search->budget, ENTRY_BYTES);
    }
    return entry;
}

// ---- Positions

static void count_territories(score_search *search, position *at)
{
    amz_room rest = at->contested, part;
    amz_bits kept = 0;
    while (amz_take_room(&rest, &part)) {
        if (!part.empty)
            continue;
        if (amz_room_is_contested(&part)) {
            kept |= amz_room_squares(&part);
            continue;
        }
        int moves = amz_territory_moves(search->territory_solver, &part);
        search->stopped |= moves < 0;
        at->spare[part.amazons[AMZ_BLACK] ? AMZ_BLACK : AMZ_WHITE] += moves;
    }
    at->contested = amz_room_within(&at->contested, kept);
}

// The squares that `side` reaches in fewer moves than her opponent, less those she reaches in more.
static int squares_ahead(const amz_room *room, cgt_side side)
{
    amz_bits own = room->amazons[side], other = room->amazons[cgt_opponent(side)];
    amz_bits open = room->empty;
    int ahead = 0;
    while (own | other) {
        own = amz_queen_reach(own, room->empty, room->stride) & open;
        other = amz_queen_reach(other, room->empty, room->stride) & open;
        ahead += amz_count(own) - amz_count(other);
        open &= ~(own | other);
    }
    return ahead;
}

static int by_promise(const void *a, const void *b)
{
    return ((const ranked_move *)b)->promise - ((const ranked_move *)a)->promise;
}

static GArray *ranked_moves(const amz_room *room, cgt_side side)
{
    GArray *ranked = g_array_new(false, false, sizeof(ranked_move));
    amz_move_generator moves = amz_generate_moves(room, side);
    for (amz_room_move move; amz_next_move(&moves, &move);) {
        amz_room after = amz_room_after(room, side, move);
        g_array_append_vals(ranked, &(ranked_move){move, squares_ahead(&after, side)}, 1);
    }
    g_array_sort(ranked, by_promise);
    return ranked;
}

// ---- The search

static bool scores_at_least(score_search *search, position at, int target);

static bool some_turn_scores(score_search *search, const position *at, int target)
{
    cgt_side side = at->mover;
    position next = *at;
    next.mover = cgt_opponent(side);
    // A move scores 1, so the opponent must then score no more than 1 - target.
    if (at->spare[side]) {
        position waited = next;
        waited.spare[side]--;
        if (!scores_at_least(search, waited, 2 - target))
            return true;
    }
    g_autoptr(GArray) moves = ranked_moves(&at->contested, side);
    for (guint i = 0; i < moves->len; i++) {
        amz_room_move move = g_array_index(moves, ranked_move, i).move;
        next.contested = amz_room_after(&at->contested, side, move);
        if (!scores_at_least(search, next, 2 - target))
            return true;
    }
    bool passes = !moves->len && !at->spare[side];
    return passes && !scores_at_least(search, next, 1 - target);
}

// Whether the mover can make at least `target` more moves than her opponent.
static bool scores_at_least(score_search *search, position at, int target)
{
    count_territories(search, &at);
    // Each move fills one square.
    int lead = at.spare[at.mover] - at.spare[cgt_opponent(at.mover)];
    int empty = amz_count(at.contested.empty);
    if (target <= lead - empty || target > lead + empty)
        return target <= lead;
    search->stopped |= !cgt_budget_ok(search->budget);
    if (search->stopped)
        return false;
    amz_range *score = &entry_for(search, &at, (amz_range){lead - empty, lead + empty})->score;
    if (target > score->min && target <= score->max) {
        if (some_turn_scores(search, &at, target))
            score->min = target;
        else
            score->max = target - 1;
    }
    return target <= score->min;
}

// Neither score is needed exactly. In most rooms moving first is a gain, and two easy searches
// against a bar between the scores show that. Otherwise the bar moves towards them.
static bool has_gap(score_search *search, const amz_room *room, int bar)
{
    position black_first = {*room, .mover = AMZ_BLACK}, white_first = {*room, .mover = AMZ_WHITE};
    while (!search->stopped) {
        bool first_is_low = !scores_at_least(search, black_first, bar);
        // Black's score as the second player that a gap would need, on what is now known.
        int needed = bar - first_is_low + LEAST_GAP;
        bool second_is_high = !scores_at_least(search, white_first, 1 - needed);
        if (first_is_low == second_is_high)
            return first_is_low && !search->stopped;
        bar += first_is_low ? -1 : 1;
    }
    return false;
}

bool amz_room_is_zugzwang(amz_evaluator *evaluator, const amz_room *room, cgt_game value)
{
    if (!amz_room_is_contested(room))
        return false;
    cgt_store *store = amz_evaluator_store(evaluator);
    cgt_budget *budget = cgt_store_budget(store);
    double stops = cgt_number_to_double(store, cgt_stop_of(store, value, CGT_LEFT)) +
                   cgt_number_to_double(store, cgt_stop_of(store, value, CGT_RIGHT));
    score_search search = {budget, amz_territory_solver_new(budget),
                           .table =
                               g_hash_table_new_full(hash_position, same_position, g_free, NULL)};
    bool found = has_gap(&search, room, (int)CLAMP(stops / 2, -AMZ_ROOM_BITS, AMZ_ROOM_BITS));
    cgt_budget_refund(budget, g_hash_table_size(search.table) * ENTRY_BYTES);
    g_hash_table_unref(search.table);
    amz_territory_solver_free(search.territory_solver);
    return found;
}
