#include "train/learner.h"

#include <math.h>

#define BATCH 256
#define MEAN_DECAY 0.9f
#define VARIANCE_DECAY 0.995f
#define AVERAGE_DECAY 0.98f
#define WEIGHT_DECAY 0.01f

// A layer's weights are many and their inputs large, so they take smaller steps than the rest.
#define LAYER_RATE 0.3f

#define MOST_WEIGHT 30.0f
#define MEMORY ((size_t)256 << 20)

static void randomise(GRand *random, float *weights, size_t bytes, double low, double high)
{
    for (size_t i = 0; i < bytes / sizeof *weights; i++)
        weights[i] = (float)g_rand_double_range(random, low, high);
}

void train_learner_init(train_learner *learner)
{
    memset(learner, 0, sizeof *learner);
    amz_weights *weights = &learner->weights;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    randomise(random, *weights->embeddings, sizeof weights->embeddings, -0.25, 0.3);
    for (amz_network_layer *layer = weights->layers; layer <= weights->layers + AMZ_LAYERS; layer++)
        randomise(random, *layer->weights, sizeof layer->weights, -0.04, 0.04);
    randomise(random, *weights->lead.weights, sizeof weights->lead.weights, -0.15, 0.15);
    amz_neuron *neurons = weights->lookahead.neurons;
    for (int n = 1; n < AMZ_NEURONS; n++) {
        randomise(random, neurons[n].inputs, sizeof neurons[n].inputs, -0.2, 0.2);
        neurons[n].inputs[2 * AMZ_CONTESTED] /= 10;
    }
    *neurons = (amz_neuron){.bias = 10, .output = 1};
    neurons->inputs[AMZ_NEED] = -0.5f;
    neurons->inputs[2 * AMZ_CLOSER + AMZ_BLACK] = 0.5f;
    neurons->inputs[2 * AMZ_CLOSER + AMZ_WHITE] = -0.5f;
    weights->lookahead.bias = 20;
    learner->average = *weights;
    // A variance that starts high keeps the first steps small.
    randomise(random, (float *)&learner->variance, sizeof learner->variance, 0.01, 0.01001);
}

typedef struct {
    train_student student;
    const train_lesson *lesson;
    GRand *random;
    cgt_budget *budget;
    GThread *thread;
} seat;

static void *study_batch(void *argument)
{
    seat *self = argument;
    const train_lesson *lesson = self->lesson;
    memset(&self->student.gradient, 0, sizeof self->student.gradient);
    for (int i = 0; i < BATCH / lesson->threads; i++)
        train_study(&self->student,
                    &lesson->samples[g_rand_int_range(self->random, 0, (int)lesson->count)]);
    return NULL;
}

static void take_step(train_learner *learner, const seat *seats, const train_lesson *lesson)
{
    float *weights = (float *)&learner->weights, *average = (float *)&learner->average;
    float *mean = (float *)&learner->mean, *variance = (float *)&learner->variance;
    size_t first_layer = offsetof(amz_weights, layers) / sizeof(float);
    size_t past_layers = offsetof(amz_weights, lead) / sizeof(float);
    for (size_t i = 0; i < AMZ_WEIGHT_COUNT; i++) {
        float slope = 0;
        for (int t = 0; t < lesson->threads; t++)
            slope += ((const float *)&seats[t].student.gradient)[i] / BATCH;
        mean[i] += (1 - MEAN_DECAY) * (slope - mean[i]);
        variance[i] += (1 - VARIANCE_DECAY) * (slope * slope - variance[i]);
        bool in_layer = i >= first_layer && i < past_layers;
        float step = mean[i] / (sqrtf(variance[i]) + 1e-7f) +
                     (i < past_layers ? WEIGHT_DECAY * weights[i] : 0);
        float most = in_layer ? AMZ_MOST_LAYER_WEIGHT : MOST_WEIGHT;
        weights[i] -= lesson->rate * (in_layer ? LAYER_RATE : 1) * step;
        weights[i] = CLAMP(weights[i], -most, most);
        average[i] += (1 - AVERAGE_DECAY) * (weights[i] - average[i]);
    }
}

train_losses train_learn(train_learner *learner, const train_lesson *lesson)
{
    g_assert(lesson->threads > 0);
    static amz_model model;
    static train_transposes transposes;
    g_autofree seat *seats = g_new0(seat, (size_t)lesson->threads);
    for (int t = 0; t < lesson->threads; t++) {
        seats[t].lesson = lesson;
        seats[t].random =
            g_rand_new_with_seed((guint32)(learner->generations * lesson->threads + t));
        seats[t].budget = cgt_budget_new(MEMORY);
        seats[t].student.weights = &learner->weights;
        seats[t].student.transposes = &transposes;
        seats[t].student.appraiser = amz_appraiser_new(seats[t].budget, &model);
    }
    for (size_t drawn = 0; drawn < lesson->draws; drawn += BATCH) {
        amz_model_init(&model, &learner->weights);
        train_transpose(&learner->weights, &transposes);
        for (int t = 1; t < lesson->threads; t++)
            seats[t].thread = g_thread_new(NULL, study_batch, &seats[t]);
        study_batch(seats);
        for (int t = 1; t < lesson->threads; t++)
            g_thread_join(seats[t].thread);
        take_step(learner, seats, lesson);
    }
    for (int t = 0; t < lesson->threads; t++) {
        amz_appraiser_free(seats[t].student.appraiser);
        cgt_budget_free(seats[t].budget);
        g_rand_free(seats[t].random);
    }
    return seats->student.losses;
}

bool train_write_weights(const amz_weights *weights, const char *path, GError **error)
{
    g_autoptr(GString) text =
        g_string_new("// Written by train/rebuild.\n"
                     "#include \"src/estimate/network/weights.h\"\n\n"
                     "// clang-format off\n"
                     "const int16_t amz_trained_weights[AMZ_WEIGHT_COUNT] = {");
    for (size_t i = 0; i < AMZ_WEIGHT_COUNT; i++)
        g_string_append_printf(text, "%s%ld,", i % 16 ? "" : "\n    ",
                               lrintf(((const float *)weights)[i] * AMZ_WEIGHT_PARTS));
    g_string_append(text, "\n};\n");
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}
