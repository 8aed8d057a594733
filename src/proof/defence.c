// The defender's turn: every option must be answered, many of them in bulk.
#include "src/proof/count.h"
#include "src/proof/guidance.h"
#include "src/proof/mirror.h"
#include "src/proof/search.h"

#include <string.h>

// An arrow that makes the proof at most this much dearer than no arrow may well be spare,
#define LIKELY_SPARE 4.0f
// and counts for this share of its cost.
#define SPARE_SHARE 0.3f

// One that makes it this much cheaper is better answered on its own.
#define LIKELY_HARMLESS 4.0f

// A bare option may overrun its cost by this factor, for each arrow that it could answer.
#define BARE_WORTH 4.0f
#define FEW_ARROWS 2

// Each option may use this share of the limit, however much the others are expected to need.
#define LEAST_SHARE 0.08f

// Work that has not brought a proof suggests more to come. This share of it is added to the cost.
#define SUNK_SHARE 0.5f

// So few moves are not worth weighing in a turn that looks cheaper than this.
#define SLIGHT_MOVES 12
#define SLIGHT_COST 40

// A dearer turn asks the guide. The counts' guesses at its moves add up to far more than its cost.
#define GUIDED_COST 400
#define COUNTED_SHARE 0.1

// Cheaper options are not worth sharing out among threads.
#define SHARED_COST 100

// A turn that fails reports at least this much more than its limit, so that the search moves on.
#define OVERRUN 1.1f

// The pass may overrun its cost by this factor, since it is what makes spare squares count.
#define PASS_WORTH 4

// Costs are sorted by the exponent and the first two fractional bits of their floats, down to a
// small part of the dearest.
#define RANKS 48
#define RANK_SHIFT 21

typedef struct {
    amz_worker *worker;
    const amz_claim *claim;
    amz_steps steps; // their arrows are those not yet answered
    amz_options options;
    bool has_zones;
    bool pass_is_proved;
    amz_bits spare;
    const amz_replies *replies;
    amz_room_move last_threat;
} defence;

// An option that is still to be answered.
typedef struct {
    int option, bare; // indices; `bare` is 0 unless the step's bare option may answer this one
    float share;      // of the turn's cost
} task;

// A reply that wins by count after a pass also wins after any move among its spare squares.
static void try_threat(defence *turn, amz_room_move reply)
{
    amz_claim passed = *turn->claim;
    passed.lead--;
    amz_bits spare;
    turn->last_threat = reply;
    if (!amz_wins_by_reply(turn->worker, &passed, reply, &spare))
        return;
    bool is_used = !turn->pass_is_proved;
    for (amz_step *step = turn->steps.items; step < turn->steps.items + turn->steps.count; step++) {
        amz_bits answered = amz_arrows_among(step, spare);
        if (answered) {
            step->arrows ^= answered;
            amz_count_use(turn->worker, AMZ_RULE_ZONES, 1);
            is_used = true;
        }
    }
    turn->pass_is_proved = true;
    if (is_used)
        turn->spare &= spare;
}

static bool is_answered(const defence *turn, const amz_option *option)
{
    if (option->kind == AMZ_PASS)
        return turn->pass_is_proved;
    return amz_is_in_first_field(option) &&
           !(turn->steps.items[option->step].arrows & amz_bit(option->move.arrow));
}

static float answer(defence *turn, const amz_option *option, float limit)
{
    amz_worker *worker = turn->worker;
    amz_outcome outcome = amz_prove_option(worker, turn->claim, AMZ_DEFENDER, option, limit);
    if (!amz_is_proof(outcome))
        return outcome.cost;
    if (option->kind == AMZ_BARE) {
        amz_step *step = &turn->steps.items[option->step];
        if (!(step->arrows & outcome.spare))
            return 0;
        step->arrows &= ~outcome.spare;
        amz_count_use(worker, AMZ_RULE_ZONES, 1);
    }
    turn->pass_is_proved |= option->kind == AMZ_PASS;
    // With one of these squares burned, the move could not be made.
    if (option->kind == AMZ_BARE || amz_is_in_first_field(option))
        outcome.spare |= amz_bit(option->move.to) | amz_bit(option->move.arrow);
    turn->spare &= outcome.spare;
    amz_room_move reply = turn->replies->threats[0];
    if (turn->has_zones && !amz_same_room_move(reply, turn->last_threat))
        try_threat(turn, reply);
    return 0;
}

