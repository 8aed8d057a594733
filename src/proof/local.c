// Bounds the rooms of a sum one at a time: if A >= a and B >= b, then A + B >= a + b.
#include "src/proof/local.h"

#include "src/proof/count.h"

// The share of a sum's cost that may go into bounding each of its lesser rooms.
#define LESSER_SHARE TUNE(LSH, 0.3)

// How far past the other's cost the search of the rooms apart, or of the whole sum, may go.
#define APART_PATIENCE TUNE(AP, 4)
#define WHOLE_PATIENCE TUNE(WP, 1)

static amz_outcome prove_second(amz_worker *worker, const amz_claim *claim, float limit)
{
    return amz_prove(worker, claim, (amz_effort){AMZ_DEFENDER, AMZ_NO_GUESS, limit, false});
}

int amz_local_lead(amz_worker *worker, amz_claim alone, float limit, amz_bits *spare)
{
    amz_facts facts = {.lead = AMZ_UNPROVED};
    bool has_table = amz_uses(worker, AMZ_RULE_TABLE);
    amz_key key = amz_claim_key(worker, &alone, AMZ_DEFENDER);
    if (has_table)
        facts = amz_proof_table_read(worker->shared->table, &key);
    if (facts.lead == AMZ_UNPROVED) {
        facts.lead = alone.lead = amz_counted_lead(worker, &alone, AMZ_PROVER, AMZ_DEFENDER);
        if (!amz_wins_by_count(worker, &alone, AMZ_DEFENDER, &facts.spare))
            facts.spare = 0;
        if (has_table)
            amz_proof_table_write(worker->shared->table, &key, facts.lead, 0, facts.spare, 1);
    }
    while (facts.missed != facts.lead + 1 || facts.cost <= limit) {
        alone.lead = facts.lead + 1;
        amz_outcome outcome = prove_second(worker, &alone, limit);
        if (!amz_is_proof(outcome))
            break;
        facts.lead++;
        facts.spare = outcome.spare;
    }
    *spare = facts.spare;
    return facts.lead;
}

// A field, sorted for concessions. An *area* is what some of the defender's amazons can reach while
// the prover's stand still.
typedef struct {
    amz_bits kept;  // the area with the most to fight over, and all that no other area cuts off
    amz_bits doors; // the prover's amazons among those that face what is cut off
} partition;

static partition divide(const amz_claim *claim, bool cuts_at_blockers)
{
    const amz_room *field = &claim->field;
    amz_bits own = field->amazons[AMZ_PROVER], theirs = field->amazons[AMZ_DEFENDER];
    amz_bits reach = amz_flood(own, own | field->empty, field->stride), main = 0, areas = 0;
    int most = -1;
    for (amz_bits rest = theirs, area; rest; rest &= ~area) {
        area = amz_flood(rest & -rest, theirs | field->empty, field->stride);
        int size = amz_count(area & reach) * AMZ_ROOM_BITS + amz_count(area & field->empty);
        areas |= area & field->empty ? area : 0;
        main = size > most ? area : main;
        most = MAX(most, size);
    }
    amz_bits squares = amz_room_squares(field), others = cuts_at_blockers ? areas & ~main : 0;
    amz_bits kept = amz_flood(main ? main : squares & -squares, squares & ~others, field->stride);
    return (partition){kept, kept & amz_around(squares & ~kept, field->stride)};
}

// A part's bounds.
typedef struct {
    amz_bits squares, spare, doors;
    int lead;
    int loss; // about this much is lost by taking the lead for its value; 0 only if nothing is
} fold;

static fold bound_part(amz_worker *worker, const amz_claim *claim, const amz_room *part,
                       amz_bits doors, float limit)
{
    fold found = {.squares = amz_room_squares(part)};
    found.doors = doors & amz_around(found.squares, part->stride);
    found.lead =
        amz_local_lead(worker, amz_claim_within(claim, found.squares, 0), limit, &found.spare);
    if (found.doors) {
        found.loss = 1 + amz_count(amz_contested_squares(&claim->field) & found.squares);
        return found;
    }
    amz_room turned = amz_view_of(part, AMZ_DEFENDER);
    amz_bits unused;
    found.loss = -amz_local_lead(worker, amz_claim_of(&turned, 0), limit, &unused) - found.lead;
    return found;
}

