#include "train/guide/lines.h"

#include "src/proof/count.h"
#include "src/proof/guidance.h"
#include "src/proof/local.h"
#include "src/proof/threads.h"
#include "train/guide/claims.h"

#include <math.h>

#define MEMORY ((size_t)1 << 30)
#define TERRITORY_EFFORT 4

#define LINES_PER_GAME 6
#define LONGEST_LINE 14

// A line starts from a claim that looks this dear, or from any after a few draws.
#define LEAST_START 11
#define MOST_START 30
#define START_DRAWS 4

// It ends at a claim that is proved with less work than this.
#define LEAST_WORK 24

// A claim that looks no dearer than this is searched. One line in a few has the higher limit.
#define SEARCH_LIMIT 700
#define LONG_SEARCH_LIMIT 5000
#define LONG_SEARCH_CHANCE 0.08

// A lead is proved where at most this many squares are contested, in steps of this much work.
#define MOST_TO_SOLVE 14
#define LEAD_WORK 800

#define ESTIMATE_TRUST 0.5f

#define LEAVING_CHANCE 0.6

// No label exceeds the guess at its claim by more doublings than this. A false claim gets that
// much.
#define MOST_SURPRISE 8

// The candidates are the mover's favourites, then some drawn by her liking, then some of any kind.
#define FAVOURITES 4
#define BY_LIKING 5
#define LIKING_TEMPERATURE 2.0f

// Zones and the table make a defender's turn cheaper than its moves' proofs one by one.
#define SHARING 0.6f

// The work of a turn, beside that of its moves.
#define WORK_OF_TURN 60

typedef struct {
    GRand *random;
    amz_appraiser *player;
    amz_threads threads;
    float limit; // of this line's searches
    GArray *samples;
} workshop;

typedef struct {
    float power;
    bool is_proved, is_refuted;
} price;

// What a line finds out about the claim that it starts from.
typedef struct {
    float power;
    float slack; // how far the prover's lead exceeds the claim's
    float trust; // in the slack: 1 if it is proved
} finding;

static void forget(workshop *shop)
{
    amz_shared *shared = &shop->threads.shared;
    amz_proof_table_free(shared->table);
    shared->table = amz_proof_table_new(shared->budget);
}

static price search(workshop *shop, const amz_claim *claim, cgt_side mover, float guess, int depth)
{
    forget(shop);
    amz_worker *worker = amz_threads_solo(&shop->threads, (uint64_t)(3 * shop->limit));
    worker->depth = depth;
    uint64_t began = worker->work;
    amz_effort query = {mover, MIN(guess, shop->limit), shop->limit, false};
    float cost = amz_prove(worker, claim, query).cost;
    return (price){log2f(cost + (float)(worker->work - began)), cost == 0, cost == AMZ_HOPELESS};
}

static float noise(workshop *shop)
{
    return -log2f(-logf((float)g_rand_double_range(shop->random, 1e-6, 1 - 1e-6)));
}

// The prover likes a low power, and the defender a high one.
static float liking_of(float power, cgt_side mover)
{
    return (float)-cgt_side_sign(mover) * power;
}

// Brings the candidates to the front of the moves, and returns how many there are.
static int pick_candidates(workshop *shop, amz_option *moves, int count, cgt_side mover)
{
    int picked = 0;
    for (; picked < MIN(count, TRAIN_CANDIDATES); picked++) {
        int best = picked;
        float most = -INFINITY;
        for (int i = picked; i < count; i++) {
            float merit = liking_of(amz_power_of_cost(moves[i].cost), mover);
            if (picked >= FAVOURITES)
                merit = noise(shop) +
                        (picked < FAVOURITES + BY_LIKING ? merit / LIKING_TEMPERATURE : 0);
            best = merit > most ? i : best;
            most = MAX(most, merit);
        }
        amz_option first = moves[picked];
        moves[picked] = moves[best];
        moves[best] = first;
    }
    return picked;
}

// The prover does not always find her cheapest move, so the others count a little.
static float attack_power(const train_claim *sample)
{
    double total = 0, weights = 0;
    for (int i = 0; i < sample->count; i++) {
        total += exp2f(-sample->powers[i]) * sample->powers[i];
        weights += exp2f(-sample->powers[i]);
    }
    return (float)log2(exp2(total / weights) + WORK_OF_TURN);
}

// The moves that were not labelled are taken to be as misjudged as those that were drawn.
static float defence_power(const train_claim *sample, amz_options options)
{
    const amz_option *moves = options.items;
    double total = WORK_OF_TURN / SHARING, error = 0;
    for (int i = 0; i < sample->count; i++) {
        total += exp2f(sample->powers[i]);
        if (i >= FAVOURITES)
            error +=
                (sample->powers[i] - log2f(moves[i].cost)) / (float)(sample->count - FAVOURITES);
    }
    for (int i = sample->count; i < options.count; i++)
        total += moves[i].cost * exp2(error);
    return (float)log2(SHARING * total);
}

