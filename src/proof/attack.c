// The prover's turn: one option must be proved.
#include "src/proof/count.h"
#include "src/proof/guidance.h"
#include "src/proof/mirror.h"
#include "src/proof/search.h"

#define PROBES_AHEAD 2

// How far past the cost of the next best option the search of one may go.
#define PATIENCE 1.3f

// After n options have disappointed, the untried ones look dearer by about n to this power.
#define DOUBT 0.5f

// Work that has not brought a proof suggests more to come. This share of it is added to the cost.
#define SUNK_SHARE 0.4f

// A dearer turn asks the guide, whose guess at the turn is about twice the cost of its best option.
#define GUIDED_COST 400
#define BEST_SHARE 0.5f

// The guide looks at the position after one option for each this much of the turn's cost.
#define COST_PER_LOOK 2000
#define MOST_LOOKS 24

// A precedent is tried at once if it cost little more than this turn is expected to.
#define PRECEDENTS_TRIED 2
#define MOST_PRECEDENT_COST 1000
#define PRECEDENT_EXCESS 15
#define PRECEDENT_OVERRUN 40

// Otherwise it is favoured, since its proof will tend to share positions with the earlier one.
#define PRECEDENT_DISCOUNT 0.7f

// The opposite claim is first tried after this much work beyond what was expected, or at once if
// the slack is lower than this. It gets a share of the work so far, and a high limit, since the
// guide may be wrong about both. Minimax soon ends a false claim on a small field.
#define OPPOSITE_WORK 200
#define DOUBTFUL_SLACK (-0.4f)
#define OPPOSITE_SHARE 0.25f
#define OPPOSITE_LIMIT 64
#define OPPOSITE_GROWTH 3
#define SMALL_FIELD 12

typedef struct {
    amz_worker *worker;
    const amz_claim *claim;
    amz_effort query;
    amz_option *choice;
    amz_bits spare;      // of the proof
    amz_option *options; // those that have been tried come first
    int count, tried;
    float doubt;
    float opposite_at; // the work after which the opposite claim is next tried
} attack;

static amz_replies *replies_of(const attack *turn)
{
    return turn->worker->replies[turn->worker->depth];
}

static bool try_option(attack *turn, amz_option *option, float limit)
{
    *turn->choice = *option;
    amz_outcome outcome = amz_prove_option(turn->worker, turn->claim, AMZ_PROVER, option, limit);
    if (!amz_is_proof(outcome)) {
        option->cost = outcome.cost;
        return false;
    }
    const amz_room *field = &turn->claim->field;
    turn->spare = outcome.spare & field->empty;
    if (amz_is_in_first_field(option))
        turn->spare &= ~amz_move_path(option->move, field->stride);
    return true;
}

// ---- Before the options are weighed

static bool follow_precedent(attack *turn)
{
    amz_worker *worker = turn->worker;
    float most = MIN(turn->query.guess + PRECEDENT_EXCESS, MOST_PRECEDENT_COST);
    for (int i = 0, tries = 0; i < AMZ_PRECEDENTS && tries < PRECEDENTS_TRIED; i++) {
        amz_precedent last = replies_of(turn)->precedents[i];
        if (last.cost > MIN(most, turn->query.limit) ||
            !amz_legal_path(&turn->claim->field, AMZ_PROVER, last.move))
            continue;
        tries++;
        amz_option option = {.cost = last.cost, .move = last.move, .kind = AMZ_PLAY};
        uint64_t began = worker->work;
        if (try_option(turn, &option, PATIENCE * last.cost + PRECEDENT_OVERRUN)) {
            amz_count_use(worker, AMZ_RULE_PRECEDENTS, 1);
            amz_set_precedent(replies_of(turn), last.move,
                              (last.cost + (float)(worker->work - began)) / 2);
            return true;
        }
    }
    return false;
}

static bool try_counts(attack *turn)
{
    for (int tries = 0; tries < AMZ_COUNTS_TRIED; tries++) {
        const amz_option *best = amz_take_most_surplus(turn->options, turn->count);
        if (!best)
            return false;
        *turn->choice = *best;
        if (amz_wins_by_reply(turn->worker, turn->claim, best->move, &turn->spare)) {
            amz_promote_move(replies_of(turn)->threats, AMZ_THREATS, best->move);
            return true;
        }
    }
    return false;
}

// ---- Weighing them

static float least_cost(const attack *turn)
{
    return turn->options[amz_cheapest_option(turn->options, 0, turn->count)].cost;
}

static void ask_guide(attack *turn, amz_options all)
{
    amz_forecast forecast = amz_guide_options(turn->worker, turn->claim, AMZ_PROVER, all);
    amz_scale_options(all, BEST_SHARE * forecast.cost / least_cost(turn));
    turn->opposite_at = forecast.slack < DOUBTFUL_SLACK
                            ? 0
                            : OPPOSITE_WORK + forecast.cost * MAX(forecast.slack, BEST_SHARE);
    float looks = MIN(forecast.cost, turn->query.limit) / COST_PER_LOOK + 1;
    if (looks >= 3 && least_cost(turn) <= turn->query.limit)
        amz_look_ahead(turn->worker, turn->claim, (amz_options){turn->options, turn->count},
                       (int)MIN(looks, MOST_LOOKS));
}

static void favour_precedents(attack *turn)
{
    const amz_precedent *precedents = replies_of(turn)->precedents;
    for (amz_option *option = turn->options; option < turn->options + turn->count; option++)
        for (int i = 0; i < AMZ_PRECEDENTS; i++)
            if (amz_same_room_move(option->move, precedents[i].move))
                option->cost *= PRECEDENT_DISCOUNT;
}

// ---- Searching them

