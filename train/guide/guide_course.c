// The guide starts from the player's network, and learns the cost of a claim and of its moves. It
// keeps learning the player's lead too, since the cost turns on that.
#include "train/guide/lines.h"
#include "train/heads.h"

#include <math.h>
#include <stdio.h>

// An error counts by its square up to this many doublings, or squares, and in proportion beyond.
#define POWER_WIDTH 1.5f
#define LEAD_WIDTH 1.0f

#define POWER_WEIGHT 0.25f
#define LEAD_WEIGHT 1.0f
#define MOVES_WEIGHT 1.0f
#define COUNTS_WEIGHT 0.1f

enum {
    SAMPLES,
    TRUE_SAMPLES,
    LEAD_ERROR,
    POWER_ERROR,
    COUNTS_ERROR,
    ATTACKS,
    REGRET,
    COUNTS_REGRET
};

static void start(train_weights *weights, GRand *random)
{
    g_autofree float *player = amz_unpack_weights(amz_trained_weights, AMZ_WEIGHT_COUNT);
    memcpy(&weights->trunk, player, sizeof weights->trunk);
    train_randomise(random, *weights->cost.weights, sizeof weights->cost.weights, -0.02, 0.02);
    train_randomise(random, weights->cost.outputs, sizeof weights->cost.outputs, -0.2, 0.2);
    train_randomise(random, **weights->head_cues, sizeof weights->head_cues, -0.3, 0.3);
    weights->cost.bias = 2;
    for (cgt_side mover = AMZ_BLACK; mover <= AMZ_WHITE; mover++) {
        amz_neuron *neurons = weights->counts.networks[mover].neurons;
        for (int n = 1; n < AMZ_NEURONS; n++) {
            train_randomise(random, neurons[n].inputs, sizeof neurons[n].inputs, -0.1, 0.1);
            train_randomise(random, &neurons[n].output, sizeof(float), -0.1, 0.1);
        }
        *neurons = (amz_neuron){.bias = 4, .output = 1};
        neurons->inputs[AMZ_NEED] = neurons->inputs[2 * AMZ_CONTESTED] = 0.5f;
        neurons->inputs[2 * AMZ_CLOSER + AMZ_BLACK] = -0.5f;
        weights->trust[mover] = 0.5f;
    }
}

static void add_cues(amz_cue_weights gradient, const float *cues, const float *slopes)
{
    for (int cue = 0; cue < AMZ_CUES; cue++)
        train_add_channels(gradient[cue], slopes, cues[cue]);
}

static void study_cost(train_student *student, const train_claim *sample, train_pool *pool)
{
    const train_weights *weights = student->weights;
    train_weights *gradient = &student->gradient;
    cgt_side mover = sample->asked.mover;
    float lead = (float)student->appraiser->graph.nearer +
                 amz_run_head(&weights->trunk.lead, pool->pooled, NULL);
    float error = lead - sample->lead, hidden[AMZ_CHANNELS] = {0}, cues[AMZ_CUES];
    student->totals[LEAD_ERROR] += fabsf(error);
    train_add_head(&weights->trunk.lead, &gradient->trunk.lead, pool,
                   LEAD_WEIGHT * CLAMP(error, -LEAD_WIDTH, LEAD_WIDTH), hidden);

    if (!sample->is_true)
        return;
    student->totals[TRUE_SAMPLES]++;
    amz_make_cues(&sample->asked, lead, cues);
    amz_weigh_cues(weights->head_cues[mover], cues, hidden);
    error = AMZ_POWER_SCALE * amz_run_head(&weights->cost, pool->pooled, hidden) - sample->power;
    student->totals[POWER_ERROR] += fabsf(error);
    train_add_head(&weights->cost, &gradient->cost, pool,
                   POWER_WEIGHT * AMZ_POWER_SCALE * CLAMP(error, -POWER_WIDTH, POWER_WIDTH),
                   hidden);
    add_cues(gradient->head_cues[mover], cues, hidden);
}

// The mover's share for each move is in proportion to its cost, or for the prover to the inverse.
static void share_out(const train_claim *sample, const float *powers, float *shares)
{
    float sign = (float)-cgt_side_sign(sample->asked.mover), most = -INFINITY, total = 0;
    for (int i = 0; i < sample->count; i++)
        most = MAX(most, sign * powers[i]);
    for (int i = 0; i < sample->count; i++)
        total += shares[i] = exp2f(sign * powers[i] - most);
    for (int i = 0; i < sample->count; i++)
        shares[i] /= total;
}

// Sets the slopes by the guesses, of the cross entropy between their shares and the labels'.
// Returns how many doublings dearer than the cheapest move the one that looks cheapest is.
static float compare_shares(const train_claim *sample, const float *guesses, float *slopes)
{
    float wanted[TRAIN_CANDIDATES], shares[TRAIN_CANDIDATES], least = INFINITY;
    share_out(sample, sample->powers, wanted);
    share_out(sample, guesses, shares);
    int choice = 0;
    for (int i = 0; i < sample->count; i++) {
        slopes[i] = (float)cgt_side_sign(sample->asked.mover) * (wanted[i] - shares[i]);
        choice = guesses[i] < guesses[choice] ? i : choice;
        least = MIN(least, sample->powers[i]);
    }
    return sample->asked.mover == AMZ_BLACK ? sample->powers[choice] - least : 0;
}

