#include "src/proof/guidance.h"

#include "src/proof/count.h"

// The work of a look at the board.
#define WORK_PER_LOOK 10
#define WORK_PER_TWO_SQUARES 3

// A look at the position after a move counts this much, beside the guess from before it.
#define LOOK_WEIGHT 0.75f

// In doublings. It keeps a cost within a float's range.
#define MOST_SHIFT 40

bool amz_is_guidable(const amz_worker *worker, const amz_claim *claim)
{
    for (int i = 0; i < claim->other_count; i++)
        if (claim->others[i].empty)
            return false;
    return amz_uses(worker, AMZ_RULE_GUIDE) && claim->field.empty;
}

amz_guide_question amz_question_of(amz_worker *worker, const amz_claim *claim, cgt_side mover)
{
    amz_tally tally = amz_counter_tally(worker->counter, &claim->field, AMZ_PROVER, AMZ_NO_TALLY);
    float need = (float)claim->lead - amz_stop_of(worker, claim->value, mover);
    return (amz_guide_question){claim->field, mover, need,
                                need - (float)amz_tally_lead(&tally, mover == AMZ_PROVER, 0)};
}

static amz_forecast look(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                         bool wants_moves)
{
    if (!worker->scout)
        worker->scout = amz_scout_new();
    amz_guide_question asked = amz_question_of(worker, claim, mover);
    amz_guide_answer answer =
        amz_ask_guide(worker->shared->guide, worker->scout, &asked, wants_moves);
    worker->work += WORK_PER_LOOK + WORK_PER_TWO_SQUARES * (uint64_t)worker->scout->graph.count / 2;
    amz_count_use(worker, AMZ_RULE_GUIDE, 1);
    return (amz_forecast){amz_cost_of_power(answer.power), answer.slack};
}

float amz_forecast_cost(amz_worker *worker, const amz_claim *claim, cgt_side mover)
{
    return amz_is_guidable(worker, claim) ? look(worker, claim, mover, false).cost
                                          : amz_guess_cost(worker, claim, mover);
}

static void shift_cost(amz_option *option, float trust, float shift)
{
    option->cost = amz_cost_of_power(trust * amz_power_of_cost(option->cost) +
                                     CLAMP(shift, -MOST_SHIFT, MOST_SHIFT));
}

// The guide has no view on a bare step, which gets the mean shift of its arrows. Returns the sum of
// their shifts, and moves `next` past the step's options.
static float guide_step(const amz_scout *scout, float trust, float sign, amz_option **next,
                        const amz_option *end)
{
    amz_option *option = *next, *bare = option->kind == AMZ_BARE ? option++ : NULL, *first = option;
    int liking = amz_step_liking(scout, first->move.from, first->move.to);
    float total = 0;
    for (; option < end && option->kind == AMZ_PLAY && option->step == first->step; option++) {
        float shift =
            sign * (float)(liking + amz_arrow_liking(scout, option->move.to, option->move.arrow));
        shift_cost(option, trust, shift);
        total += shift;
    }
    if (bare)
        shift_cost(bare, trust, total / (float)(option - first));
    *next = option;
    return total;
}

amz_forecast amz_guide_options(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                               amz_options options)
{
    amz_forecast forecast = look(worker, claim, mover, true);
    float total = 0;
    float trust = worker->shared->guide->weights.trust[mover];
    float sign = (float)-cgt_side_sign(mover) / AMZ_UNIT;
    amz_option *next = options.items + 1, *end = options.items + options.count;
    while (next < end && next->kind != AMZ_IN_VALUE)
        total += guide_step(worker->scout, trust, sign, &next, end);
    // Nor has it a view on the pass, or on moves in the value.
    float mean = total / (float)MAX(next - options.items - 1, 1);
    for (shift_cost(options.items, trust, mean); next < end; next++)
        shift_cost(next, trust, mean);
    return forecast;
}

void amz_look_ahead(amz_worker *worker, const amz_claim *claim, amz_options options, int most)
{
    int count = MIN(most, options.count);
    float mean = 0;
    for (int i = 0; i < count; i++) {
        amz_bring_cheapest(options.items, i, options.count);
        amz_option *option = &options.items[i];
        amz_claim next = *claim;
        amz_room *no_copy;
        if (!amz_play_option(worker, &next, AMZ_PROVER, option, &no_copy))
            return;
        amz_settle(worker, &next, &next.field);
        if (!next.field.empty)
            continue;
        float cost = look(worker, &next, AMZ_DEFENDER, false).cost;
        float shift = LOOK_WEIGHT * (amz_power_of_cost(cost) - amz_power_of_cost(option->cost));
        shift_cost(option, 1, shift);
        mean += shift / (float)count;
    }
    for (int i = count; i < options.count && mean > 0; i++)
        shift_cost(&options.items[i], 1, mean);
}

void amz_scale_options(amz_options options, float factor)
{
    for (amz_option *option = options.items; option < options.items + options.count; option++)
        option->cost = CLAMP(option->cost * factor, 1, (float)((uint64_t)1 << AMZ_MAX_POWER));
}
