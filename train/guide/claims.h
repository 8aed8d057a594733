// The claims that the guide's training starts from: positions of the player's own games, each with
// a lead that is near or under its estimated one.
#pragma once

#include "src/estimate/search/appraiser.h"
#include "src/proof/claim.h"

typedef struct {
    amz_room room;
    cgt_side to_move;
} train_scene;

// Plays a game, and appends its positions that have a fight in them to a GArray of train_scene.
void train_play_scenes(GRand *random, amz_appraiser *player, GArray *scenes);

// A claim for either side about one of the scenes, and who moves in it.
amz_claim train_draw_claim(GRand *random, amz_appraiser *player, const GArray *scenes,
                           cgt_side *mover);

// The mover's, by the player's network.
float train_estimate_lead(amz_appraiser *player, const amz_room *room, cgt_side mover);
