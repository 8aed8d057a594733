// Improves the weights on batches of samples, by Adam.
#pragma once

#include "train/loss.h"

// All that a run needs to go on from where it stopped, beside its samples.
typedef struct {
    amz_weights weights, mean, variance;
    amz_weights average; // of the recent weights, which is steadier, and is the one that plays
    int generations;
} train_learner;

// Random weights, which judge as the classical count of territory does.
void train_learner_init(train_learner *learner);

typedef struct {
    const train_sample *samples;
    size_t count;
    size_t draws; // of samples, at random
    float rate;
    int threads;
} train_lesson;

train_losses train_learn(train_learner *learner, const train_lesson *lesson);

// Writes the C file that defines amz_trained_weights.
bool train_write_weights(const amz_weights *weights, const char *path, GError **error);
