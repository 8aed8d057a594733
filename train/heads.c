#include "train/heads.h"

#include <math.h>

void train_randomise(GRand *random, float *weights, size_t bytes, double low, double high)
{
    for (size_t i = 0; i < bytes / sizeof *weights; i++)
        weights[i] = (float)g_rand_double_range(random, low, high);
}

// ---- The pool

void train_look(train_student *student, const float *cue, train_pool *pool)
{
    const amz_graph *graph = &student->appraiser->graph;
    train_forward(&student->weights->trunk, graph, cue, &student->pass);
    memset(student->by_outputs, 0, sizeof student->by_outputs);
    memset(pool, 0, sizeof *pool);
    float(*channels)[AMZ_CHANNELS] = student->pass.planes[AMZ_LAYERS];
    float *most = pool->pooled + AMZ_CHANNELS;
    for (int v = 1; v <= graph->count; v++)
        for (int i = 0; i < AMZ_CHANNELS; i++) {
            pool->pooled[i] += channels[v][i] * AMZ_SUM_SCALE;
            pool->holder[i] = channels[v][i] > most[i] ? v : pool->holder[i];
            most[i] = MAX(most[i], channels[v][i]);
        }
}

void train_look_back(train_student *student, const train_pool *pool)
{
    const amz_graph *graph = &student->appraiser->graph;
    for (int v = 1; v <= graph->count; v++)
        for (int i = 0; i < AMZ_CHANNELS; i++)
            student->by_channels[v][i] =
                pool->slopes[i] * AMZ_SUM_SCALE +
                (pool->holder[i] == v ? pool->slopes[AMZ_CHANNELS + i] : 0);
    train_backward(student->transposes, graph, &student->pass, student->by_outputs,
                   student->by_channels, &student->gradient.trunk);
}

void train_add_head(const amz_lead_head *head, amz_lead_head *gradient, train_pool *pool,
                    float slope, float hidden[AMZ_CHANNELS])
{
    for (int input = 0; input < AMZ_POOLED; input++)
        for (int i = 0; i < AMZ_CHANNELS; i++)
            hidden[i] += pool->pooled[input] * head->weights[input][i];
    gradient->bias += slope;
    for (int i = 0; i < AMZ_CHANNELS; i++) {
        float sum = hidden[i] + head->biases[i];
        gradient->outputs[i] += slope * MAX(sum, 0);
        hidden[i] = sum > 0 ? slope * head->outputs[i] : 0;
        gradient->biases[i] += hidden[i];
    }
    for (int input = 0; input < AMZ_POOLED; input++) {
        gradient->direct[input] += slope * pool->pooled[input];
        float by_input = slope * head->direct[input];
        for (int i = 0; i < AMZ_CHANNELS; i++) {
            gradient->weights[input][i] += hidden[i] * pool->pooled[input];
            by_input += hidden[i] * head->weights[input][i];
        }
        pool->slopes[input] += by_input;
    }
}

// ---- Moves

float train_logit(const train_student *student, amz_grid_move move)
{
    const uint16_t *vertex_at = student->appraiser->graph.vertex_at;
    const float(*outputs)[AMZ_CHANNELS] = student->pass.planes[AMZ_LAYERS + 1];
    const float *from = outputs[vertex_at[move.from]], *to = outputs[vertex_at[move.to]];
    const float *arrow = outputs[vertex_at[move.arrow]];
    float logit = from[AMZ_AS_END] + to[AMZ_AS_END] + arrow[AMZ_AS_ARROW];
    for (int i = 0; i < AMZ_PAIRED; i++)
        logit +=
            from[AMZ_STEP + i] * to[AMZ_STEP + i] + to[AMZ_SHOOTER + i] * arrow[AMZ_TARGET + i];
    return logit;
}

static void add_pair(train_student *student, float slope, int a, int a_first, int b, int b_first)
{
    float(*outputs)[AMZ_CHANNELS] = student->pass.planes[AMZ_LAYERS + 1];
    for (int i = 0; i < AMZ_PAIRED; i++) {
        student->by_outputs[a][a_first + i] += slope * outputs[b][b_first + i];
        student->by_outputs[b][b_first + i] += slope * outputs[a][a_first + i];
    }
}

void train_add_logit(train_student *student, amz_grid_move move, float slope)
{
    const uint16_t *vertex_at = student->appraiser->graph.vertex_at;
    int from = vertex_at[move.from], to = vertex_at[move.to], arrow = vertex_at[move.arrow];
    student->by_outputs[from][AMZ_AS_END] += slope;
    student->by_outputs[to][AMZ_AS_END] += slope;
    student->by_outputs[arrow][AMZ_AS_ARROW] += slope;
    add_pair(student, slope, from, AMZ_STEP, to, AMZ_STEP);
    add_pair(student, slope, to, AMZ_SHOOTER, arrow, AMZ_TARGET);
}

static float excite(const amz_neuron *neuron, const float *features)
{
    float sum = neuron->bias;
    for (int i = 0; i < AMZ_FEATURES; i++)
        sum += neuron->inputs[i] * features[i];
    return MAX(sum, 0);
}

float train_run_counts(const amz_network *network, const float *features)
{
    float power = network->bias;
    for (int n = 0; n < AMZ_NEURONS; n++)
        power += excite(&network->neurons[n], features) * network->neurons[n].output;
    return power;
}

void train_add_counts(const amz_network *network, amz_network *gradient, const float *features,
                      float slope)
{
    for (int n = 0; n < AMZ_NEURONS; n++) {
        amz_neuron *by = &gradient->neurons[n];
        float sum = excite(&network->neurons[n], features);
        float by_sum = (float)(sum > 0) * slope * network->neurons[n].output;
        by->output += slope * sum;
        by->bias += by_sum;
        for (int i = 0; i < AMZ_FEATURES; i++)
            by->inputs[i] += by_sum * features[i];
    }
}

double train_cross_entropy(const float *weights, const float *shares, size_t count, float factor,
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
