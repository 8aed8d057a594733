#include "src/proof/search.h"

#include "src/proof/count.h"
#include "src/proof/minimax.h"

// A claim that looks dearer than this is not won by one move and a count.
#define MOST_FOR_THREATS 10000

static bool wins_by_threat(amz_worker *worker, const amz_claim *claim, amz_effort query,
                           amz_bits *spare)
{
    amz_room_move *threats = amz_turn_to(worker, worker->depth, &claim->field)->threats;
    for (int i = 0; i < AMZ_THREATS && query.guess < MOST_FOR_THREATS; i++)
        if (amz_wins_by_reply(worker, claim, threats[i], spare)) {
            amz_promote_move(threats, AMZ_THREATS, threats[i]);
            return true;
        }
    return false;
}

static amz_outcome expand(amz_worker *worker, const amz_claim *claim, amz_effort query,
                          bool is_known)
{
    if (amz_suits_minimax(worker, claim))
        return amz_minimax(worker, claim, query.mover) ? amz_proof(0) : amz_failure(AMZ_HOPELESS);
    if (amz_wins_by_defect(worker, claim, query.mover))
        return amz_proof(0);
    if (worker->depth >= AMZ_MAX_DEPTH || amz_is_refuted(worker, claim, query.mover))
        return amz_failure(AMZ_HOPELESS);
    if (query.mover == AMZ_DEFENDER)
        return amz_defend_sum(worker, claim, query, is_known);
    amz_option choice;
    return amz_attack(worker, claim, query, amz_freedom_if(claim->lead < 0), is_known, &choice);
}

static amz_outcome prove_settled(amz_worker *worker, const amz_claim *claim, amz_effort query)
{
    bool has_table = amz_uses(worker, AMZ_RULE_TABLE), is_known = false;
    amz_key key;
    if (has_table) {
        key = amz_claim_key(worker, claim, query.mover);
        amz_facts facts = amz_proof_table_read(worker->shared->table, &key);
        if (facts.lead != AMZ_UNPROVED && facts.lead >= claim->lead) {
            amz_count_use(worker, AMZ_RULE_TABLE, 1);
            return amz_proof(facts.spare);
        }
        is_known = facts.cost > 0;
        if (is_known && facts.missed <= claim->lead)
            query.guess = facts.missed == claim->lead ? facts.cost : MAX(facts.cost, query.guess);
    }
    if (query.guess != AMZ_HOPELESS && amz_suits_minimax(worker, claim))
        query.guess = 1;
    else if (query.guess == AMZ_NO_GUESS)
        query.guess = CLAMP(query.limit, 1, amz_guess_cost(worker, claim, query.mover));
    if (query.guess > MAX(query.limit, 1) || query.guess == AMZ_HOPELESS || worker->stopped)
        return amz_failure(query.guess);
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
    amz_outcome outcome = amz_proof(0);
    if (amz_wins_by_count(worker, claim, query.mover, &outcome.spare) ||
        (query.mover == AMZ_PROVER && wins_by_threat(worker, claim, query, &outcome.spare)))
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

amz_outcome amz_prove_briefly(amz_worker *worker, const amz_claim *claim, amz_effort query,
                              uint64_t work)
{
    uint64_t outer = worker->work_limit;
    worker->work_limit = MIN(outer, worker->work + work);
    worker->next_poll = MIN(worker->next_poll, worker->work_limit);
    worker->depth++;
    amz_outcome outcome = amz_prove(worker, claim, query);
    worker->depth--;
    worker->work_limit = outer;
    worker->stopped = false;
    amz_poll(worker);
    return outcome;
}

amz_outcome amz_prove_option(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                             const amz_option *option, float limit)
{
    amz_claim next = *claim;
    amz_room *copy;
    if (!amz_play_option(worker, &next, mover, option, &copy)) {
        worker->stopped = true;
        return amz_failure(option->cost);
    }
    amz_effort query = {cgt_opponent(mover), option->cost, limit,
                        mover == AMZ_PROVER && option->kind == AMZ_PASS};
    worker->depth++;
    amz_outcome outcome = amz_prove(worker, &next, query);
    worker->depth--;
    g_free(copy);
    return outcome;
}