// The claim's options, without the pass, at the costs that a search would give them. Sets the
// claim's own power.
static amz_options weigh_moves(amz_worker *worker, const amz_claim *claim, cgt_side mover,
                               float *power)
{
    amz_steps steps = amz_list_steps(&claim->field, mover);
    amz_options options = amz_list_options(worker, claim, mover, steps);
    g_free(steps.items);
    float cost = amz_guide_options(worker, claim, mover, options).cost, least = INFINITY, total = 0;
    *power = log2f(cost);
    options.items[0] = options.items[--options.count];
    for (int i = 0; i < options.count; i++) {
        least = MIN(least, options.items[i].cost);
        total += options.items[i].cost;
    }
    if (options.count)
        amz_scale_options(options, cost / (mover == AMZ_PROVER ? least : SHARING * total));
    return options;
}

static int draw_successor(workshop *shop, const train_claim *sample)
{
    int best = 0;
    float most = -INFINITY;
    for (int i = 0; i < sample->count; i++) {
        float merit = liking_of(sample->powers[i], sample->asked.mover) + noise(shop);
        best = merit > most ? i : best;
        most = MAX(most, merit);
    }
    return best;
}

static amz_claim claim_after(const amz_claim *claim, cgt_side mover, amz_room_move move)
{
    amz_claim next = *claim;
    next.field = amz_room_after(&claim->field, mover, move);
    return next;
}

static bool proves(workshop *shop, const amz_claim *claim, cgt_side mover)
{
    amz_worker *worker = amz_threads_solo(&shop->threads, LEAD_WORK);
    return amz_is_proof(
        amz_prove(worker, claim, (amz_effort){mover, AMZ_NO_GUESS, AMZ_HOPELESS, false}));
}

// A search runs into the very positions that the player's network overrates, so its estimate is put
// right by short proofs.
static finding find_slack(workshop *shop, amz_claim claim, cgt_side mover, price first)
{
    float lead = train_estimate_lead(shop->player, &claim.field, mover);
    float kept = mover == AMZ_PROVER ? lead : -lead - 1;
    amz_worker *worker = amz_threads_solo(&shop->threads, 0);
    amz_range known = {amz_counted_lead(worker, &claim, AMZ_PROVER, mover),
                       -amz_counted_lead(worker, &claim, AMZ_DEFENDER, mover) - 1};
    known.min = first.is_proved ? MAX(known.min, claim.lead) : known.min;
    known.max = first.is_refuted ? MIN(known.max, claim.lead - 1) : known.max;
    amz_room turned = amz_view_of(&claim.field, AMZ_DEFENDER);
    int need = claim.lead;
    forget(shop);
    for (bool goes_on = amz_count(amz_contested_squares(&claim.field)) <= MOST_TO_SOLVE;
         goes_on && known.min < known.max;) {
        claim.lead = CLAMP((int)lrintf(kept), known.min + 1, known.max);
        amz_claim opposite = amz_claim_of(&turned, -claim.lead);
        bool is_doubted = (float)claim.lead > kept + 0.5f;
        bool is_proved = !is_doubted && proves(shop, &claim, mover);
        if (!is_proved && proves(shop, &opposite, cgt_opponent(mover)))
            known.max = claim.lead - 1;
        else if (is_proved || (is_doubted && proves(shop, &claim, mover)))
            known.min = claim.lead;
        else
            goes_on = false;
    }
    return (finding){0, CLAMP(kept, (float)known.min, (float)known.max) - (float)need,
                     known.min == known.max ? 1 : ESTIMATE_TRUST};
}

static finding follow(workshop *shop, amz_claim claim, cgt_side mover, price first, int depth);

// Follows the line one step further, and amends what is found by what that finds.
static void back_up(workshop *shop, const amz_claim *claim, train_claim *sample,
                    amz_options options, const price *prices, int depth, finding *found)
{
    cgt_side mover = sample->asked.mover;
    amz_concession made;
    price apart = {.power = INFINITY};
    amz_worker *worker = amz_threads_solo(&shop->threads, (uint64_t)shop->limit);
    if (mover == AMZ_DEFENDER && amz_concede(worker, claim, 4 * shop->limit, &made))
        apart = search(shop, &made.rest, mover, shop->limit, depth);
    if (mover == AMZ_DEFENDER && apart.power < defence_power(sample, options)) {
        apart.power = follow(shop, made.rest, mover, apart, depth + 1).power;
    } else {
        int i = draw_successor(shop, sample);
        finding next = follow(shop, claim_after(claim, mover, sample->moves[i]),
                              cgt_opponent(mover), prices[i], depth + 1);
        sample->powers[i] = MIN(next.power, found->power);
        // The mover keeps at least what this move does.
        if (found->trust < 1 && (float)cgt_side_sign(mover) * (next.slack - found->slack) > 0)
            found->slack += next.trust * (next.slack - found->slack);
    }
    float power = mover == AMZ_PROVER ? attack_power(sample)
                                      : MIN(apart.power, defence_power(sample, options));
    found->power = MIN(power, found->power);
}

