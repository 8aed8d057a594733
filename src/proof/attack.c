// The prover's turn: one option must be proved.
#include "src/proof/count.h"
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
    turn->doubt *= 1 + DOUBT / (float)turn->tried;
    line_up(turn);
}

static bool try_counts(attack *turn, amz_option *choice, amz_bits *spare)
{
    for (int tries = 0; tries < AMZ_COUNTS_TRIED; tries++) {
        const amz_option *best = amz_take_most_surplus(turn->options, turn->count);
        if (!best)
            return false;
        *choice = *best;
        if (amz_wins_by_reply(turn->worker, turn->claim, best->move, spare))
            return true;
    }
    return false;
}

static void favour_killers(attack *turn)
{
    const amz_room_move *killers = turn->worker->killers[turn->worker->depth];
    for (amz_option *option = turn->options; option < turn->options + turn->count; option++)
        for (int i = 0; i < FAVOURED_KILLERS; i++)
            if (memcmp(&option->move, &killers[i], sizeof *killers) == 0)
                option->cost *= KILLER_DISCOUNT;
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

static amz_outcome search_options(attack *turn, float limit, bool is_known, amz_option *choice)
{
    amz_outcome proof = {0, 0};
    if (try_counts(turn, choice, &proof.spare))
        return proof;
    favour_killers(turn);
    line_up(turn);
    if (is_known && recall(turn, choice, &proof.spare))
        return proof;
    for (;;) {
        amz_option *best = &turn->options[cheapest(turn->options, 0, turn->tried)];
        float cost = turn->tried ? best->cost : AMZ_HOPELESS, fresh = untried_cost(turn);
        float least = MIN(cost, fresh);
        if (least > limit || least == AMZ_HOPELESS || turn->worker->stopped)
            return (amz_outcome){least, 0};
        if (fresh < cost) {
            best = &turn->options[turn->tried];
            take_untried(turn);
        }
        float next = untried_cost(turn);
        for (const amz_option *other = turn->options; other < turn->options + turn->tried; other++)
            if (other != best)
                next = MIN(next, other->cost);
        *choice = *best;
        if (try_option(turn, best, MIN(limit, AMZ_PATIENCE * MAX(next, least)), &proof.spare))
            return proof;
    }
}

amz_outcome amz_attack(amz_worker *worker, const amz_claim *claim, float limit, amz_freedom freedom,
                       bool is_known, amz_option *choice)
{
    amz_steps steps = amz_list_steps(&claim->field, AMZ_PROVER);
    amz_options options = amz_list_options(worker, claim, AMZ_PROVER, steps);
    g_free(steps.items);
    int first = freedom != AMZ_MAY_ALSO_PASS, end = options.count;
    while (freedom == AMZ_FIELDS_ONLY && options.items[end - 1].kind == AMZ_IN_VALUE)
        end--;
    attack turn = {worker, claim, options.items + first, end - first, 0, 1};
    amz_outcome outcome = turn.count ? search_options(&turn, limit, is_known, choice)
                                     : (amz_outcome){AMZ_HOPELESS, 0};
    g_free(options.items);
    return outcome;
}
