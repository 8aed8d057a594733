// The prover's turn: one option must be proved.
#include "src/proof/count.h"
#include "src/proof/guidance.h"
#include "src/proof/search.h"

#include <string.h>

#define PROBES_AHEAD 2

// A move that won in a sibling tends to win again, and its proof to share positions.
#define KILLER_DISCOUNT 0.4f
#define FAVOURED_KILLERS 2

// After n options have disappointed, the untried ones look dearer by about n to this power.
#define DOUBT 1.0f

typedef struct {
    amz_worker *worker;
    const amz_claim *claim;
    amz_option *options; // those that have been tried come first
    int count, tried;
    float doubt;
    bool may_turn;
} attack;

static int cheapest(const amz_option *options, int first, int end)
{
    int best = first;
    float least = AMZ_HOPELESS;
    for (int i = first; i < end; i++)
        if (options[i].cost < least) {
            least = options[i].cost;
            best = i;
        }
    return best;
}

static void swap(amz_option *a, amz_option *b)
{
    amz_option first = *a;
    *a = *b;
    *b = first;
}

// Puts the cheapest untried option next in line.
static void line_up(attack *turn)
{
    if (turn->tried < turn->count)
        swap(&turn->options[turn->tried],
             &turn->options[cheapest(turn->options, turn->tried, turn->count)]);
}

static float untried_cost(const attack *turn)
{
    return turn->tried < turn->count ? turn->options[turn->tried].cost * turn->doubt : AMZ_HOPELESS;
}

static void take_untried(attack *turn)
{
    turn->options[turn->tried].cost = untried_cost(turn);
    turn->tried++;
    turn->doubt *= 1 + TUNE(DBT, 1) / (float)turn->tried;
    line_up(turn);
}

static bool try_counts(attack *turn, amz_option *choice, amz_bits *spare)
{
    for (int tries = 0; tries < AMZ_COUNTS_TRIED; tries++) {
        const amz_option *best = amz_take_most_surplus(turn->options, turn->count);
        if (!best)
            return false;
        *choice = *best;
        if (amz_wins_by_reply(turn->worker, turn->claim, best->move, spare)) {
            amz_promote_move(turn->worker->replies[turn->worker->depth]->threats, AMZ_THREATS, best->move);
            return true;
        }
    }
    return false;
}

static void favour_killers(attack *turn)
{
    const amz_precedent *killers = turn->worker->replies[turn->worker->depth]->precedents;
    for (amz_option *option = turn->options; option < turn->options + turn->count; option++)
        for (int i = 0; i < TUNE(FAV, 3); i++)
            if (amz_same_room_move(option->move, killers[i].move))
                option->cost *= TUNE(KD, 0.4);
}

static bool try_option(attack *turn, amz_option *option, float limit, amz_bits *spare)
{
    amz_outcome outcome = amz_prove_option(turn->worker, turn->claim, AMZ_PROVER, option, limit);
    if (!amz_is_proof(outcome)) {
        option->cost = outcome.cost;
        return false;
    }
    const amz_room *field = &turn->claim->field;
    *spare = outcome.spare & field->empty;
    if (amz_is_in_first_field(option))
        *spare &= ~amz_move_path(option->move, field->stride);
    return true;
}

// Options are tried in order, so those that the table knows come first.
static bool recall(attack *turn, amz_option *choice, amz_bits *spare)
{
    for (int unknown = 0; unknown < PROBES_AHEAD && turn->tried < turn->count;) {
        amz_option *option = &turn->options[turn->tried];
        take_untried(turn);
        *choice = *option;
        if (try_option(turn, option, 0, spare))
            return true;
        unknown = option->cost == choice->cost ? unknown + 1 : 0;
    }
    return false;
}

// Whether the opponent proves the opposite.
static bool is_false(const attack *turn, float limit)
{
    amz_room turned = amz_view_of(&turn->claim->field, AMZ_DEFENDER);
    amz_claim opposite = amz_claim_of(&turned, -turn->claim->lead);
    uint64_t w0 = turn->worker->work;
    amz_outcome outcome = amz_prove_briefly(turn->worker, &opposite, (amz_effort){AMZ_DEFENDER, AMZ_NO_GUESS, limit * TUNE(FX, 64), false}, (uint64_t)limit);
    ST[8]++; ST[9] += amz_is_proof(outcome); ST[10] += (long)(turn->worker->work - w0);
    return amz_is_proof(outcome);
}

// Asks the guide about the positions after the likeliest moves, and doubts the rest as much.
static void look_ahead(attack *turn, int most)
{
    amz_option *options = turn->options;
    int count = MIN(most, turn->count);
    float shift = 0, mix = TUNE(MIX, 0.7);
    for (int i = 0; i < count; i++) {
        swap(&options[i], &options[cheapest(options, i, turn->count)]);
        if (options[i].kind == AMZ_IN_VALUE)
            continue;
        amz_claim next = *turn->claim;
        amz_room *copy;
        amz_play_option(turn->worker, &next, AMZ_PROVER, &options[i], &copy);
        amz_settle(turn->worker, &next, &next.field);
        float was = amz_power_of_cost(options[i].cost);
        float change = mix * ((next.field.empty ? amz_power_of_cost(amz_forecast_claim(turn->worker, &next, AMZ_DEFENDER).cost) : was) - was);
        options[i].cost = amz_cost_of_power(was + change);
        shift += change / (float)count;
    }
    for (int i = count; i < turn->count; i++)
        options[i].cost *= amz_cost_of_power(MAX(shift, 0));
}

