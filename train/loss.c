#include "train/loss.h"

#include <math.h>

// An error in the lead counts by its square up to this many squares, and in proportion beyond.
#define HUBER_WIDTH 1.0f

// The weights of the other losses beside that one.
#define OWNER_WEIGHT 0.05f
#define LIST_WEIGHT 0.25f
#define SHORTLIST_WEIGHT 0.35f

// Smaller slopes than this are not worth their time.
#define LEAST_SLOPE 2e-3f

static void study_lead(train_student *student, const train_sample *sample, float counted)
{
    const amz_graph *graph = &student->appraiser->graph;
    const amz_lead_head *head = &student->weights->lead;
    amz_lead_head *gradient = &student->gradient.lead;
    float(*channels)[AMZ_CHANNELS] = student->pass.planes[AMZ_LAYERS];
    float pooled[AMZ_POOLED] = {0}, *most = pooled + AMZ_CHANNELS, hidden[AMZ_CHANNELS];
    int holder[AMZ_CHANNELS] = {0};
    for (int v = 1; v <= graph->count; v++)
        for (int i = 0; i < AMZ_CHANNELS; i++) {
            pooled[i] += channels[v][i] * AMZ_SUM_SCALE;
            holder[i] = channels[v][i] > most[i] ? v : holder[i];
            most[i] = MAX(most[i], channels[v][i]);
        }
    float lead = counted + (float)graph->nearer + head->bias;
    memcpy(hidden, head->biases, sizeof hidden);
    for (int input = 0; input < AMZ_POOLED; input++) {
        lead += pooled[input] * head->direct[input];
        for (int i = 0; i < AMZ_CHANNELS; i++)
            hidden[i] += pooled[input] * head->weights[input][i];
    }
    for (int i = 0; i < AMZ_CHANNELS; i++)
        lead += MAX(hidden[i], 0) * head->outputs[i];

    float error = lead - sample->lead, slope = CLAMP(error, -HUBER_WIDTH, HUBER_WIDTH);
    student->losses.samples++;
    student->losses.lead_error += fabsf(error);
    student->losses.exact_samples += sample->is_exact;
    student->losses.exact_error += sample->is_exact ? fabsf(error) : 0;

    float by_hidden[AMZ_CHANNELS], by_pooled[AMZ_POOLED];
    gradient->bias += slope;
    for (int i = 0; i < AMZ_CHANNELS; i++) {
        gradient->outputs[i] += slope * MAX(hidden[i], 0);
        by_hidden[i] = hidden[i] > 0 ? slope * head->outputs[i] : 0;
        gradient->biases[i] += by_hidden[i];
    }
    for (int input = 0; input < AMZ_POOLED; input++) {
        gradient->direct[input] += slope * pooled[input];
        by_pooled[input] = slope * head->direct[input];
        for (int i = 0; i < AMZ_CHANNELS; i++) {
            gradient->weights[input][i] += by_hidden[i] * pooled[input];
            by_pooled[input] += by_hidden[i] * head->weights[input][i];
        }
    }
    for (int v = 1; v <= graph->count; v++)
        for (int i = 0; i < AMZ_CHANNELS; i++)
            student->by_channels[v][i] =
                by_pooled[i] * AMZ_SUM_SCALE + (holder[i] == v ? by_pooled[AMZ_CHANNELS + i] : 0);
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

static void add_pair(train_student *student, float slope, int a, int a_first, int b, int b_first)
{
    float(*outputs)[AMZ_CHANNELS] = student->pass.planes[AMZ_LAYERS + 1];
    for (int i = 0; i < AMZ_PAIRED; i++) {
        student->by_outputs[a][a_first + i] += slope * outputs[b][b_first + i];
        student->by_outputs[b][b_first + i] += slope * outputs[a][a_first + i];
    }
}

static void add_logit(train_student *student, const amz_listed_move *listed, float slope)
{
    const uint16_t *vertex_at = student->appraiser->graph.vertex_at;
    int from = vertex_at[listed->move.from], to = vertex_at[listed->move.to];
    int arrow = vertex_at[listed->move.arrow];
    student->by_outputs[from][AMZ_AS_END] += slope;
    student->by_outputs[to][AMZ_AS_END] += slope;
    student->by_outputs[arrow][AMZ_AS_ARROW] += slope;
    student->gradient.step_logits[listed->step_length] += slope;
    student->gradient.shot_logits[listed->shot_length] += slope;
    add_pair(student, slope, from, AMZ_STEP, to, AMZ_STEP);
    add_pair(student, slope, to, AMZ_SHOOTER, arrow, AMZ_TARGET);
}

static void add_lookahead(train_student *student, int lane, float slope)
{
    const amz_shortlist *shortlist = &student->appraiser->shortlist;
    float features[AMZ_FEATURES];
    memcpy(features, shortlist->base, sizeof features);
    amz_add_features(&shortlist->counts, lane, features);
    for (int n = 0; n < AMZ_NEURONS; n++) {
        const amz_neuron *neuron = &student->weights->lookahead.neurons[n];
        amz_neuron *gradient = &student->gradient.lookahead.neurons[n];
        float sum = neuron->bias;
        for (int i = 0; i < AMZ_FEATURES; i++)
            sum += neuron->inputs[i] * features[i];
        float by_sum = (float)(sum > 0) * slope * neuron->output;
        gradient->output += slope * MAX(sum, 0);
        gradient->bias += by_sum;
        for (int i = 0; i < AMZ_FEATURES; i++)
            gradient->inputs[i] += by_sum * features[i];
    }
}

// Adds the slopes of the cross entropy between the shares and the weights, and returns it.
static double cross_entropy(const float *weights, const float *shares, size_t count, float factor,
                            float *slopes)
{
    float total = 0, wanted = 0;
    for (size_t i = 0; i < count; i++) {
        total += weights[i];
        wanted += shares[i];
    }
    double entropy = 0;
    for (size_t i = 0; i < count; i++) {
        slopes[i] += factor * (wanted * weights[i] / total - shares[i]);
        if (shares[i] > 0)
            entropy -= shares[i] * logf(weights[i] / total + 1e-9f);
    }
    return entropy;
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
    student->losses.shortlist_entropy += cross_entropy(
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
    student->losses.policies++;
    student->losses.list_entropy +=
        cross_entropy(weights, shares, list->count, LIST_WEIGHT, slopes);
    study_shortlist(student, grid, shares, slopes);
    merge_small_slopes(slopes, list->count);
    for (size_t i = 0; i < list->count; i++)
        if (slopes[i] != 0)
            add_logit(student, &list->moves[i], slopes[i]);
}

void train_study(train_student *student, const train_sample *sample)
{
    amz_grid grid;
    train_sample_grid(sample, &grid);
    float counted = amz_show_contested(student->appraiser, &grid);
    const amz_graph *graph = &student->appraiser->graph;
    if (!graph->count)
        return;
    train_forward(student->weights, graph, &student->pass);
    memset(student->by_outputs, 0, sizeof student->by_outputs);
    study_lead(student, sample, counted);
    study_owners(student, sample);
    if (sample->move_count)
        study_moves(student, sample, &grid);
    train_backward(student->transposes, graph, &student->pass, student->by_outputs,
                   student->by_channels, &student->gradient);
}