// 0 for the dearest, in steps of a quarter of a doubling.
static int rank_of(float cost, float dearest)
{
    int32_t bits[2];
    memcpy(bits, (float[]){cost, dearest}, sizeof bits);
    return MIN((bits[1] - bits[0]) >> RANK_SHIFT, RANKS - 1);
}

// Lists the tasks, the dearest first: a line that will fail should fail early.
static int list_tasks(const defence *turn, task *tasks)
{
    const amz_option *options = turn->options.items;
    int starts[RANKS + 1] = {0}, first = turn->claim->lead > 0 ? 0 : 1;
    float dearest = 0;
    for (int i = first; i < turn->options.count; i++)
        dearest = MAX(dearest, options[i].cost);
    for (int i = first; i < turn->options.count; i++)
        starts[rank_of(options[i].cost, dearest) + 1] += options[i].kind != AMZ_BARE;
    for (int rank = 0; rank < RANKS; rank++)
        starts[rank + 1] += starts[rank];
    for (int i = first, bare = 0; i < turn->options.count; i++) {
        const amz_option *option = &options[i];
        if (option->kind == AMZ_BARE) {
            bare = i;
            continue;
        }
        bool may_be_spare = bare && amz_is_in_first_field(option) &&
                            option->step == options[bare].step &&
                            option->cost <= LIKELY_SPARE * options[bare].cost &&
                            option->cost * LIKELY_HARMLESS >= options[bare].cost;
        tasks[starts[rank_of(option->cost, dearest)]++] =
            (task){i, may_be_spare ? bare : 0, option->cost * (may_be_spare ? SPARE_SHARE : 1)};
    }
    return starts[RANKS];
}

static float do_task(defence *turn, const task *job, float limit)
{
    const amz_option *option = &turn->options.items[job->option];
    if (job->bare && turn->steps.items[option->step].has_bare) {
        amz_step *step = &turn->steps.items[option->step];
        const amz_option *bare = &turn->options.items[job->bare];
        float worth = BARE_WORTH * (float)amz_count(step->arrows) * bare->cost;
        float cost = step->arrows & (step->arrows - 1) ? answer(turn, bare, MIN(limit, worth)) : 0;
        if (cost > 0 && cost <= worth)
            return cost;
        step->has_bare = false;
        if (is_answered(turn, option))
            return 0;
    }
    return answer(turn, option, limit);
}

// Marks a task as this thread's. False if another has it.
static bool reserve(const defence *turn, const task *job, _Atomic uint64_t **slot)
{
    const amz_option *option = &turn->options.items[job->option];
    amz_shared *shared = turn->worker->shared;
    if (!shared->is_parallel ||
        (option->cost < SHARED_COST && amz_uses(turn->worker, AMZ_RULE_SOLO)))
        return true;
    amz_key key = amz_key_of(&turn->claim->field,
                             (uint64_t)option->index << 24 | (uint64_t)option->move.from << 16 |
                                 (uint64_t)option->move.to << 8 |
                                 (job->bare ? option->move.to : option->move.arrow),
                             AMZ_DEFENDER);
    *slot = amz_reserve(shared, &key);
    return *slot;
}

static double open_cost(const defence *turn, const task *tasks, int count)
{
    double cost = 0;
    for (int i = 0; i < count; i++)
        if (!is_answered(turn, &turn->options.items[tasks[i].option]))
            cost += tasks[i].share;
    return cost;
}

