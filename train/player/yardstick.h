// The classical evaluation that the network has to beat: a weighted sum of counts of territory and
// mobility, whose weights change with the number of contested squares.
#pragma once

#include "src/estimate/network/network.h"
#include "train/player/sample.h"

// Fits it to some samples by least squares, and prints its error and the network's on the others.
void train_compare(const amz_model *model, const train_sample *fitted, size_t fitted_count,
                   const GArray *others);
