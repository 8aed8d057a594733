#include "src/proof/local.h"

#include "src/proof/count.h"

// Bounding a lesser room may take this share of the sum's cost, or this much: the room recurs.
#define LESSER_SHARE 0.3f
#define LEAST_LESSER_LIMIT 100

// How far past the whole sum's cost the search of what a concession leaves may go, and how far the
// search of the whole may go before its rooms are bounded again.
#define APART_PATIENCE 4
#define WHOLE_PATIENCE 8

// A smaller guess at the sum's cost counts as this.
#define LEAST_COST 30

static amz_outcome prove_second(amz_worker *worker, const amz_claim *claim, float limit)
{
    return amz_prove(worker, claim, (amz_effort){AMZ_DEFENDER, AMZ_NO_GUESS, limit, false});
}

int amz_local_lead(amz_worker *worker, const amz_room *field, float limit, amz_bits *spare)
{
    amz_claim alone = amz_claim_of(field, 0);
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

// All but the room with the most squares that both sides can reach.
static amz_room lesser_rooms(const amz_room *field)
{
    amz_room rest = *field, part;
    if (!amz_take_room(&rest, &part) || !(rest.amazons[AMZ_BLACK] | rest.amazons[AMZ_WHITE]))
        return rest;
    amz_bits contested = amz_contested_squares(field), main = amz_room_squares(&part);
    while (amz_take_room(&rest, &part))
        if (amz_count(part.empty & contested) > amz_count(main & contested))
            main = amz_room_squares(&part);
    return amz_room_within(field, ~main);
}

// A room's bounds.
typedef struct {
    amz_bits squares, spare;
    int lead;
    int loss; // at most this much is lost by taking the lead for its value
} bounded_room;

static bounded_room bound_room(amz_worker *worker, const amz_room *room, float limit)
{
    bounded_room found = {.squares = amz_room_squares(room)};
    amz_room turned = amz_view_of(room, AMZ_DEFENDER);
    amz_bits unused;
    found.lead = amz_local_lead(worker, room, limit, &found.spare);
    found.loss = -amz_local_lead(worker, &turned, limit, &unused) - found.lead;
    return found;
}

static void take_out(amz_concession *made, const bounded_room *room)
{
    made->rest.field = amz_room_within(&made->rest.field, ~room->squares);
    made->rest.lead -= room->lead;
    made->spare |= room->spare;
}

// Gives up the other fields and the value, which is at least 0.
static void take_others(amz_worker *worker, amz_claim *claim, float limit)
{
    amz_bits unused;
    for (int i = 0; i < claim->other_count; i++)
        for (amz_room rest = claim->others[i], part; amz_take_room(&rest, &part);)
            claim->lead -= amz_local_lead(worker, &part, limit, &unused);
    *claim = amz_claim_of(&claim->field, claim->lead);
}

bool amz_concede(amz_worker *worker, const amz_claim *claim, float cost, amz_concession *made)
{
    float limit = MAX(LEAST_LESSER_LIMIT, LESSER_SHARE * cost);
    *made = (amz_concession){.rest = *claim};
    bounded_room least = {.loss = INT_MAX};
    for (amz_room lesser = lesser_rooms(&claim->field), part; amz_take_room(&lesser, &part);) {
        bounded_room next = bound_room(worker, &part, limit);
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
        take_others(worker, &made->rest, limit);
    else
        return false;
    return true;
}

amz_outcome amz_defend_sum(amz_worker *worker, const amz_claim *claim, amz_effort query,
                           bool is_known)
{
    float limit = query.limit;
    amz_concession made;
    for (; amz_uses(worker, AMZ_RULE_LOCAL) && amz_concede(worker, claim, query.guess, &made);
         is_known = true) {
        float cost = MAX(query.guess, LEAST_COST);
        amz_outcome apart = prove_second(worker, &made.rest,
                                         made.is_exact ? limit : MIN(limit, APART_PATIENCE * cost));
        apart.spare |= made.spare;
        amz_count_use(worker, AMZ_RULE_LOCAL, amz_is_proof(apart));
        if (amz_is_proof(apart) || made.is_exact)
            return apart;
        query.limit = MIN(MIN(limit, apart.cost), WHOLE_PATIENCE * MAX(cost, LEAST_LESSER_LIMIT));
        amz_outcome whole = amz_defend(worker, claim, query, is_known);
        if (amz_is_proof(whole))
            return whole;
        query.guess = whole.cost;
        float least = MIN(whole.cost, apart.cost);
        if (least > limit || least == AMZ_HOPELESS || worker->stopped)
            return amz_failure(least);
    }
    return amz_defend(worker, claim, query, is_known);
}
