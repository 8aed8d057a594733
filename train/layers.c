#include "train/layers.h"

#define TILE 8
#define LANES 16

typedef float lanes __attribute__((vector_size(4 * LANES), aligned(4)));

typedef struct {
    const float *start;
    int per_row, per_column;
} matrix;

// Adds a * b to c, for AMZ_CHANNELS columns. The rows are rounded up to whole tiles.
static void multiply(matrix a, const float *b, int b_width, float *c, int c_width, int rows,
                     int inner)
{
    for (int first = 0; first < rows; first += TILE) {
        lanes low[TILE] = {0}, high[TILE] = {0};
        for (int k = 0; k < inner; k++) {
            const lanes *row = (const lanes *)(b + k * b_width);
#pragma GCC unroll 8
            for (int i = 0; i < TILE; i++) {
                float factor = a.start[(first + i) * a.per_row + k * a.per_column];
                low[i] += factor * row[0];
                high[i] += factor * row[1];
            }
        }
#pragma GCC unroll 8
        for (int i = 0; i < TILE; i++) {
            lanes *row = (lanes *)(c + (first + i) * c_width);
            row[0] += low[i];
            row[1] += high[i];
        }
    }
}

static void rectify(float *channels)
{
    for (int i = 0; i < AMZ_CHANNELS; i++)
        channels[i] = CLAMP(channels[i], 0, AMZ_MOST_ACTIVATION);
}

static void cut_slopes(float *restrict slopes, const float *restrict channels)
{
    for (int i = 0; i < AMZ_CHANNELS; i++)
        slopes[i] *= (float)((channels[i] > 0) & (channels[i] < AMZ_MOST_ACTIVATION));
}

static size_t rows_used(const amz_graph *graph)
{
    return (size_t)graph->count + TILE + 1;
}

static void gather(const amz_graph *graph, train_plane plane, float gathered[][AMZ_GATHERED])
{
    memset(gathered, 0, rows_used(graph) * sizeof *gathered);
    for (int v = 1; v <= graph->count; v++) {
        train_add_channels(gathered[v], plane[v], 1);
        for (int direction = 0; direction < 8; direction++)
            train_add_channels(gathered[v] + (1 + direction / 4) * AMZ_CHANNELS,
                               plane[graph->vertices[v].neighbours[direction]], 1);
    }
    for (const amz_sight *sight = graph->sights; sight < graph->sights + graph->sight_count;
         sight++) {
        train_add_channels(gathered[sight->amazon] + 3 * AMZ_CHANNELS, plane[sight->square], 0.25f);
        train_add_channels(gathered[sight->square] + 3 * AMZ_CHANNELS, plane[sight->amazon], 0.25f);
    }
}

// Every link of the graph runs both ways, so this mirrors gather().
static void scatter(const amz_graph *graph, float gathered[][AMZ_GATHERED], train_plane plane)
{
    for (int v = 1; v <= graph->count; v++) {
        train_add_channels(plane[v], gathered[v], 1);
        for (int direction = 0; direction < 8; direction++)
            train_add_channels(plane[v],
                               gathered[graph->vertices[v].neighbours[direction]] +
                                   (1 + direction / 4) * AMZ_CHANNELS,
                               1);
    }
    for (const amz_sight *sight = graph->sights; sight < graph->sights + graph->sight_count;
         sight++) {
        train_add_channels(plane[sight->square], gathered[sight->amazon] + 3 * AMZ_CHANNELS, 0.25f);
        train_add_channels(plane[sight->amazon], gathered[sight->square] + 3 * AMZ_CHANNELS, 0.25f);
    }
}

void train_transpose(const amz_weights *weights, train_transposes *transposes)
{
    for (int layer = 0; layer <= AMZ_LAYERS; layer++)
        for (int input = 0; input < AMZ_GATHERED; input++)
            for (int i = 0; i < AMZ_CHANNELS; i++)
                transposes->of[layer][i][input] = weights->layers[layer].weights[input][i];
}

void train_forward(const amz_weights *weights, const amz_graph *graph, const float *cue,
                   train_pass *pass)
{
    for (int layer = 0; layer <= AMZ_LAYERS + 1; layer++)
        memset(pass->planes[layer], 0, rows_used(graph) * sizeof **pass->planes);
    for (int v = 1; v <= graph->count; v++) {
        for (int input = 0; input < AMZ_INPUTS; input++)
            train_add_channels(pass->planes[0][v],
                               weights->embeddings[graph->vertices[v].inputs[input]], 1);
        if (cue)
            train_add_channels(pass->planes[0][v], cue, 1);
        rectify(pass->planes[0][v]);
    }
    for (int layer = 0; layer <= AMZ_LAYERS; layer++) {
        float(*next)[AMZ_CHANNELS] = pass->planes[layer + 1];
        gather(graph, pass->planes[layer], pass->gathered[layer]);
        multiply((matrix){pass->gathered[layer][1], AMZ_GATHERED, 1},
                 *weights->layers[layer].weights, AMZ_CHANNELS, next[1], AMZ_CHANNELS, graph->count,
                 AMZ_GATHERED);
        for (int v = 1; v <= graph->count; v++) {
            train_add_channels(next[v], weights->layers[layer].biases, 1);
            if (layer < AMZ_LAYERS) {
                train_add_channels(next[v], pass->planes[layer][v], 1);
                rectify(next[v]);
            }
        }
    }
}

void train_backward(const train_transposes *transposes, const amz_graph *graph,
                    const train_pass *pass, train_plane by_outputs, train_plane by_channels,
                    amz_weights *gradient)
{
    float by_gathered[TRAIN_ROWS][AMZ_GATHERED];
    for (int layer = AMZ_LAYERS; layer >= 0; layer--) {
        float(*slopes)[AMZ_CHANNELS] = layer == AMZ_LAYERS ? by_outputs : by_channels;
        for (int v = 1; v <= graph->count; v++)
            train_add_channels(gradient->layers[layer].biases, slopes[v], 1);
        multiply((matrix){pass->gathered[layer][1], 1, AMZ_GATHERED}, slopes[1], AMZ_CHANNELS,
                 *gradient->layers[layer].weights, AMZ_CHANNELS, AMZ_GATHERED, graph->count);
        memset(by_gathered, 0, rows_used(graph) * sizeof *by_gathered);
        for (int first = 0; first < AMZ_GATHERED; first += AMZ_CHANNELS)
            multiply((matrix){slopes[1], AMZ_CHANNELS, 1}, &transposes->of[layer][0][first],
                     AMZ_GATHERED, &by_gathered[1][first], AMZ_GATHERED, graph->count,
                     AMZ_CHANNELS);
        scatter(graph, by_gathered, by_channels);
        for (int v = 1; v <= graph->count; v++)
            cut_slopes(by_channels[v], pass->planes[layer][v]);
    }
    for (int v = 1; v <= graph->count; v++)
        for (int input = 0; input < AMZ_INPUTS; input++)
            train_add_channels(gradient->embeddings[graph->vertices[v].inputs[input]],
                               by_channels[v], 1);
}
