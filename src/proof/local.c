// Bounds the rooms of a sum one at a time: if A >= a and B >= b, then A + B >= a + b.
#include "src/proof/count.h"
#include "src/proof/search.h"

// The share of a sum's cost that may go into bounding each of its lesser rooms.
#define LESSER_SHARE 0.1f

// How far past the other's cost the search of the rooms apart, or of the whole sum, may go.
#define APART_PATIENCE 4.0f
#define WHOLE_PATIENCE 1.0f

static amz_outcome prove_alone(amz_worker *worker, const amz_room *field, int lead, float limit)
{
    amz_claim alone = amz_claim_of(field, lead);
    amz_effort query = {AMZ_DEFENDER, amz_guess_cost(worker, &alone, AMZ_DEFENDER, NULL), limit,
                        false};
    return amz_prove(worker, &alone, query);
}

int amz_local_lead(amz_worker *worker, const amz_room *field, float limit, amz_bits *spare)
{
    amz_facts facts = {.lead = AMZ_UNPROVED};
    if (amz_uses(worker, AMZ_RULE_TABLE)) {
        amz_key key = amz_key_of(field, CGT_ZERO, AMZ_DEFENDER);
        facts = amz_proof_table_read(worker->shared->table, &key);
    }
    if (facts.lead == AMZ_UNPROVED) {
        amz_claim alone = amz_claim_of(field, 0);
        facts.lead = alone.lead = amz_counted_lead(worker, &alone, AMZ_PROVER, AMZ_DEFENDER);
        if (!amz_wins_by_count(worker, &alone, AMZ_DEFENDER, &facts.spare))
            facts.spare = 0;
    }
    while (facts.missed != facts.lead + 1 || facts.cost <= limit) {
        amz_outcome outcome = prove_alone(worker, field, facts.lead + 1, limit);
        if (!amz_is_proof(outcome))
            break;
        facts.lead++;
        facts.spare = outcome.spare;
    }
    *spare = facts.spare;
    return facts.lead;
}

// The room of a field with the most squares that both sides can reach.
static amz_room main_room(const amz_room *field)
{
    amz_bits contested = amz_contested_squares(field);
    amz_room main = *field;
    int most = -1;
    for (amz_room rest = *field, part; amz_take_room(&rest, &part);)
        if (amz_count(part.empty & contested) > most) {
            most = amz_count(part.empty & contested);
            main = part;
        }
    return main;
}

static amz_outcome prove_apart(amz_worker *worker, const amz_claim *claim, const amz_room *main,
                               float limit)
{
    amz_bits spare = 0, some;
    int lead = claim->lead;
    for (int i = 0; i <= claim->other_count; i++) {
        amz_room rest = *amz_field(claim, i), part;
        if (i == 0)
            rest = amz_room_within(&rest, ~amz_room_squares(main));
        while (amz_take_room(&rest, &part)) {
            lead -= amz_local_lead(worker, &part, LESSER_SHARE * limit, &some);
            spare |= i == 0 ? some : 0;
        }
    }
    amz_outcome outcome = prove_alone(worker, main, lead, limit);
    outcome.spare |= spare;
    worker->counters.local += amz_is_proof(outcome);
    return outcome;
}

static bool is_one_room(const amz_claim *claim)
{
    amz_room rest = claim->field, part;
    return claim->value == CGT_ZERO && !claim->other_count &&
           !(amz_take_room(&rest, &part) && amz_room_squares(&rest));
}

amz_outcome amz_defend_sum(amz_worker *worker, const amz_claim *claim, amz_effort query,
                           bool is_known)
{
    if (!amz_uses(worker, AMZ_RULE_LOCAL) || is_one_room(claim))
        return amz_defend(worker, claim, query, is_known);
    amz_room main = main_room(&claim->field);
    float limit = query.limit;
    for (float whole = query.guess;; is_known = true) {
        amz_outcome apart =
            prove_apart(worker, claim, &main, MIN(limit, APART_PATIENCE * MAX(whole, 1)));
        if (amz_is_proof(apart))
            return apart;
        query.limit = MIN(limit, apart.cost * WHOLE_PATIENCE);
        amz_outcome outcome = amz_defend(worker, claim, query, is_known);
        if (amz_is_proof(outcome))
            return outcome;
        whole = outcome.cost;
        float least = MIN(whole, apart.cost);
        if (least > limit || least == AMZ_HOPELESS || worker->stopped)
            return (amz_outcome){least, 0};
    }
}
