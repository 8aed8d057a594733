#include "src/proof/search.h"

#include "src/proof/count.h"
#include "src/proof/guidance.h"
#include "src/proof/local.h"
#include <stdio.h>

// A claim that looks dearer than this is not won by one move and a count.
#define KILLER_COST 10000

static bool wins_by_killer(amz_worker *worker, const amz_claim *claim, amz_bits *spare)
{
    amz_room_move *threats = worker->replies[worker->depth]->threats;
    for (int i = 0; i < TUNE(NK, 8); i++)
        if (amz_wins_by_reply(worker, claim, threats[i], spare)) {
            amz_promote_move(threats, AMZ_THREATS, threats[i]);
            return true;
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
            worker->counters.table++;
            return (amz_outcome){0, facts.spare};
        }
        is_known = facts.cost > 0;
        if (is_known && facts.missed <= claim->lead)
            query.guess = facts.missed == claim->lead ? facts.cost : MAX(facts.cost, query.guess);
    }
    if (query.guess == AMZ_NO_GUESS)
        query.guess = MIN(amz_guess_cost(worker, claim, query.mover, NULL), query.limit);
    if (query.guess > query.limit || query.guess == AMZ_HOPELESS || worker->stopped)
        return (amz_outcome){query.guess, 0};
    uint64_t began = worker->work;
    amz_outcome outcome = expand(worker, claim, query, is_known);
#if 1
    if (TUNE(HI, 0)) { extern long HI[3][40]; HI[0][MIN(39, amz_count(claim->field.empty))]++; HI[1][MIN(39, amz_count(amz_contested_squares(&claim->field)))]++; amz_room r = claim->field, p; int n = 0; while (amz_take_room(&r, &p)) n++; HI[2][MIN(n, 4)]++;
      amz_bits th = claim->field.amazons[1]; int m = 0; while (th) { amz_bits a = amz_flood(th & -th, claim->field.empty | claim->field.amazons[1], claim->field.stride); m += !!(a & claim->field.empty); th &= ~a; } HI[2][10 + (m > n)]++; }
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"
    if (TUNE(SH, 0) && query.mover && worker->work - began > 100 && worker->work - began < 1500 && rand()%(int)TUNE(SH, 0)==0) { const amz_room*f=&claim->field; amz_forecast_claim(worker, claim, 1); printf("lead %d depth %.1f work %ld%s val %d counted %d\n",claim->lead,-1-worker->scout->graph.nearer - amz_run_head(&worker->shared->guide->model.lead, worker->scout->activations.pooled, NULL),worker->work-began,outcome.cost?"F":"",(int)query.guess,amz_counted_lead(worker,claim,0,1));
      for(int r=127/f->stride;r>=0;r--){ if(!((amz_room_squares(f)>>(r*f->stride))&((1<<f->stride)-1)))continue; for(int c=0;c<f->stride-1;c++){amz_bits b=amz_bit(r*f->stride+c); printf("%c ",f->empty&b?(outcome.spare&b?',':'.'):f->amazons[0]&b?'X':f->amazons[1]&b?'o':'#');} puts("");}}
    if (TUNE(TR, 0) && (float)(worker->work - began) > TUNE(TR, 0)) { const amz_room*f=&claim->field; printf("%*s%c%c n%d guess %.0f limit %.0f -> %.0f work %lu", worker->depth, "", "AD"[query.mover], is_known ? '\'' : ' ', claim->lead, query.guess, query.limit, outcome.cost, worker->work - began);
      if (amz_is_guidable(worker, claim)) { uint64_t w0 = worker->work; printf(" V %.0f", amz_forecast_claim(worker, claim, query.mover).cost); printf(" lead %.1f ", worker->scout->graph.nearer + amz_run_head(&worker->shared->guide->model.lead, worker->scout->activations.pooled, NULL)); worker->work = w0; }
      for(int r=127/f->stride;r>=0;r--){ if(!((amz_room_squares(f)>>(r*f->stride))&((1<<f->stride)-1)))continue; for(int c=0;c<f->stride-1;c++){amz_bits b=amz_bit(r*f->stride+c); printf("%c",f->empty&b?(outcome.spare&b?',':'.'):f->amazons[0]&b?'X':f->amazons[1]&b?'o':'#');} printf("|");} puts(""); }
#endif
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
    if (query.mover == AMZ_PROVER)
        amz_turn_to(worker, worker->depth, &claim->field);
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

long ST[32], HI[3][40];
__attribute__((destructor)) static void rep(void){ if (getenv("HI")) for (int k = 0; k < 3; k++) { long t = 0; for (int i = 0; i < 40; i++) t += HI[0][i]; for (int i = 0; i < 30; i++) fprintf(stderr, "%d:%ld ", i, 100 * HI[k][i] / t); fprintf(stderr, "\n"); } if (getenv("ST")) fprintf(stderr, "attacks %ld avg %.0f countwin %ld guided %ld; defends %ld avg %.0f guided %ld few %ld; flips %ld won %ld work %ld; x %ld %ld %ld %ld\n", ST[0], 1.*ST[1]/ST[0], ST[2], ST[3], ST[4], 1.*ST[5]/ST[4], ST[6], ST[7], ST[8], ST[9], ST[10], ST[11], ST[12], ST[13], ST[14]); }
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
