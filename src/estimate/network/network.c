// The loops over channels are left for the compiler to vectorise, once for each instruction set.
#include "src/estimate/network/network.h"

#include <math.h>

#define WEIGHT_BITS 10
#define MOST_CHANNEL (AMZ_MOST_ACTIVATION * AMZ_UNIT - 1)
#define MOST_SUM (4 * MOST_CHANNEL)

static int in_units(float value)
{
    return (int)lrintf(value * AMZ_UNIT);
}

static void round_layer(amz_integer_layer *rounded, const amz_network_layer *layer)
{
    for (int i = 0; i < AMZ_CHANNELS; i++) {
        for (int input = 0; input < AMZ_GATHERED; input++)
            rounded->weights[input / 2][i][input % 2] =
                (int16_t)lrintf(layer->weights[input][i] * (1 << WEIGHT_BITS));
        // The half makes the shift after each sum round to the nearest.
        rounded->biases[i] =
            in_units(layer->biases[i] * (1 << WEIGHT_BITS)) + (1 << WEIGHT_BITS) / 2;
    }
}

void amz_model_init(amz_model *model, const amz_weights *weights)
{
    for (int layer = 0; layer <= AMZ_LAYERS; layer++)
        round_layer(&model->layers[layer], &weights->layers[layer]);
    for (int input = 0; input < AMZ_INPUT_CLASSES; input++)
        for (int i = 0; i < AMZ_CHANNELS; i++)
            model->embeddings[input][i] = (int16_t)in_units(weights->embeddings[input][i]);
    for (int length = 0; length < AMZ_LENGTHS; length++) {
        model->step_logits[length] = in_units(weights->step_logits[length]);
        model->shot_logits[length] = in_units(weights->shot_logits[length]);
    }
    model->lead = weights->lead;
    model->lookahead = weights->lookahead;
    model->instructions = amz_best_instructions();
}

float *amz_unpack_weights(const int16_t *parts, size_t count)
{
    float *weights = g_new(float, count);
    for (size_t i = 0; i < count; i++)
        weights[i] = (float)parts[i] / AMZ_WEIGHT_PARTS;
    return weights;
}

void amz_model_init_trained(amz_model *model)
{
    g_autofree float *weights = amz_unpack_weights(amz_trained_weights, AMZ_WEIGHT_COUNT);
    amz_model_init(model, (const amz_weights *)weights);
}

void amz_activations_init(amz_activations *activations, int cells)
{
    // Each square's channels get a cache line of their own.
    size_t size = (size_t)cells + 1, line = sizeof(amz_channels);
    char *block = g_malloc0((3 * size + 1) * line);
    amz_channels *first = (amz_channels *)(block + line - (uintptr_t)block % line);
    *activations = (amz_activations){first, first + size, first + 2 * size, .block = block};
}

void amz_activations_clear(amz_activations *activations)
{
    g_free(activations->block);
}

static inline void embed(const amz_model *restrict model, const amz_vertex *vertex,
                         const int16_t *restrict cue, int16_t *restrict channels)
{
    const int16_t *a = model->embeddings[vertex->inputs[0]],
                  *b = model->embeddings[vertex->inputs[1]];
    const int16_t *c = model->embeddings[vertex->inputs[2]],
                  *d = model->embeddings[vertex->inputs[3]];
    for (int i = 0; i < AMZ_CHANNELS; i++) {
        int16_t sum = (int16_t)(a[i] + b[i] + c[i] + d[i] + cue[i]);
        sum = MAX(sum, 0);
        channels[i] = MIN(sum, MOST_CHANNEL);
    }
}

static inline void add_quarter(int16_t *restrict sum, const int16_t *restrict term)
{
    for (int i = 0; i < AMZ_CHANNELS; i++) {
        int16_t more = (int16_t)(sum[i] + (term[i] >> 2));
        sum[i] = MIN(more, MOST_SUM);
    }
}

static inline void add_four(int16_t *restrict sum, const amz_channels *restrict channels,
                            const uint16_t *vertices)
{
    const int16_t *a = channels[vertices[0]].of, *b = channels[vertices[1]].of;
    const int16_t *c = channels[vertices[2]].of, *d = channels[vertices[3]].of;
    for (int i = 0; i < AMZ_CHANNELS; i++)
        sum[i] = (int16_t)(a[i] + b[i] + c[i] + d[i]);
}

static inline void finish_channels(int16_t *restrict next, const int16_t *restrict before,
                                   const int32_t *restrict sums)
{
    for (int i = 0; i < AMZ_CHANNELS; i++) {
        int32_t sum = MAX(before[i] + (sums[i] >> WEIGHT_BITS), 0);
        next[i] = (int16_t)MIN(sum, MOST_CHANNEL);
    }
}

static inline void finish_outputs(int16_t *restrict outputs, const int32_t *restrict sums)
{
    for (int i = 0; i < AMZ_CHANNELS; i++) {
        int32_t sum = MAX(sums[i] >> WEIGHT_BITS, -MOST_SUM);
        outputs[i] = (int16_t)MIN(sum, MOST_SUM);
    }
}

