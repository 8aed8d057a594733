// The player's network learns a position's lead, its squares' owners and its best moves.
#include "train/heads.h"
#include "train/player/self_play.h"
#include "train/player/yardstick.h"

#include <math.h>
#include <stdio.h>

// The searches grow longer from the first generation to the last.
#define FIRST_VISITS 36
#define LAST_VISITS 144

// An error in the lead counts by its square up to this many squares, and in proportion beyond.
#define HUBER_WIDTH 1.0f

// The weights of the other losses beside that one.
#define OWNER_WEIGHT 0.05f
#define LIST_WEIGHT 0.25f
#define SHORTLIST_WEIGHT 0.35f

// Smaller slopes than this are not worth their time.
#define LEAST_SLOPE 2e-3f

enum { SAMPLES, LEAD_ERROR, EXACT_SAMPLES, EXACT_ERROR, POLICIES, LIST_ENTROPY, SHORTLIST_ENTROPY };

// Random weights, which judge as the classical count of territory does.
static void start(train_weights *all, GRand *random)
{
    amz_weights *weights = &all->trunk;
    train_randomise(random, *weights->embeddings, sizeof weights->embeddings, -0.25, 0.3);
    for (amz_network_layer *layer = weights->layers; layer <= weights->layers + AMZ_LAYERS; layer++)
        train_randomise(random, *layer->weights, sizeof layer->weights, -0.04, 0.04);
    train_randomise(random, *weights->lead.weights, sizeof weights->lead.weights, -0.15, 0.15);
    amz_neuron *neurons = weights->lookahead.neurons;
    for (int n = 1; n < AMZ_NEURONS; n++) {
        train_randomise(random, neurons[n].inputs, sizeof neurons[n].inputs, -0.2, 0.2);
        neurons[n].inputs[2 * AMZ_CONTESTED] /= 10;
    }
    *neurons = (amz_neuron){.bias = 10, .output = 1};
    neurons->inputs[AMZ_NEED] = -0.5f;
    neurons->inputs[2 * AMZ_CLOSER + AMZ_BLACK] = 0.5f;
    neurons->inputs[2 * AMZ_CLOSER + AMZ_WHITE] = -0.5f;
    weights->lookahead.bias = 20;
}

static void play(const train_match *match, GArray *samples)
{
    amz_model model;
    amz_model_init(&model, &match->weights->trunk);
    double visits = FIRST_VISITS + (LAST_VISITS - FIRST_VISITS) * match->progress;
    train_play_games(&model, match->seed, match->games, (uint32_t)visits, samples);
}

static void study_lead(train_student *student, const train_sample *sample, float counted,
                       train_pool *pool)
{
    const amz_lead_head *head = &student->weights->trunk.lead;
    float error = counted + (float)student->appraiser->graph.nearer +
                  amz_run_head(head, pool->pooled, NULL) - sample->lead;
    student->totals[SAMPLES]++;
    student->totals[LEAD_ERROR] += fabsf(error);
    student->totals[EXACT_SAMPLES] += sample->is_exact;
    student->totals[EXACT_ERROR] += sample->is_exact ? fabsf(error) : 0;
    train_add_head(head, &student->gradient.trunk.lead, pool,
                   CLAMP(error, -HUBER_WIDTH, HUBER_WIDTH), (float[AMZ_CHANNELS]){0});
}

static void study_owners(train_student *student, const train_sample *sample)
{
    const amz_graph *graph = &student->appraiser->graph;
    for (int v = 1; v <= graph->count; v++) {
        amz_bits square = amz_bit(graph->vertices[v].cell);
        int owner = !!(sample->owned[sample->to_move] & square) -
                    !!(sample->owned[cgt_opponent(sample->to_move)] & square);
        student->by_outputs[v][AMZ_OWNER] =
            OWNER_WEIGHT * (student->pass.planes[AMZ_LAYERS + 1][v][AMZ_OWNER] - (float)owner);
    }
}

// ---- Moves

static void add_logit(train_student *student, const amz_listed_move *listed, float slope)
{
    student->gradient.trunk.step_logits[listed->step_length] += slope;
    student->gradient.trunk.shot_logits[listed->shot_length] += slope;
    train_add_logit(student, listed->move, slope);
}

static void add_lookahead(train_student *student, int lane, float slope)
{
    const amz_shortlist *shortlist = &student->appraiser->shortlist;
    float features[AMZ_FEATURES];
    memcpy(features, shortlist->base, sizeof features);
    amz_add_features(&shortlist->counts, lane, features);
    train_add_counts(&student->weights->trunk.lookahead, &student->gradient.trunk.lookahead,
                     features, slope);
}

// Small slopes are all positive, so dropping them would push every logit up. Each is handed on to
// the next small one, until together they count.
static void merge_small_slopes(float *slopes, size_t count)
{
    float *last = NULL;
    for (float *slope = slopes; slope < slopes + count; slope++) {
        if (fabsf(*slope) >= LEAST_SLOPE)
            continue;
        if (last && fabsf(*last) < LEAST_SLOPE) {
            *slope += *last;
            *last = 0;
        }
        last = slope;
    }
}

