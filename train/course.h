// What is particular to training one of the two networks.
#pragma once

#include "src/estimate/guide/guide.h"
#include "src/estimate/search/appraiser.h"
#include "train/layers.h"

// The guide's weights begin with a whole network, which is all that the player has.
typedef amz_guide_weights train_weights;

#define TRAIN_TOTALS 8

// One thread's.
typedef struct {
    const train_weights *weights;
    const train_transposes *transposes;
    amz_appraiser *appraiser; // whose model is made of the same weights
    train_pass pass;
    train_plane by_outputs, by_channels;
    train_weights gradient;
    double totals[TRAIN_TOTALS]; // of whatever the course reports
} train_student;

// One thread's share of a generation's games.
typedef struct {
    const train_weights *weights;
    guint32 seed;
    int games;
    double progress; // from 0 in the first generation to 1 after the last
} train_match;

typedef struct {
    const char *name;
    const char *header, *array; // of the C file that holds the weights
    size_t weight_count, sample_size;
    int generations, games;

    // Each generation learns from this share of all the samples so far, the latest, and draws so
    // many for each new one.
    double window_share;
    size_t draws_per_sample;

    // The weights start zeroed.
    void (*start)(train_weights *weights, GRand *random);
    void (*play)(const train_match *match, GArray *samples);
    // Adds to the student's gradient and totals.
    void (*study)(train_student *student, const void *sample);
    void (*report)(const double *totals);
    // May be NULL. It is given the samples that were studied last, and some new ones.
    void (*examine)(const train_weights *weights, const void *studied, size_t count,
                    const GArray *fresh);
} train_course;

extern const train_course train_player_course, train_guide_course;
