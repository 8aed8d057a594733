// The losses of one sample, on its lead, its owners and its moves, and their gradient.
#pragma once

#include "src/estimate/search/appraiser.h"
#include "train/layers.h"
#include "train/sample.h"

// Totals over samples.
typedef struct {
    double samples, lead_error;
    double exact_samples, exact_error;
    double policies, list_entropy, shortlist_entropy;
} train_losses;

// One thread's.
typedef struct {
    const amz_weights *weights;
    const train_transposes *transposes;
    amz_appraiser *appraiser; // whose model is made of the same weights
    train_pass pass;
    train_plane by_outputs, by_channels;
    amz_weights gradient;
    train_losses losses;
} train_student;

// Adds to the student's gradient and losses.
void train_study(train_student *student, const train_sample *sample);