static void study_shortlist(train_student *student, const amz_grid *grid, const float *shares,
                            float *slopes)
{
    amz_appraiser *appraiser = student->appraiser;
    amz_shortlist *shortlist = &appraiser->shortlist;
    amz_make_shortlist(appraiser->model, grid, &appraiser->rooms, &appraiser->list, shortlist);
    float short_shares[AMZ_SHORTLIST] = {0}, short_slopes[AMZ_SHORTLIST] = {0};
    for (int i = 0; i < shortlist->count; i++)
        short_shares[i] = shares[shortlist->places[i]];
    student->totals[SHORTLIST_ENTROPY] += train_cross_entropy(
        shortlist->priors, short_shares, (size_t)shortlist->count, SHORTLIST_WEIGHT, short_slopes);
    merge_small_slopes(short_slopes, (size_t)shortlist->count);
    for (int i = 0; i < shortlist->count; i++) {
        slopes[shortlist->places[i]] += short_slopes[i];
        if (short_slopes[i] != 0)
            add_lookahead(student, i, short_slopes[i]);
    }
}

static void study_moves(train_student *student, const train_sample *sample, const amz_grid *grid)
{
    amz_appraiser *appraiser = student->appraiser;
    amz_channels *outputs = appraiser->activations.outputs;
    for (int v = 1; v <= appraiser->graph.count; v++)
        for (int i = 0; i < AMZ_CHANNELS; i++)
            outputs[v].of[i] = (int16_t)(student->pass.planes[AMZ_LAYERS + 1][v][i] * AMZ_UNIT);
    const amz_move_list *list = &appraiser->list;
    amz_list_moves(appraiser->model, grid, &appraiser->graph, outputs, &appraiser->list);

    g_autofree float *weights = g_new0(float, 3 * list->count);
    float *shares = weights + list->count, *slopes = shares + list->count;
    int greatest = INT_MIN;
    amz_bits arrows_after[AMZ_ROOM_BITS] = {0};
    for (int k = 0; k < sample->move_count; k++)
        arrows_after[sample->moves[k].to] |= amz_bit(sample->moves[k].arrow);
    for (size_t i = 0; i < list->count; i++) {
        amz_grid_move move = list->moves[i].move;
        greatest = MAX(greatest, list->moves[i].logit);
        if (arrows_after[move.to] & amz_bit(move.arrow))
            for (int k = 0; k < sample->move_count; k++)
                shares[i] += amz_same_grid_move(sample->moves[k], move) ? sample->shares[k] : 0;
    }
    for (size_t i = 0; i < list->count; i++)
        weights[i] = expf((float)(list->moves[i].logit - greatest) / AMZ_UNIT);
    student->totals[POLICIES]++;
    student->totals[LIST_ENTROPY] +=
        train_cross_entropy(weights, shares, list->count, LIST_WEIGHT, slopes);
    study_shortlist(student, grid, shares, slopes);
    merge_small_slopes(slopes, list->count);
    for (size_t i = 0; i < list->count; i++)
        if (slopes[i] != 0)
            add_logit(student, &list->moves[i], slopes[i]);
}

static void study(train_student *student, const void *data)
{
    const train_sample *sample = data;
    amz_grid grid;
    train_sample_grid(sample, &grid);
    float counted = amz_show_contested(student->appraiser, &grid);
    if (!student->appraiser->graph.count)
        return;
    train_pool pool;
    train_look(student, NULL, &pool);
    study_lead(student, sample, counted, &pool);
    study_owners(student, sample);
    if (sample->move_count)
        study_moves(student, sample, &grid);
    train_look_back(student, &pool);
}

static void report(const double *totals)
{
    printf("%.0f%% exact; error %.3f, where exact %.3f; entropy %.3f, of the shortlist %.3f",
           100 * totals[EXACT_SAMPLES] / totals[SAMPLES], totals[LEAD_ERROR] / totals[SAMPLES],
           totals[EXACT_ERROR] / totals[EXACT_SAMPLES], totals[LIST_ENTROPY] / totals[POLICIES],
           totals[SHORTLIST_ENTROPY] / totals[POLICIES]);
}

static void examine(const train_weights *weights, const void *studied, size_t count,
                    const GArray *fresh)
{
    amz_model model;
    amz_model_init(&model, &weights->trunk);
    train_compare(&model, studied, count, fresh);
}

const train_course train_player_course = {
    .name = "player",
    .header = "src/estimate/network/weights.h",
    .array = "amz_trained_weights[AMZ_WEIGHT_COUNT]",
    .weight_count = AMZ_WEIGHT_COUNT,
    .sample_size = sizeof(train_sample),
    .generations = 140,
    .games = 480,
    .window_share = 0.4,
    .draws_per_sample = 7,
    .start = start,
    .play = play,
    .study = study,
    .report = report,
    .examine = examine,
};