// Sets the counts' guess for each move.
static void study_counts(train_student *student, const train_claim *sample, float *guesses)
{
    cgt_side mover = sample->asked.mover;
    const amz_network *network = &student->weights->counts.networks[cgt_opponent(mover)];
    amz_network *gradient = &student->gradient.counts.networks[cgt_opponent(mover)];
    amz_layout layout;
    amz_feature_batch batch;
    amz_lay_out(&layout, &sample->asked.field);
    amz_count_features_after(&layout, mover, sample->moves, sample->count, &batch);
    float features[TRAIN_CANDIDATES][AMZ_FEATURES] = {0}, slopes[TRAIN_CANDIDATES];
    for (int i = 0; i < sample->count; i++) {
        features[i][AMZ_NEED] = sample->asked.need;
        amz_add_features(&batch, i, features[i]);
        guesses[i] = train_run_counts(network, features[i]);
    }
    float regret = compare_shares(sample, guesses, slopes);
    student->totals[COUNTS_REGRET] += sample->is_true ? regret : 0;
    for (int i = 0; i < sample->count; i++) {
        // A guess below 0 counts as 0.
        float error = (sample->powers[i] > 0 ? guesses[i] : MAX(guesses[i], 0)) - sample->powers[i];
        student->totals[COUNTS_ERROR] += fabsf(error) / (float)sample->count;
        float slope = slopes[i] + COUNTS_WEIGHT * CLAMP(error, -POWER_WIDTH, POWER_WIDTH);
        gradient->bias += slope;
        train_add_counts(network, gradient, features[i], slope);
        guesses[i] = CLAMP(guesses[i], 0, AMZ_MAX_POWER);
    }
}

static void study_moves(train_student *student, const train_claim *sample)
{
    cgt_side mover = sample->asked.mover;
    float sign = (float)-cgt_side_sign(mover);
    float counted[TRAIN_CANDIDATES], guesses[TRAIN_CANDIDATES], slopes[TRAIN_CANDIDATES];
    amz_grid_move moves[TRAIN_CANDIDATES];
    study_counts(student, sample, counted);
    for (int i = 0; i < sample->count; i++) {
        amz_room_move move = sample->moves[i];
        moves[i] = (amz_grid_move){move.from, move.to, move.arrow};
        guesses[i] =
            student->weights->trust[mover] * counted[i] + sign * train_logit(student, moves[i]);
    }
    if (mover == AMZ_BLACK && !sample->is_true)
        return;
    student->totals[ATTACKS] += mover == AMZ_BLACK;
    student->totals[REGRET] += compare_shares(sample, guesses, slopes);
    for (int i = 0; i < sample->count; i++) {
        student->gradient.trust[mover] += MOVES_WEIGHT * slopes[i] * counted[i];
        train_add_logit(student, moves[i], MOVES_WEIGHT * sign * slopes[i]);
    }
}

static void study(train_student *student, const void *data)
{
    const train_claim *sample = data;
    const amz_guide_question *asked = &sample->asked;
    amz_graph *graph = &student->appraiser->graph;
    amz_grid grid;
    amz_grid_of_room(&grid, &asked->field, asked->mover);
    amz_graph_show(graph, &grid, &asked->field);
    float cues[AMZ_CUES], cue[AMZ_CHANNELS], by_cue[AMZ_CHANNELS] = {0};
    amz_make_cues(asked, (float)graph->nearer, cues);
    amz_weigh_cues(student->weights->square_cues[asked->mover], cues, cue);

    train_pool pool;
    train_look(student, cue, &pool);
    student->totals[SAMPLES]++;
    study_cost(student, sample, &pool);
    study_moves(student, sample);
    train_look_back(student, &pool);
    for (int v = 1; v <= graph->count; v++)
        train_add_channels(by_cue, student->by_channels[v], 1);
    add_cues(student->gradient.square_cues[asked->mover], cues, by_cue);
}

static void report(const double *totals)
{
    printf("error of the lead %.2f, of the cost %.2f, by counts %.2f; regret %.3f, by counts %.3f",
           totals[LEAD_ERROR] / totals[SAMPLES], totals[POWER_ERROR] / totals[TRUE_SAMPLES],
           totals[COUNTS_ERROR] / totals[SAMPLES], totals[REGRET] / totals[ATTACKS],
           totals[COUNTS_REGRET] / totals[ATTACKS]);
}

const train_course train_guide_course = {
    .name = "guide",
    .header = "src/estimate/guide/guide.h",
    .array = "amz_trained_guide_weights[AMZ_GUIDE_WEIGHT_COUNT]",
    .weight_count = AMZ_GUIDE_WEIGHT_COUNT,
    .sample_size = sizeof(train_claim),
    .generations = 130,
    .games = 400,
    .window_share = 0.3,
    .draws_per_sample = 7,
    .start = start,
    .play = train_label_lines,
    .study = study,
    .report = report,
};