// Puts the cheapest untried option next in line.
static void line_up(attack *turn)
{
    if (turn->tried < turn->count)
        amz_bring_cheapest(turn->options, turn->tried, turn->count);
}

static float untried_cost(const attack *turn)
{
    return turn->tried < turn->count ? turn->options[turn->tried].cost * turn->doubt : AMZ_HOPELESS;
}

static amz_option *take_untried(attack *turn)
{
    turn->options[turn->tried].cost = untried_cost(turn);
    turn->tried++;
    turn->doubt *= 1 + DOUBT / (float)turn->tried;
    line_up(turn);
    return &turn->options[turn->tried - 1];
}

// Options are tried in order, so those that the table knows come first.
static bool recall(attack *turn)
{
    for (int unknown = 0; unknown < PROBES_AHEAD && turn->tried < turn->count;) {
        amz_option *option = take_untried(turn);
        if (try_option(turn, option, 0))
            return true;
        unknown = option->cost == turn->choice->cost ? unknown + 1 : 0;
    }
    return false;
}

// A false claim would otherwise be given up only when every one of its moves had been.
static bool opposite_is_proved(attack *turn, float spent, float cost)
{
    const amz_claim *claim = turn->claim;
    if (spent < turn->opposite_at || turn->query.guess == AMZ_NO_GUESS || claim->other_count ||
        claim->value != CGT_ZERO || amz_count(claim->field.empty) <= SMALL_FIELD ||
        !amz_uses(turn->worker, AMZ_RULE_OPPOSITE))
        return false;
    float work = OPPOSITE_SHARE * (turn->opposite_at > 0 ? spent : MAX(spent, cost));
    work = MIN(work, (float)UINT32_MAX);
    turn->opposite_at = OPPOSITE_WORK + OPPOSITE_GROWTH * spent;
    amz_room turned = amz_view_of(&claim->field, AMZ_DEFENDER);
    amz_claim opposite = amz_claim_of(&turned, -claim->lead);
    amz_effort query = {AMZ_DEFENDER, AMZ_NO_GUESS, OPPOSITE_LIMIT * work, false};
    bool is_proved =
        amz_is_proof(amz_prove_briefly(turn->worker, &opposite, query, (uint64_t)work));
    amz_count_use(turn->worker, AMZ_RULE_OPPOSITE, is_proved);
    return is_proved;
}

// The cheapest option but one.
static float next_cost(const attack *turn, const amz_option *best)
{
    float next = untried_cost(turn);
    for (const amz_option *other = turn->options; other < turn->options + turn->tried; other++)
        if (other != best)
            next = MIN(next, other->cost);
    return next;
}

static amz_outcome search_options(attack *turn, bool is_known)
{
    amz_worker *worker = turn->worker;
    uint64_t began = worker->work;
    line_up(turn);
    if (is_known && recall(turn))
        return amz_proof(turn->spare);
    for (;;) {
        amz_option *best = &turn->options[amz_cheapest_option(turn->options, 0, turn->tried)];
        float cost = turn->tried ? best->cost : AMZ_HOPELESS, least = MIN(cost, untried_cost(turn));
        float spent = (float)(worker->work - began), limit = turn->query.limit - SUNK_SHARE * spent;
        if (least > limit || least == AMZ_HOPELESS || worker->stopped)
            return amz_failure(least + SUNK_SHARE * spent);
        // The cost that an earlier visit left stands for the work of that visit.
        if (opposite_is_proved(turn, MAX(spent, is_known ? OPPOSITE_SHARE * turn->query.guess : 0),
                               least))
            return amz_failure(AMZ_HOPELESS);
        if (least < cost)
            best = take_untried(turn);
        uint64_t before = worker->work;
        if (try_option(turn, best, MIN(limit, PATIENCE * MAX(next_cost(turn, best), least)))) {
            if (amz_is_in_first_field(best) && amz_uses(worker, AMZ_RULE_PRECEDENTS))
                amz_set_precedent(replies_of(turn), best->move, (float)(worker->work - before));
            return amz_proof(turn->spare);
        }
    }
}

static amz_outcome choose_option(attack *turn, amz_options all, bool is_known)
{
    if (!turn->count)
        return amz_failure(AMZ_HOPELESS);
    if (try_counts(turn))
        return amz_proof(turn->spare);
    if (MAX(turn->query.guess, least_cost(turn)) > GUIDED_COST &&
        amz_is_guidable(turn->worker, turn->claim))
        ask_guide(turn, all);
    favour_precedents(turn);
    return search_options(turn, is_known);
}

amz_outcome amz_attack(amz_worker *worker, const amz_claim *claim, amz_effort query,
                       amz_freedom freedom, bool is_known, amz_option *choice)
{
    attack turn = {worker, claim, query, choice, .doubt = 1, .opposite_at = 2 * OPPOSITE_WORK};
    bool is_root = query.guess == AMZ_NO_GUESS;
    if (is_root)
        amz_turn_to(worker, worker->depth, &claim->field);
    if (!is_known && follow_precedent(&turn))
        return amz_proof(turn.spare);
    amz_steps steps = amz_list_steps(&claim->field, AMZ_PROVER);
    if (is_root)
        amz_drop_mirrored_steps(worker, claim, &steps);
    amz_options options = amz_list_options(worker, claim, AMZ_PROVER, steps);
    g_free(steps.items);
    int first = freedom != AMZ_MAY_ALSO_PASS, end = options.count;
    while (freedom == AMZ_FIELDS_ONLY && options.items[end - 1].kind == AMZ_IN_VALUE)
        end--;
    turn.options = options.items + first;
    turn.count = end - first;
    amz_outcome outcome = choose_option(&turn, options, is_known);
    g_free(options.items);
    return outcome;
}
