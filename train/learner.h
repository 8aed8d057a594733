// Improves the weights on batches of samples, by Adam.
#pragma once

#include "train/course.h"

// All that a run needs to go on from where it stopped, beside its samples.
typedef struct {
    train_weights weights, mean, variance;
    train_weights average; // of the recent weights, which is steadier, and is the one that plays
    int generations;
} train_learner;

void train_learner_init(train_learner *learner, const train_course *course);

typedef struct {
    const train_course *course;
    const char *samples;
    size_t count;
    size_t draws; // of samples, at random
    float rate;
    int threads;
} train_lesson;

// Ends by printing the course's report.
void train_learn(train_learner *learner, const train_lesson *lesson);

// Writes the C file that defines the course's array.
bool train_write_weights(const train_course *course, const train_weights *weights, const char *path,
                         GError **error);