// Labels a claim, of which a search has said `first`, and one line from it.
static finding follow(workshop *shop, amz_claim claim, cgt_side mover, price first, int depth)
{
    amz_worker *worker = amz_threads_solo(&shop->threads, 0);
    amz_settle(worker, &claim, &claim.field);
    if ((first.is_proved && exp2f(first.power) < LEAST_WORK) || !claim.field.empty ||
        depth >= LONGEST_LINE || amz_is_refuted(worker, &claim, mover))
        return (finding){first.power, 0, 0};
    train_claim sample = {.asked = amz_question_of(worker, &claim, mover)};
    finding found = find_slack(shop, claim, mover, first);
    amz_options options = weigh_moves(worker, &claim, mover, &found.power);
    float ceiling = found.power += MOST_SURPRISE;
    sample.count = pick_candidates(shop, options.items, options.count, mover);
    price prices[TRAIN_CANDIDATES];
    for (int i = 0; i < sample.count; i++) {
        sample.moves[i] = options.items[i].move;
        amz_claim next = claim_after(&claim, mover, sample.moves[i]);
        prices[i] = search(shop, &next, cgt_opponent(mover), options.items[i].cost, depth + 1);
        sample.powers[i] = prices[i].power = MIN(prices[i].power, ceiling);
    }
    // Little is learnt by following a false claim to its end.
    if (sample.count && (found.slack > -1 || g_rand_double(shop->random) > LEAVING_CHANCE))
        back_up(shop, &claim, &sample, options, prices, depth, &found);
    g_free(options.items);

    float kept = sample.asked.need + found.slack;
    sample.lead = mover == AMZ_PROVER ? kept : -kept - 1;
    sample.is_true = found.slack > -0.5f;
    sample.power = found.power = first.is_proved    ? first.power
                                 : found.slack > -1 ? found.power
                                                    : ceiling;
    if (sample.count)
        g_array_append_val(shop->samples, sample);
    return found;
}

static void label_a_line(workshop *shop, const GArray *scenes)
{
    shop->limit =
        g_rand_double(shop->random) < LONG_SEARCH_CHANCE ? LONG_SEARCH_LIMIT : SEARCH_LIMIT;
    for (int draws = 1;; draws++) {
        cgt_side mover;
        amz_claim claim = train_draw_claim(shop->random, shop->player, scenes, &mover);
        price first = search(shop, &claim, mover, shop->limit, 0);
        if (draws == START_DRAWS || (first.power >= LEAST_START && first.power <= MOST_START)) {
            follow(shop, claim, mover, first, 0);
            return;
        }
    }
}

void train_label_lines(const train_match *match, GArray *samples)
{
    cgt_budget *budget = cgt_budget_new(MEMORY);
    cgt_store *store = cgt_store_new(budget);
    amz_evaluator *evaluator = amz_evaluator_new(store);
    amz_model *model = cgt_budget_alloc(budget, sizeof *model);
    amz_guide *guide = cgt_budget_alloc(budget, sizeof *guide);
    amz_model_init_trained(model);
    amz_guide_init(guide, match->weights);
    workshop shop = {g_rand_new_with_seed(match->seed), amz_appraiser_new(budget, model),
                     .samples = samples};
    amz_threads_init(&shop.threads, evaluator, &(amz_solver_options){1, AMZ_NO_EXACT_LIMIT, 0});
    amz_threads_set_effort(&shop.threads, TERRITORY_EFFORT);
    shop.threads.shared.guide = guide;

    for (int game = 0; game < match->games; game++) {
        g_autoptr(GArray) scenes = g_array_new(false, false, sizeof(train_scene));
        train_play_scenes(shop.random, shop.player, scenes);
        for (guint i = 0; i < MIN(scenes->len, LINES_PER_GAME); i++)
            label_a_line(&shop, scenes);
    }

    amz_threads_clear(&shop.threads);
    amz_appraiser_free(shop.player);
    g_rand_free(shop.random);
    cgt_budget_release(budget, guide, sizeof *guide);
    cgt_budget_release(budget, model, sizeof *model);
    amz_evaluator_free(evaluator);
    cgt_store_free(store);
    cgt_budget_free(budget);
}
