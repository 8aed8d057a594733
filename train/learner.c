#include "train/learner.h"

#include "train/heads.h"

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

void train_learner_init(train_learner *learner, const train_course *course)
{
    memset(learner, 0, sizeof *learner);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    course->start(&learner->weights, random);
    learner->average = learner->weights;
    // A variance that starts high keeps the first steps small.
    train_randomise(random, (float *)&learner->variance, sizeof learner->variance, 0.01, 0.01001);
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
        lesson->course->study(
            &self->student,
            lesson->samples + lesson->course->sample_size *
                                  (size_t)g_rand_int_range(self->random, 0, (int)lesson->count));
    return NULL;
}

static void take_step(train_learner *learner, const seat *seats, const train_lesson *lesson)
{
    float *weights = (float *)&learner->weights, *average = (float *)&learner->average;
    float *mean = (float *)&learner->mean, *variance = (float *)&learner->variance;
    size_t first_layer = offsetof(amz_weights, layers) / sizeof(float);
    size_t past_layers = offsetof(amz_weights, lead) / sizeof(float);
    for (size_t i = 0; i < lesson->course->weight_count; i++) {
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

void train_learn(train_learner *learner, const train_lesson *lesson)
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
        amz_model_init(&model, &learner->weights.trunk);
        train_transpose(&learner->weights.trunk, &transposes);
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
    lesson->course->report(seats->student.totals);
}

bool train_write_weights(const train_course *course, const train_weights *weights, const char *path,
                         GError **error)
{
    g_autoptr(GString) text = g_string_new("// Written by train/rebuild.\n");
    g_string_append_printf(text, "#include \"%s\"\n\n// clang-format off\nconst int16_t %s = {",
                           course->header, course->array);
    for (size_t i = 0; i < course->weight_count; i++)
        g_string_append_printf(text, "%s%ld,", i % 16 ? "" : "\n    ",
                               lrintf(((const float *)weights)[i] * AMZ_WEIGHT_PARTS));
    g_string_append(text, "\n};\n");
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}
