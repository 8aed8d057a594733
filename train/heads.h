// The parts of a network that read its last layers, forwards and backwards.
#pragma once

#include "train/course.h"

void train_randomise(GRand *random, float *weights, size_t bytes, double low, double high);

// The last channels, pooled over the squares.
typedef struct {
    float pooled[AMZ_POOLED], slopes[AMZ_POOLED];
    int holder[AMZ_CHANNELS]; // the vertex that has each maximum
} train_pool;

// Runs the layers on the appraiser's graph, and clears the slopes. `cue` may be NULL.
void train_look(train_student *student, const float *cue, train_pool *pool);

// Sends the slopes of the pool and the outputs back through the layers.
void train_look_back(train_student *student, const train_pool *pool);

// Adds the gradient of a head, given the loss's slope by its output. `hidden` is the head's cue,
// and becomes the slopes by it.
void train_add_head(const amz_lead_head *head, amz_lead_head *gradient, train_pool *pool,
                    float slope, float hidden[AMZ_CHANNELS]);

// For a move's logit, without the terms for its lengths.
float train_logit(const train_student *student, amz_grid_move move);
void train_add_logit(train_student *student, amz_grid_move move, float slope);

// For a network on the counts of features.h.
float train_run_counts(const amz_network *network, const float *features);
void train_add_counts(const amz_network *network, amz_network *gradient, const float *features,
                      float slope);

// Adds the slopes of the cross entropy between the shares and the weights, and returns it.
double train_cross_entropy(const float *weights, const float *shares, size_t count, float factor,
                           float *slopes);