// Tasks that another thread has reserved are put off until the rest are done.
static amz_outcome do_tasks(defence *turn, task *tasks, int count, float limit, bool is_known)
{
    amz_worker *worker = turn->worker;
    double rest = open_cost(turn, tasks, count);
    if (count && !is_known && rest > limit)
        return amz_failure((float)rest);
    uint64_t began = worker->work;
    for (bool is_polite = true; count; is_polite = false) {
        int put_off = 0;
        for (int i = 0; i < count; i++) {
            const task *job = &tasks[i];
            _Atomic uint64_t *slot = NULL;
            if (is_answered(turn, &turn->options.items[job->option])) {
                rest -= job->share;
                continue;
            }
            if (is_polite && !reserve(turn, job, &slot)) {
                tasks[put_off++] = *job;
                continue;
            }
            rest = MAX(0, rest - job->share);
            float left = limit - SUNK_SHARE * (float)(worker->work - began);
            float cost = left < 0
                             ? 1 + job->share
                             : do_task(turn, job, MAX(left - (float)rest, LEAST_SHARE * limit));
            if (slot)
                *slot = 0;
            if (cost > 0) {
                double total = cost + SUNK_SHARE * (float)(worker->work - began) +
                               open_cost(turn, tasks, put_off) +
                               open_cost(turn, job + 1, count - i - 1);
                return amz_failure(MAX((float)total, worker->stopped ? 0 : OVERRUN * limit));
            }
        }
        count = put_off;
    }
    return amz_proof(0);
}

static bool is_slight(const defence *turn, float guess)
{
    int moves = 0;
    for (int i = 0; i < turn->steps.count; i++)
        moves += amz_count(turn->steps.items[i].arrows);
    return !turn->claim->other_count && turn->claim->value == CGT_ZERO &&
           moves <= (guess < SLIGHT_COST ? SLIGHT_MOVES : FEW_ARROWS);
}

// Returns how many tasks there are. The caller frees them with g_free().
static int weigh_options(defence *turn, float guess, task **tasks)
{
    amz_worker *worker = turn->worker;
    turn->options = is_slight(turn, guess)
                        ? amz_list_options_blindly(worker, turn->steps, guess)
                        : amz_list_options(worker, turn->claim, AMZ_DEFENDER, turn->steps);
    *tasks = g_new(task, (size_t)turn->options.count);
    int count = list_tasks(turn, *tasks);
    if (count < 2 || MAX(guess, COUNTED_SHARE * open_cost(turn, *tasks, count)) < GUIDED_COST ||
        !amz_is_guidable(worker, turn->claim))
        return count;
    float whole = amz_guide_options(worker, turn->claim, AMZ_DEFENDER, turn->options).cost;
    double open = open_cost(turn, *tasks, list_tasks(turn, *tasks));
    amz_scale_options(turn->options, open > 0 ? (float)(whole / open) : 1);
    return list_tasks(turn, *tasks);
}

amz_outcome amz_defend(amz_worker *worker, const amz_claim *claim, amz_effort query, bool is_known)
{
    // Bare moves and passes burn nothing, so after the prover's pass they could go round for ever.
    defence turn = {.worker = worker,
                    .claim = claim,
                    .steps = amz_list_steps(&claim->field, AMZ_DEFENDER),
                    .has_zones = amz_uses(worker, AMZ_RULE_ZONES) && !query.after_pass,
                    .replies = amz_turn_to(worker, worker->depth + 1, &claim->field),
                    .spare = claim->field.empty};
    if (worker->depth <= AMZ_MIRROR_DEPTH && amz_drop_mirrored_steps(worker, claim, &turn.steps))
        turn.spare = 0;
    if (turn.has_zones) {
        for (int i = AMZ_THREATS - 1; i >= 0; i--)
            try_threat(&turn, turn.replies->threats[i]);
        for (amz_step *step = turn.steps.items; step < turn.steps.items + turn.steps.count; step++)
            step->has_bare = amz_count(step->arrows) > FEW_ARROWS;
    }
    task *tasks;
    int count = weigh_options(&turn, query.guess, &tasks);
    uint64_t began = worker->work;
    amz_outcome outcome = do_tasks(&turn, tasks, count, query.limit, is_known);
    // Burning spare squares gives the defender free moves, so they need an answer to a pass.
    const amz_option *pass = turn.options.items;
    if (amz_is_proof(outcome) && turn.has_zones && turn.spare && !turn.pass_is_proved)
        answer(&turn, pass, PASS_WORTH * pass->cost + (float)(worker->work - began));
    outcome.spare = amz_is_proof(outcome) && turn.pass_is_proved ? turn.spare : 0;
    g_free(tasks);
    g_free(turn.options.items);
    g_free(turn.steps.items);
    return outcome;
}
