#include "src/proof/search.h"

#include "src/proof/count.h"

// A claim that looks dearer than this is not won by one move and a count.
#define KILLER_COST 10000

static bool wins_by_killer(amz_worker *worker, const amz_claim *claim, amz_bits *spare)
{
    for (int i = 0; i < AMZ_KILLERS; i++) {
        amz_room_move move = worker->killers[worker->depth][i];
        if (amz_wins_by_reply(worker, claim, move, spare)) {
            amz_promote_killer(worker->killers[worker->depth], move);
            return true;
        }
    }
    return false;
}

static amz_outcome expand(amz_worker *worker, const amz_claim *claim, amz_effort query,
                          bool is_known)
{
    if (amz_wins_by_defect(worker, claim, query.mover))
        return (amz_outcome){0, 0};
    if (worker->depth >= AMZ_MAX_DEPTH || amz_is_refuted(worker, claim, query.mover))
        return (amz_outcome){AMZ_HOPELESS, 0};
    if (query.mover == AMZ_DEFENDER)
        return amz_defend_sum(worker, claim, query, is_known);
    amz_option choice;
    amz_outcome outcome =
        amz_attack(worker, claim, query.limit, amz_freedom_if(claim->lead < 0), is_known, &choice);
    if (amz_is_proof(outcome) && amz_is_in_first_field(&choice))
        amz_promote_killer(worker->killers[worker->depth], choice.move);
    return outcome;
}

static amz_outcome prove_settled(amz_worker *worker, const amz_claim *claim, amz_effort query)
{
    bool has_table = amz_uses(worker, AMZ_RULE_TABLE), is_known = false;
    amz_key key;
    if (has_table) {
        key = amz_claim_key(worker, claim, query.mover);
        amz_facts facts = amz_proof_table_read(worker->shared->table, &key);
        if (facts.lead != AMZ_UNPROVED && facts.lead >= claim->lead) {
            worker->counters.table++;
            return (amz_outcome){0, facts.spare};
        }
        is_known = facts.cost > 0;
        if (is_known && facts.missed <= claim->lead)
            query.guess = facts.missed == claim->lead ? facts.cost : MAX(facts.cost, query.guess);
    }
    if (query.guess > query.limit || query.guess == AMZ_HOPELESS || worker->stopped)
        return (amz_outcome){query.guess, 0};
    uint64_t began = worker->work;
    amz_outcome outcome = expand(worker, claim, query, is_known);
    if (has_table)
        amz_proof_table_write(worker->shared->table, &key, claim->lead, outcome.cost, outcome.spare,
                              worker->work - began);
    return outcome;
}

amz_outcome amz_prove(amz_worker *worker, const amz_claim *claim, amz_effort query)
{
    amz_visit(worker);
    amz_outcome outcome = {0, 0};
    if (amz_wins_by_count(worker, claim, query.mover, &outcome.spare))
        return outcome;
    if (query.mover == AMZ_PROVER && query.guess < KILLER_COST &&
        wins_by_killer(worker, claim, &outcome.spare))
        return outcome;
    amz_claim settled = *claim;
    amz_bits spare = amz_settle(worker, &settled, &settled.field);
    // The other fields are settled as they change, but the root's are raw.
    amz_room *others = NULL;
    if (settled.other_count && worker->depth <= 1) {
        settled.others = others =
            g_memdup2(settled.others, (size_t)settled.other_count * sizeof(amz_room));
        for (int i = 0; i < settled.other_count; i++)
            amz_settle(worker, &settled, &others[i]);
    }
    if (settled.field.empty == claim->field.empty ||
        !amz_wins_by_count(worker, &settled, query.mover, &outcome.spare))
        outcome = prove_settled(worker, &settled, query);
    g_free(others);
    outcome.spare |= spare;
    return outcome;
}

amz_outcome amz_prove_option(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                             const amz_option *option, float limit)
{
    amz_claim next = *claim;
    amz_room *copy;
    if (!amz_play_option(worker, &next, mover, option, &copy)) {
        worker->stopped = true;
        return (amz_outcome){option->cost, 0};
    }
    amz_effort query = {cgt_opponent(mover), option->cost, limit,
                        mover == AMZ_PROVER && option->kind == AMZ_PASS};
    worker->depth++;
    amz_outcome outcome = amz_prove(worker, &next, query);
    worker->depth--;
    g_free(copy);
    return outcome;
}