static void take_out(amz_concession *made, const fold *part)
{
    amz_claim *rest = &made->rest;
    rest->field = amz_room_within(&rest->field, ~part->squares);
    rest->stubs &= ~part->squares;
    rest->lead -= part->lead;
    for (amz_bits open; (open = part->doors & ~amz_doors(rest));) {
        amz_bits beside = amz_around(open & -open, rest->field.stride) & part->squares;
        rest->stubs |= beside & -beside;
        rest->field.amazons[AMZ_DEFENDER] |= beside & -beside;
    }
    made->spare |= part->spare;
    made->has_doors |= part->doors != 0;
}

// Gives up the other fields and the value, which is at least 0.
static void take_others(amz_worker *worker, amz_concession *made, float limit)
{
    amz_claim *rest = &made->rest;
    amz_bits unused;
    for (int i = 0; i < rest->other_count; i++)
        for (amz_room left = rest->others[i], part; amz_take_room(&left, &part);)
            rest->lead -= amz_local_lead(worker, amz_claim_of(&part, 0), limit, &unused);
    *rest = amz_claim_within(rest, ~(amz_bits)0, rest->lead);
}

bool amz_concede(amz_worker *worker, const amz_claim *claim, float cost, amz_concession *made)
{
    float limit = MAX(TUNE(LMIN, 100), LESSER_SHARE * cost);
    partition cut = divide(claim, amz_uses(worker, AMZ_RULE_AREAS) && cost > TUNE(AC, 0));
    amz_room lesser = amz_room_within(&claim->field, ~cut.kept), part;
    *made = (amz_concession){.rest = *claim};
    fold least = {.loss = INT_MAX};
    while (amz_take_room(&lesser, &part)) {
        fold next = bound_part(worker, claim, &part, cut.doors, limit);
        if (next.doors && next.loss > TUNE(AL, 9))
            continue;
        if (!next.loss)
            take_out(made, &next);
        made->is_exact |= !next.loss;
        least = next.loss < least.loss ? next : least;
    }
    if (made->is_exact)
        return true;
    if (least.squares)
        take_out(made, &least);
    else if (claim->other_count || claim->value != CGT_ZERO)
        take_others(worker, made, limit);
    else
        return false;
    return true;
}

amz_outcome amz_defend_sum(amz_worker *worker, const amz_claim *claim, amz_effort query,
                           bool is_known)
{
    if (!amz_uses(worker, AMZ_RULE_LOCAL))
        return amz_defend(worker, claim, query, is_known);
    float limit = query.limit;
    for (float whole = query.guess;; is_known = true) {
        amz_concession made;
        if (!amz_concede(worker, claim, whole, &made))
            return amz_defend(worker, claim, query, is_known);
        amz_outcome apart = prove_second(
            worker, &made.rest, made.is_exact ? limit : MIN(limit, APART_PATIENCE * MAX(whole, TUNE(AMIN, 30))));
        apart.spare |= made.spare;
        worker->counters.local += amz_is_proof(apart);
        worker->counters.areas += amz_is_proof(apart) && made.has_doors;
        if (amz_is_proof(apart) || made.is_exact)
            return apart;
        query.limit = MIN(MIN(limit, apart.cost * WHOLE_PATIENCE), TUNE(WG, 8) * MAX(whole, 100));
        amz_outcome outcome = amz_defend(worker, claim, query, is_known);
        if (amz_is_proof(outcome))
            return outcome;
        query.guess = whole = outcome.cost;
        float least = MIN(whole, apart.cost);
        if (least > limit || least == AMZ_HOPELESS || worker->stopped)
            return (amz_outcome){least, 0};
    }
}
