// Plays the network against itself, and labels the positions: by proof near the end of each game,
// and before that by the searches and by what followed.
#pragma once

#include "src/estimate/network/network.h"
#include "train/player/sample.h"

// Appends the games' positions to a GArray of train_sample. Each move gets `visits`.
void train_play_games(const amz_model *model, guint32 seed, int games, uint32_t visits,
                      GArray *samples);
