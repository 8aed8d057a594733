#include "src/proof/claim.h"

#include "cgt/core/number.h"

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

// A count that is not exact is taken at the end that is worse for the prover.
static amz_bits take_territory(amz_worker *worker, amz_claim *claim, const amz_room *part)
{
    amz_range moves = amz_counter_territory(worker->counter, part);
    amz_count_use(worker, AMZ_RULE_TERRITORY, 1);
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
        if (!part.empty)
            continue;
        if (!amz_room_is_contested(&part) && amz_uses(worker, AMZ_RULE_TERRITORY))
            spare |= take_territory(worker, claim, &part);
        else
            kept |= amz_room_squares(&part);
    }
    *field = amz_room_within(field, kept);
    return spare;
}

amz_key amz_claim_key(amz_worker *worker, const amz_claim *claim, cgt_side mover)
{
    uint64_t context = claim->value;
    for (int i = 0; i < claim->other_count; i++)
        if (claim->others[i].empty)
            context = amz_proof_table_name(worker->shared->table, &claim->others[i], context);
    return amz_key_of(&claim->field, context, mover);
}