// From the channels to the outputs.
static inline void run_layer(const amz_model *model, int layer, const amz_graph *graph,
                             const amz_activations *now, amz_tile *tile)
{
    memset(now->seen, 0, (size_t)(graph->count + 1) * sizeof *now->seen);
    for (const amz_sight *sight = graph->sights; sight < graph->sights + graph->sight_count;
         sight++) {
        add_quarter(now->seen[sight->amazon].of, now->channels[sight->square].of);
        add_quarter(now->seen[sight->square].of, now->channels[sight->amazon].of);
    }
    for (int first = 1; first <= graph->count; first += AMZ_TILE) {
        int count = MIN(AMZ_TILE, graph->count + 1 - first);
        for (int i = 0; i < count; i++) {
            int16_t *inputs = tile->inputs[i];
            const uint16_t *neighbours = graph->vertices[first + i].neighbours;
            memcpy(inputs, &now->channels[first + i], sizeof(amz_channels));
            add_four(inputs + AMZ_CHANNELS, now->channels, neighbours);
            add_four(inputs + 2 * AMZ_CHANNELS, now->channels, neighbours + 4);
            memcpy(inputs + 3 * AMZ_CHANNELS, &now->seen[first + i], sizeof(amz_channels));
        }
        amz_map_tile(model->instructions, &model->layers[layer], tile);
        for (int i = 0; i < count; i++)
            if (layer < AMZ_LAYERS)
                finish_channels(now->outputs[first + i].of, tile->inputs[i], tile->sums[i]);
            else
                finish_outputs(now->outputs[first + i].of, tile->sums[i]);
    }
}

static inline void pool(const amz_channels *channels, int count, float *restrict pooled)
{
    int32_t sums[AMZ_CHANNELS] = {0}, most[AMZ_CHANNELS] = {0};
    for (int vertex = 1; vertex <= count; vertex++)
        for (int i = 0; i < AMZ_CHANNELS; i++) {
            sums[i] += channels[vertex].of[i];
            most[i] = MAX(most[i], channels[vertex].of[i]);
        }
    for (int i = 0; i < AMZ_CHANNELS; i++) {
        pooled[i] = (float)sums[i] * (AMZ_SUM_SCALE / AMZ_UNIT);
        pooled[AMZ_CHANNELS + i] = (float)most[i] / AMZ_UNIT;
    }
}

float amz_run_head(const amz_lead_head *head, const float *pooled, const float *cue)
{
    float hidden[AMZ_CHANNELS], lead = head->bias;
    for (int i = 0; i < AMZ_CHANNELS; i++)
        hidden[i] = head->biases[i] + (cue ? cue[i] : 0);
    for (int input = 0; input < AMZ_POOLED; input++) {
        lead += pooled[input] * head->direct[input];
#pragma GCC unroll 8
        for (int i = 0; i < AMZ_CHANNELS; i++)
            hidden[i] += pooled[input] * head->weights[input][i];
    }
    for (int i = 0; i < AMZ_CHANNELS; i++)
        hidden[i] = MAX(hidden[i], 0);
    for (int i = 0; i < AMZ_CHANNELS; i++)
        lead += hidden[i] * head->outputs[i];
    return lead;
}

static inline float run(const amz_model *model, const amz_graph *graph, bool wants_outputs,
                        amz_activations *now)
{
    amz_tile tile;
    memset(tile.inputs, 0, sizeof tile.inputs);
    for (int vertex = 1; vertex <= graph->count; vertex++)
        embed(model, &graph->vertices[vertex], now->cue.of, now->channels[vertex].of);
    for (int layer = 0; layer < AMZ_LAYERS + wants_outputs; layer++) {
        run_layer(model, layer, graph, now, &tile);
        if (layer < AMZ_LAYERS) {
            amz_channels *spent = now->channels;
            now->channels = now->outputs;
            now->outputs = spent;
        }
    }
    pool(now->channels, graph->count, now->pooled);
    // The network learns only what the classical count of territory misses.
    return (float)graph->nearer + amz_run_head(&model->lead, now->pooled, NULL);
}

#ifdef __x86_64__
AMZ_FOR_AVX2 __attribute__((flatten)) static float run_with_avx2(const amz_model *model,
                                                                 const amz_graph *graph,
                                                                 bool wants_outputs,
                                                                 amz_activations *now)
{
    return run(model, graph, wants_outputs, now);
}

AMZ_FOR_AVX512 __attribute__((flatten)) static float run_with_avx512(const amz_model *model,
                                                                     const amz_graph *graph,
                                                                     bool wants_outputs,
                                                                     amz_activations *now)
{
    return run(model, graph, wants_outputs, now);
}
#endif

float amz_run_model(const amz_model *model, const amz_graph *graph, bool wants_outputs,
                    amz_activations *activations)
{
#ifdef __x86_64__
    if (model->instructions == AMZ_AVX512)
        return run_with_avx512(model, graph, wants_outputs, activations);
    if (model->instructions == AMZ_AVX2)
        return run_with_avx2(model, graph, wants_outputs, activations);
#endif
    return run(model, graph, wants_outputs, activations);
}
