#include "src/proof/claim.h"

#include "cgt/core/number.h"

// The canonical form of a sum can grow exponentially, so a value this wide takes in no more rooms.
#define MAX_OPTIONS 4

// A crowd of amazons has too many placements to value, however few squares are empty.
#define MAX_SQUARES 8

// Values cannot be forgotten, so none are made in this last part of the memory.
#define RESERVE_DIVISOR 4

bool amz_set_value(amz_worker *worker, amz_claim *claim, cgt_game value)
{
    cgt_store *store = worker->shared->store;
    if (value == CGT_NONE)
        return false;
    // A game exceeds every number below its right stop.
    cgt_game whole = cgt_number_floor(store, cgt_stop_of(store, value, CGT_RIGHT));
    int64_t moves;
    if (!cgt_as_int64(store, whole, &moves))
        return false;
    if (!cgt_leq(store, whole, value))
        moves--;
    cgt_game rest = cgt_add(store, value, cgt_integer(store, -moves));
    if (rest == CGT_NONE)
        return false;
    claim->value = rest;
    claim->lead -= (int)moves;
    return true;
}

static bool has_memory_for_values(const cgt_budget *budget)
{
    return cgt_budget_memory_left(budget) > cgt_budget_memory_cap(budget) / RESERVE_DIVISOR;
}

static bool take_value(amz_worker *worker, amz_claim *claim, const amz_room *part)
{
    const amz_shared *shared = worker->shared;
    if (amz_count(part->empty) > shared->valued_size ||
        amz_count(amz_room_squares(part)) > MAX_SQUARES)
        return false;
    size_t width = cgt_option_count(shared->store, claim->value, CGT_LEFT) +
                   cgt_option_count(shared->store, claim->value, CGT_RIGHT);
    if (width > MAX_OPTIONS || !has_memory_for_values(shared->budget))
        return false;
    cgt_game value = amz_room_value(shared->evaluator, part, 1);
    worker->counters.values++;
    return amz_set_value(worker, claim, cgt_add(shared->store, claim->value, value));
}

// A count that is not exact is taken at the end that is worse for the prover.
static amz_bits take_territory(amz_worker *worker, amz_claim *claim, const amz_room *part)
{
    amz_range moves = amz_counter_territory(worker->counter, part);
    worker->counters.territory++;
    if (part->amazons[AMZ_PROVER]) {
        claim->lead -= moves.min;
        return 0;
    }
    claim->lead += moves.max;
    return moves.max == amz_count(part->empty) ? part->empty : 0;
}

amz_bits amz_settle(amz_worker *worker, amz_claim *claim, amz_room *field)
{
    amz_bits kept = 0, spare = 0;
    for (amz_room rest = *field, part; amz_take_room(&rest, &part);) {
        bool contested = amz_room_is_contested(&part);
        if (!part.empty)
            continue;
        if (!contested && amz_uses(worker, AMZ_RULE_TERRITORY))
            spare |= take_territory(worker, claim, &part);
        else if (!contested || (field == &claim->field && claim->stubs & part.amazons[AMZ_DEFENDER]) || !take_value(worker, claim, &part))
            kept |= amz_room_squares(&part);
    }
    *field = amz_room_within(field, kept);
    claim->stubs &= claim->field.amazons[AMZ_DEFENDER];
    return spare;
}

amz_key amz_claim_key(amz_worker *worker, const amz_claim *claim, cgt_side mover)
{
    uint64_t context = claim->value;
    for (int i = 0; i < claim->other_count; i++)
        if (claim->others[i].empty)
            context = amz_proof_table_name(worker->shared->table, &claim->others[i], context);
    if (claim->stubs)
        context = amz_proof_table_name(worker->shared->table, &(amz_room){.empty = claim->stubs}, context);
    return amz_key_of(&claim->field, context, mover);
}