static bool follow_precedent(amz_worker *worker, const amz_claim *claim, amz_effort query, amz_option *choice, amz_bits *spare)
{
    attack turn = {.worker = worker, .claim = claim};
    int tries = 0;
    for (int i = 0; i < 4 && tries < TUNE(PN, 2); i++) {
        amz_precedent last = worker->replies[worker->depth]->precedents[i];
        if (last.cost > MIN(query.limit, MIN(TUNE(PC, 1000), TUNE(PG, 1) * query.guess + TUNE(PB, 15))) || !amz_legal_path(&claim->field, AMZ_PROVER, last.move) ||
            (last.move.arrow != last.move.from && amz_doors(claim) & amz_bit(last.move.from)))
            continue;
        tries++;
        *choice = (amz_option){.cost = last.cost, .move = last.move, .kind = AMZ_PLAY};
        uint64_t began = worker->work;
        ST[11]++;
        if (try_option(&turn, choice, TUNE(PL, 1.3) * last.cost + TUNE(PA, 40), spare)) {
            ST[12]++;
            amz_set_precedent(worker->replies[worker->depth], last.move, (last.cost + (float)(worker->work - began)) / 2);
            return true;
        }
        ST[13] += (long)(worker->work - began);
    }
    return false;
}

static float least_cost(const attack *turn)
{
    return turn->options[cheapest(turn->options, 0, turn->count)].cost;
}

static amz_outcome search_options(attack *turn, amz_options all, amz_effort query, bool is_known,
                                  amz_option *choice)
{
    amz_outcome proof = {0, 0};
    float limit = query.limit, slack = 9, next_turn = TUNE(F1, 600);
    ST[0]++; ST[1] += turn->count;
    if (try_counts(turn, choice, &proof.spare))
        return ST[2]++, proof;
    if (MAX(query.guess, least_cost(turn)) > TUNE(GA, 500) && amz_is_guidable(turn->worker, turn->claim)) {
        amz_forecast forecast = amz_guide_options(turn->worker, turn->claim, AMZ_PROVER, all);
        amz_scale_options(all, forecast.cost * TUNE(AS, 0.6) / least_cost(turn));
        ST[3]++;
        slack = forecast.slack;
        float worth = MIN(forecast.cost, limit);
        if (worth > 2 * TUNE(LA, 1500) && least_cost(turn) <= limit)
            look_ahead(turn, (int)MIN(worth / TUNE(LA, 1500) + 1, TUNE(LM, 24)));
        next_turn = slack < TUNE(FS, -0.7) ? 0 : TUNE(FM, 1) * forecast.cost * MAX(slack, 0.5f) + TUNE(F0, 300);
    }
    uint64_t began = turn->worker->work;
    favour_killers(turn);
    line_up(turn);
    if (is_known && recall(turn, choice, &proof.spare))
        return proof;
    for (;;) {
        amz_option *best = &turn->options[cheapest(turn->options, 0, turn->tried)];
        float cost = turn->tried ? best->cost : AMZ_HOPELESS, fresh = untried_cost(turn);
        float least = MIN(cost, fresh);
        float sunk = TUNE(KA, 0.3) * (float)(turn->worker->work - began);
        if (least + sunk > limit || least == AMZ_HOPELESS || turn->worker->stopped)
            return (amz_outcome){least + sunk, 0};
        float spent = (float)(turn->worker->work - began);
        if (MAX(spent, is_known ? query.guess * TUNE(FK, 0.25) : 0) >= next_turn && turn->may_turn) {
            if (is_false(turn, TUNE(FL, 0.25) * MAX(spent, slack < 0 ? MIN(least, limit) : query.guess * TUNE(FK, 0.25))))
                return (amz_outcome){AMZ_HOPELESS, 0};
            next_turn = 3 * MAX(MAX(spent, query.guess * TUNE(FK, 0.25)), 100);
        }
        if (fresh < cost) {
            best = &turn->options[turn->tried];
            take_untried(turn);
        }
        float next = untried_cost(turn);
        for (const amz_option *other = turn->options; other < turn->options + turn->tried; other++)
            if (other != best)
                next = MIN(next, other->cost);
        *choice = *best;
        uint64_t before = turn->worker->work;
        if (try_option(turn, best, MIN(limit - sunk, TUNE(PAT, 2) * MAX(next, least)), &proof.spare)) {
            if (amz_is_in_first_field(best))
                amz_set_precedent(turn->worker->replies[turn->worker->depth], best->move, (float)(turn->worker->work - before));
            return proof;
        }
    }
}

amz_outcome amz_attack(amz_worker *worker, const amz_claim *claim, amz_effort query, amz_freedom freedom,
                       bool is_known, amz_option *choice)
{
    amz_outcome proof = {0, 0};
    if (!worker->replies[worker->depth])
        amz_turn_to(worker, worker->depth, &claim->field);
    if (!is_known && follow_precedent(worker, claim, query, choice, &proof.spare))
        return proof;
    amz_steps steps = amz_claim_steps(claim, AMZ_PROVER);
    amz_options options = amz_list_options(worker, claim, AMZ_PROVER, steps);
    g_free(steps.items);
    int first = freedom != AMZ_MAY_ALSO_PASS, end = options.count;
    while (freedom == AMZ_FIELDS_ONLY && options.items[end - 1].kind == AMZ_IN_VALUE)
        end--;
    attack turn = {worker, claim, options.items + first, end - first, 0, 1, TUNE(FLIP, 1) && query.guess > 0 && !claim->other_count && claim->value == CGT_ZERO};
    amz_outcome outcome = turn.count ? search_options(&turn, options, query, is_known, choice)
                                     : (amz_outcome){AMZ_HOPELESS, 0};
    g_free(options.items);
    return outcome;
}
